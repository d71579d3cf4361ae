import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { learnFromPlay } from "./learn-play.js";
import { buttons, write } from "./testing/games.js";
import { train } from "./train.js";

/** What training with this background warns of, and then learning from its log. */
async function warningsFor(rules: string) {
  const folder = scratchFolder();
  const settings = { episodes: 2, background: write(folder, "mine.lp", rules) };
  const trained = await train({ games: [buttons()], out: folder, settings });
  const learned = await learnFromPlay({ file: join(folder, "experience.jsonl"), settings });
  return [trained, learned].map(({ warnings }) => warnings.filter((one) => one.includes("mine.lp")));
}

it.each([
  ["bright(X) :- green(X).\nbody_pred(brigth, 1).", /mine.lp:2: .*brigth\/1 .*no rule defines it.*bright\/1/],
  ["bright(X) :- green(X).\nbody_pred(bright, 2).", /mine.lp:2: .*bright\/2 .*no rule defines it/],
  ["bright(X) :- grean(X).\nbody_pred(bright, 1).", /mine.lp:1: .*grean\/1 .*no rule defines it.*green/],
  ["bright(X) :- thing(X), not paired(X, _).\nbody_pred(bright, 1).", /mine.lp:1: .*paired\/2/],
])("names what nothing defines in %j", async (rules, warning) => {
  for (const warnings of await warningsFor(rules))
    expect(warnings).toContainEqual(expect.stringMatching(warning));
});

it("says nothing of a background whose names all occur", async () => {
  expect(await warningsFor("bright(X) :- green(X).\nbody_pred(bright, 1).")).toEqual([[], []]);
});
