import { once } from "node:events";
import { openGames } from "@explorer/runtime";
import { expect, it, onTestFinished } from "vitest";
import { generateSet } from "../../studio/src/families.js";
import { familyOf } from "../../studio/src/games.js";
import { resultOf, userFolder } from "./testing/cli.js";

const { start, succeed, path } = userFolder();

it("explorer studio prints its address, offers the games that it was given, and ends on Ctrl-C", async () => {
  const child = start("studio new-run games --port 0");
  onTestFinished(() => void child.kill());
  const result = resultOf(child);
  const [url] = await once(child.stdout, "data");
  const response = await fetch(`${url.trim()}api/games`, { method: "POST", body: '{"set":"given"}' });
  expect(await response.json()).toEqual(["1", "2", "3"]);
  child.kill("SIGINT");
  expect(await result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/\S+\/\n$/),
  });
});

it.each([
  ["tidy-medium", "tidy"],
  ["cooking", "cooking --ingredients 2 --rooms 3"],
  ["chores", "chores"],
  ["gates", "puzzle --family gates"],
])("the studio's %s games are those of generate, so either can resume the other's run", async (id, kind) => {
  await succeed(`generate ${kind} --count 2 --out ${id}`);
  const sets = [await openGames([path(id)]), generateSet(familyOf(id), false, 2)];
  const [written, made] = sets.map(({ games }) => games.map(({ name, hash }) => ({ name, hash })));
  expect(made).toEqual(written);
});
