// Loaded with --import into a process that is being measured.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

// maxRSS is in kibibytes, and covers every thread.
if (isMainThread) {
  process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    writeSync(2, `\npeak-memory ${maxRSS} cpu ${userCPUTime + systemCPUTime}\n`);
  });
}
