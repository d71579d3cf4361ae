import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describePolicy } from "@explorer/agent";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { policyThatPlayed } from "./run-history.js";
import { readRunLog } from "./run-log.js";
import { buttons, read, tidyGames, write } from "./testing/games.js";
import { shelves } from "./testing/shelves.js";
import { train } from "./train.js";

const RUNS = {
  episodes: () => ({ games: tidyGames(3), settings: { episodes: 6, generalize: "none" as const } }),
  "search on text": () => ({ games: tidyGames(4), settings: { budget: 1200, generalize: "none" as const } }),
  "search on facts": () => ({ games: Array.from({ length: 12 }, (_, seed) => shelves(seed)) }),
};

it.each(Object.entries(RUNS))(
  "records the policy behind every step of %s, as it happens",
  async (_, options) => {
    const [out, killed] = [scratchFolder(), scratchFolder()];
    const filter = (path: string) => !path.endsWith(".lock");
    const onEpisode = ({ episode }: { episode: number }) =>
      episode === 1 && cpSync(out, killed, { recursive: true, filter });
    const { policy } = await train({ ...options(), out, onEpisode });

    const log = readRunLog(out);
    let named = 0;
    for (const { episode } of log.episodes) {
      const rules = describePolicy(policyThatPlayed(log.history(), episode) ?? "").map(({ text }) => text);
      const chosen = (await log.play(episode)).choices.flatMap(({ rule }) => rule ?? []);
      expect(rules).toEqual(expect.arrayContaining(chosen));
      named += chosen.length;
    }
    expect(named).toBeGreaterThan(0);
    expect(log.history().at(-1)).toMatchObject({ policy: policy.slice(policy.indexOf("\n") + 1) });

    write(killed, "history.jsonl", `${read(killed, "history.jsonl")}{"episode":9,"kind":"lea`);
    await train({ ...options(), out: killed, resume: true });
    expect(read(killed, "history.jsonl")).toBe(read(out, "history.jsonl"));
  },
);

it("begins its record where an earlier release stopped, and keeps a file of the same name", async () => {
  const out = scratchFolder();
  const go = (episodes: number) => train({ games: [buttons()], settings: { episodes }, out, resume: true });
  await go(2);
  const { history_bytes: _, ...older } = JSON.parse(read(out, "checkpoint.json"));
  write(out, "checkpoint.json", JSON.stringify(older));
  rmSync(join(out, "history.jsonl"));
  expect(readRunLog(out).history()).toEqual([]);

  write(out, "history.jsonl", "mine");
  expect((await go(3)).warnings.join()).toContain("history.earlier-1.jsonl");
  expect(read(out, "history.earlier-1.jsonl")).toBe("mine");
  const history = readRunLog(out).history();
  expect([2, 3].map((episode) => policyThatPlayed(history, episode))).toEqual([null, older.policy]);
});
