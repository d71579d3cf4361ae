import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { hashOfCommand, withScriptIn } from "./script.js";

it("finds a command's script beside the suite, and hashes its content and its flags", () => {
  const hash = (source: string, flags: string) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "my agent.py"), source);
    const command = withScriptIn(folder, `python -u 'my agent.py' ${flags}`);
    expect(command).toBe(`python -u "${join(folder, "my agent.py")}" ${flags}`);
    return hashOfCommand(command);
  };
  expect(new Set([hash("a", "-x"), hash("a", "-x"), hash("b", "-x"), hash("a", "-y")]).size).toBe(3);
  expect(withScriptIn(scratchFolder(), "python -m agent")).toBeUndefined();
});
