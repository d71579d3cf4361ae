// Learning runs in a process of its own, so that the server stays free to answer and a plug-in cannot bring it down.
import { once } from "node:events";
import { messageOf } from "@explorer/core";
import { type EpisodeMetrics, learnFromPlay, type PartialSettings, train } from "@explorer/runtime";
import { generateSet } from "./families.js";
import { familyOf, type GameOrder } from "./games.js";

export type Task =
  | {
      readonly kind: "train";
      readonly out: string;
      readonly games: GameOrder;
      readonly settings: PartialSettings;
      readonly resume: boolean;
      /** The least time that an episode takes, so that a person can follow. */
      readonly paceMs: number;
    }
  | {
      readonly kind: "learn";
      readonly file: string;
      readonly settings: PartialSettings;
      readonly stages: readonly number[];
    };

export type Report =
  | { readonly kind: "policy"; readonly episode: number; readonly policy: string }
  | { readonly kind: "result"; readonly policy: string }
  | { readonly kind: "warning" | "error"; readonly message: string };

const report = (message: Report): Promise<unknown> =>
  new Promise((sent) => (process.connected ? process.send?.(message, sent) : sent(null)));
const onPolicy = (policy: string, episode: number) => void report({ kind: "policy", episode, policy });
const onWarning = (message: string) => void report({ kind: "warning", message });

const ENOUGH = new Error("The last stage is reached.");

async function perform(task: Task, signal: AbortSignal): Promise<string> {
  const { settings } = task;
  if (task.kind === "learn") {
    const onStage = (policy: string, episodes: number): void => {
      onPolicy(policy, episodes);
      // What follows the last stage is not wanted, and may be half written.
      if (episodes === task.stages.at(-1)) throw ENOUGH;
    };
    const learned = await learnFromPlay({
      file: task.file,
      settings,
      stages: { counts: task.stages, onPolicy: onStage },
    });
    learned.warnings.forEach(onWarning);
    return learned.program;
  }
  const { out, resume, games: order, paceMs } = task;
  const games = "sources" in order ? order.sources : generateSet(familyOf(order.family), false, order.count);
  let due = performance.now();
  const onEpisode = ({ episode }: EpisodeMetrics): void => {
    // The hook cannot be awaited, and this process has nothing else to do.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.max(0, due - performance.now()));
    // Most is learned in the first episodes, so they get the most time.
    due = performance.now() + paceMs * Math.max(1, 6 / Math.sqrt(episode));
  };
  const given = "sources" in order && !resume ? { ...settings, env: order.env } : settings;
  return (await train({ games, settings: given, out, resume, signal, onPolicy, onEpisode, onWarning }))
    .policy;
}

const stop = new AbortController();
const [task] = (await once(process, "message")) as [Task];
// Any further message asks for a stop, and so does the server's death.
for (const event of ["message", "disconnect", "SIGINT"]) process.on(event, () => stop.abort());
try {
  await report({ kind: "result", policy: await perform(task, stop.signal) });
} catch (error) {
  if (error === ENOUGH) await report({ kind: "result", policy: "" });
  else if (!stop.signal.aborted) await report({ kind: "error", message: messageOf(error) });
}
process.exit(0);
