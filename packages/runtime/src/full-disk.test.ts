import { InputError } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { expect, it, vi } from "vitest";
import { buttons, contentsOf } from "./testing/games.js";
import { train } from "./train.js";

const disk = vi.hoisted(() => ({ writesLeft: Number.POSITIVE_INFINITY }));

// The disk fills in the middle of a write, and stays full.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const limited = (write: typeof fs.appendFileSync) => (path: string, text: string, options?: object) => {
    if (disk.writesLeft-- > 0) return write(path, text, options);
    if (text !== "") write(path, text.slice(0, text.length / 2), options);
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC", syscall: "write" });
  };
  return { ...fs, writeFileSync: limited(fs.writeFileSync), appendFileSync: limited(fs.appendFileSync) };
});

it("says so and can be resumed, whichever write finds the disk full", async () => {
  const go = (out: string) => train({ games: [buttons()], settings: { episodes: 3 }, out, resume: true });
  const whole = scratchFolder();
  disk.writesLeft = 1000;
  await go(whole);
  const writes = 1000 - disk.writesLeft;
  expect(writes).toBeGreaterThan(10);

  for (let allowed = 0; allowed < writes; allowed++) {
    const out = scratchFolder();
    disk.writesLeft = allowed;
    const failing = go(out);
    await expect(failing).rejects.toThrow(InputError);
    await expect(failing).rejects.toThrow(`Cannot write to ${out}: the disk is full`);
    disk.writesLeft = Number.POSITIVE_INFINITY;
    await go(out);
    expect(contentsOf(out)).toEqual(contentsOf(whole));
  }
});
