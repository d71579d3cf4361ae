// Learning runs in a process of its own, so that the server stays free to answer and a plug-in cannot bring it down.
import { once } from "node:events";
import { messageOf } from "@explorer/core";
import { learnFromPlay, type PartialSettings, train } from "@explorer/runtime";
import { generateSet } from "./families.js";
import { familyOf, type GameOrder } from "./games.js";

export type Task =
  | {
      readonly kind: "train";
      readonly out: string;
      readonly games: GameOrder;
      readonly settings: PartialSettings;
      readonly resume?: boolean;
      readonly force?: boolean;
    }
  | {
      readonly kind: "learn";
      readonly file: string;
      readonly settings: PartialSettings;
    };

export type Report =
  | { readonly kind: "result"; readonly policy: string }
  | { readonly kind: "warning" | "error"; readonly message: string };

const report = (message: Report): Promise<unknown> =>
  new Promise((sent) => (process.connected ? process.send?.(message, sent) : sent(null)));
const onWarning = (message: string) => void report({ kind: "warning", message });

async function perform(task: Task, signal: AbortSignal): Promise<string> {
  const { settings } = task;
  if (task.kind === "learn") {
    const learned = await learnFromPlay({ file: task.file, settings });
    learned.warnings.forEach(onWarning);
    return learned.program;
  }
  const { out, resume, force, games: order } = task;
  const games = "sources" in order ? order.sources : generateSet(familyOf(order.family), false, order.count);
  const given = "sources" in order && !resume ? { ...settings, env: order.env } : settings;
  return (await train({ games, settings: given, out, resume, force, signal, onWarning })).policy;
}

const stop = new AbortController();
const [task] = (await once(process, "message")) as [Task];
// Any further message asks for a stop, and so does the server's death.
for (const event of ["message", "disconnect", "SIGINT"]) process.on(event, () => stop.abort());
try {
  await report({ kind: "result", policy: await perform(task, stop.signal) });
} catch (error) {
  if (!stop.signal.aborted) await report({ kind: "error", message: messageOf(error) });
}
process.exit(0);
