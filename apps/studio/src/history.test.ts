import { rmSync } from "node:fs";
import { readRunLog, train } from "@explorer/runtime";
import { describe, expect, it } from "vitest";
import { generateSet } from "./families.js";
import { familyOf } from "./games.js";
import { coreOf } from "./rules.js";
import { userFolder } from "./testing/studio.js";
import type { Life } from "./timeline.js";

const games = () => generateSet(familyOf("tidy-easy"), false, 4);

/** Every rule that the log names for a step must be in force on the timeline in that step's episode. */
async function expectInForce(folder: string, lives: readonly Life[]): Promise<void> {
  const log = readRunLog(folder);
  let named = 0;
  for (const { episode } of log.episodes) {
    const inForce = lives
      .filter(({ spans }) => spans.some(([from, to]) => from < episode && episode <= (to ?? episode)))
      .map(({ core }) => core);
    for (const { rule } of (await log.play(episode)).choices.filter(({ rule }) => rule !== null)) {
      expect(inForce, `episode ${episode}`).toContain(coreOf(rule as string));
      named++;
    }
  }
  expect(named).toBeGreaterThan(0);
}

async function opened(settings: object) {
  const folder = userFolder();
  const out = folder.path("run");
  const go = (more: object) =>
    train({ games: games(), settings: { generalize: "none", ...more }, out, resume: true });
  await go(settings);
  const { call } = await folder.start({ run: out });
  return { ...folder, out, go, call, timeline: (at?: number) => call("timeline", { run: ".", at }) };
}

describe("the timeline", () => {
  it.each([
    [{ episodes: 4 }, { episodes: 7 }],
    [{ budget: 1500 }, { budget: 2500 }],
  ])(
    "has every rule that the log names, and keeps its past through an edit and more training (%j)",
    async (first, more) => {
      const { out, go, write, read, timeline } = await opened(first);
      const before = await timeline();
      expect(before).toMatchObject({ unrecorded: 0, isEdited: false, edits: [] });
      await expectInForce(out, before.lives);

      write("run/policy.lp", `${read("run/policy.lp")}% Mine.\n`);
      expect(await timeline()).toEqual({ ...before, isEdited: true });

      await go(more);
      const after = await timeline();
      await expectInForce(out, after.lives);
      expect(after).toMatchObject({ isEdited: false, edits: [{ file: "policy.edited-1.lp" }] });
      for (const { core, events } of before.lives)
        expect(after.lives.find((life) => life.core === core)?.events.slice(0, events.length)).toEqual(
          events,
        );
    },
  );

  it("has given rules from the start, with their source", async () => {
    const background = userFolder().write("mine.lp", "my_fact(one).\n");
    const { timeline } = await opened({ episodes: 2, background });
    expect((await timeline()).lives.find(({ core }) => core === "my_fact(one).")).toMatchObject({
      spans: [[0, null]],
      events: [{ episode: 0, kind: "given" }],
    });
  });

  it("of a run that has no record shows what the log proves, also once training has gone on", async () => {
    const { out, go, path, write, read, timeline, call } = await opened({ episodes: 5 });
    rmSync(path("run/history.jsonl"));
    const { history_bytes: _, ...older } = JSON.parse(read("run/checkpoint.json"));
    write("run/checkpoint.json", JSON.stringify(older));
    for (const episodes of [5, 7]) {
      await go({ episodes });
      const { lives, unrecorded } = await timeline();
      expect(unrecorded).toBe(5);
      await expectInForce(out, lives);
    }
    const { lives } = await timeline(4);
    expect(new Set(lives.flatMap(({ events }) => events.map(({ kind }) => kind)))).toEqual(new Set(["used"]));
    const { uses } = await call("uses", { run: ".", rule: lives[0]?.core ?? "", at: 4 });
    expect(uses[0]?.episode).toBe(lives[0]?.events[0]?.episode);
  });
});
