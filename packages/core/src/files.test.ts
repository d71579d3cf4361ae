import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { LimitError } from "./errors.js";
import { readTextFile } from "./files.js";

function read(content: string | Buffer): string {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, content);
  return readTextFile(path, "note", 10);
}

it("drops the byte-order mark", () => {
  expect(read("\uFEFFcafé")).toBe("café");
});

it("names the cause when it cannot read", () => {
  expect(() => read("x".repeat(11))).toThrow(LimitError);
  expect(() => read(Buffer.from("café", "latin1"))).toThrow("not UTF-8");
  expect(() => readTextFile(scratchFolder(), "note", 10)).toThrow("is not a file");
  expect(() => readTextFile(join(scratchFolder(), "none"), "note", 10)).toThrow("does not exist");
});
