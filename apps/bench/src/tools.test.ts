import { expect, it, vi } from "vitest";
import { runTool } from "./tools.js";

const node = (code: string) => ({ command: process.execPath, args: ["-e", code] });
const words = { problem: "Cannot do it", remedy: "Mend it." };

it("gives a program its input, and hands over each line that it prints", async () => {
  const lines: string[] = [];
  const onLine = (line: string) => void lines.push(line);
  await runTool(node("process.stdin.pipe(process.stdout)"), { ...words, input: "one\ntwo", onLine });
  expect(lines).toEqual(["one", "two"]);
});

it("stops a program whose line is refused", async () => {
  let pid = 0;
  const onLine = (line: string) => {
    pid = Number(line);
    throw new Error("refused");
  };
  const endless = node("console.log(String(process.pid)); setInterval(() => {}, 1000)");
  await expect(runTool(endless, { ...words, onLine })).rejects.toThrow("refused");
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), { timeout: 20_000 });
});

it.each([
  [node("console.error('no luck'); process.exit(3)"), /exited with code 3\..*no luck.*Mend it/s],
  [{ command: "no-such-tool" }, /^Cannot do it: no-such-tool cannot be run\. Mend it\.$/],
])("says why %j failed", async (tool, message) => {
  await expect(runTool(tool, { ...words, onLine() {} })).rejects.toThrow(message);
});
