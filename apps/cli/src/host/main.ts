// The Node side of the Python package, explorer_rl. The two ship together, so what they say to each other is private.
import { Console } from "node:console";
import { Worker } from "node:worker_threads";
import { createGamePlayer } from "./games.js";
import { type Operations, serve } from "./python.js";
import { createRunOperations } from "./runs.js";
import { tableOperations } from "./tables.js";

// The end of our input is noticed only between tasks, so a thread of its own looks out for Python's death.
const WATCHDOG = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 200)`;
new Worker(WATCHDOG, { eval: true }).unref();

globalThis.console = new Console(process.stderr);
serve(
  (python): Operations => ({ ...createGamePlayer(), ...createRunOperations(python), ...tableOperations }),
);
