import { resolveSettings } from "@explorer/runtime";
import { repositoryRoot } from "@explorer/test-config";
import { expect, it } from "vitest";
import { flagsOf, run } from "./cases.mjs";
import expected from "./fixtures/expected.json";

it.each(Object.entries(expected.flags))("%s keeps its flags", async (command, flags) => {
  const now = flagsOf(await run(repositoryRoot, repositoryRoot, `${command} --help`));
  expect(flags.filter((flag) => !now.includes(flag))).toEqual([]);
});

it("the settings keep their defaults", () => {
  expect(resolveSettings()).toMatchObject(expected.settings);
});
