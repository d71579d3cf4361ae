import type { Job, JobResult } from "../jobs/job.js";
import { type Finished, type Results, summarise } from "../results.js";
import { findSuite } from "../suite/built-in.js";

/** Means something in HTML, Markdown, LaTeX, a Vega expression and a spreadsheet. */
export const AWKWARD = `=1+1 </script><img src=x onerror="document.title='ran'"> | *a* \\input{b} 50% $& 'q'`;

/** Two agents on one level, with `text` wherever a game or a suite file supplies text. */
export function sample(
  text: string,
  steps: readonly number[] = [4, 6, 8],
): { results: Results; finished: Finished[] } {
  const set = { sources: [], games: [{ name: text, hash: "abc123" }] };
  const move = { description: text, inventory: text, confidence: null, explanation: [], feedback: text };
  const replay = {
    game: text,
    objective: text,
    maxScore: 1,
    won: true,
    steps: [
      { ...move, command: `take ${text}`, kind: "explore", rule: null, reward: 0, score: 0 },
      {
        ...move,
        command: `put ${text}`,
        kind: "rule",
        rule: `put(X) :- "${text}".`,
        confidence: 0.9,
        explanation: [text],
        reward: 1,
        score: 1,
      },
    ],
  };
  const rule = { action: "put", reading: text, confidence: 0.9, positives: 41, negatives: 3 };
  const finished = ["default", text].flatMap((agent) =>
    steps.map((count, place): Finished => {
      const job: Job = {
        key: `a${place}`,
        label: "",
        informed: false,
        settings: { seed: place + 1, episodes: 2, ilp: text },
        evalMaxSteps: 50,
        train: set,
        splits: [{ name: text, ...set }],
        versions: { "@explorer/core": "1.2.3" },
        files: {},
        deadlineSeconds: 1,
      };
      const result: JobResult = {
        seconds: 1,
        curve: [
          { score: 0, steps: 50 },
          { score: 1, steps: count },
        ],
        policy: "",
        rules: [
          { ...rule, text: `put(X) :- "${text}".`, exceptions: [] },
          { ...rule, text: "open(X) :- box(X), not ab1(X).", exceptions: ["ab1(X) :- locked(X)."] },
        ],
        splits: [{ name: text, score: 1, steps: count, won: 1, games: [], replay }],
        warnings: [text],
      };
      return { agent, level: text, seed: place + 1, job, result };
    }),
  );
  const agents = ["default", text].map((name) => ({ name, description: text, settings: {} }));
  const suite = { ...findSuite("twc-released"), name: text, description: text, agents };
  const plan = { suite, cells: finished, warnings: [] };
  return { results: summarise(plan, finished, new Map()), finished };
}
