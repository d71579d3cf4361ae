import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { BIN, resultOf, userFolder } from "./testing/cli.js";

const { cwd, path, write, read } = userFolder();

write("task/bk.pl", "red(a). red(b). blue(c).");
write("task/exs.pl", "pos(f(a)). pos(f(b)). neg(f(c)).");
write("table.csv", "size,label\n1,no\n2,no\n8,yes\n9,yes\n");
write("policy.lp", "");
write("spy.mjs", 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);');
write(
  "hooks.mjs",
  `import { appendFileSync } from "node:fs";
  export function resolve(specifier, context, next) {
    appendFileSync("imported", specifier + "\\n");
    return next(specifier, context);
  }`,
);

it.each([
  ["--help", false],
  ["learn task", false],
  ["learn table.csv --target label", false],
  ["rules policy.lp", true],
])("explorer %s loads the agent: %s", async (line, isLoaded) => {
  write("imported", "");
  const args = ["--import", pathToFileURL(path("spy.mjs")).href, BIN, ...line.split(" ")];
  expect(await resultOf(spawn(process.execPath, args, { cwd }))).toMatchObject({ code: 0 });
  expect(read("imported").split("\n").includes("@explorer/agent")).toBe(isLoaded);
});
