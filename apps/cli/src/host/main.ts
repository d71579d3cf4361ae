// The Node side of the Python package, explorer_rl. The two ship together, so what they say to each other is private.
import { Console } from "node:console";
import { Worker } from "node:worker_threads";
import { serve, serveBlocking } from "./python.js";

// The end of our input is noticed only between tasks, so a thread of its own looks out for Python's death.
const WATCHDOG = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 200)`;
new Worker(WATCHDOG, { eval: true, stdout: true, stderr: true }).unref();

globalThis.console = new Console(process.stderr);
if (process.argv[2] === "games") {
  await serveBlocking(await (await import("./games.js")).createGameOperations());
} else {
  const [{ createRunOperations }, { tableOperations }] = [
    await import("./runs.js"),
    await import("./tables.js"),
  ];
  const output = await import("../results-stream.js");
  output.reserveStdout();
  serve((python) => ({ ...createRunOperations(python), ...tableOperations }), output);
}
