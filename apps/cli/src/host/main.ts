// The Node side of the Python package, explorer_rl. The two ship together, so what they say to each other is private.
import { Console } from "node:console";
import { dieWithParent } from "../watchdog.js";
import { serve, serveBlocking } from "./python.js";

// The end of our input is noticed only between tasks.
dieWithParent(process.ppid);

globalThis.console = new Console(process.stderr);
if (process.argv[2] === "games") {
  // These operations load no plug-in, so nothing else writes to descriptor 1.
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
