import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { BIN, resultOf, userFolder } from "./testing/cli.js";

const { cwd, path, read, start, run, succeed } = userFolder();

const training = (out: string): string => `train games --out ${out} --episodes 24 --max-steps 12 --seed 3`;

const saved = (out: string): number =>
  existsSync(path(`${out}/checkpoint.json`)) ? JSON.parse(read(`${out}/checkpoint.json`)).episodes : -1;

async function until(child: ChildProcess, reached: () => boolean): Promise<void> {
  while (!reached() && child.exitCode === null) await sleep(1);
}

function expectSameRun(out: string): void {
  const files = readdirSync(path("whole"));
  expect(readdirSync(path(out))).toEqual(files);
  for (const file of files) expect(read(`${out}/${file}`), file).toBe(read(`whole/${file}`));
}

describe.skipIf(process.platform === "win32")("training in a process of its own", () => {
  beforeAll(() => succeed(training("whole")));

  it("gives the same bytes a second time, and keeps a second process out", async () => {
    const first = start(training("twice"));
    const ended = resultOf(first);
    await until(first, () => saved("twice") >= 0);
    first.kill("SIGSTOP");
    const second = await run(`${training("twice")} --force`).finally(() => first.kill("SIGCONT"));
    expect(second).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`in use: the process ${first.pid}`),
    });
    expect((await ended).code).toBe(0);
    expectSameRun("twice");
  });

  it.each(["SIGKILL", "SIGINT"] as const)(
    "resumes to the same run after %s at several moments",
    async (signal) => {
      const line = `${training(signal)} --resume`;
      const moments = [
        () => existsSync(path(signal)),
        ...[1, 7, 14].map((count) => () => saved(signal) >= count),
      ];
      const codes: (number | null)[] = [];
      for (const moment of moments) {
        const child = start(line);
        const ended = resultOf(child);
        await until(child, moment);
        child.kill(signal);
        codes.push((await ended).code);
      }
      expect(codes[0]).toBe(signal === "SIGINT" ? 130 : null);
      for (const code of codes) expect([null, 130, 0]).toContain(code);
      await succeed(line);
      expectSameRun(signal);
    },
  );

  it("stops with a message when its log cannot grow, and resumes to the same run", async () => {
    // sh counts this limit in blocks of 512 or 1024 bytes, so the log stops at a quarter or a half.
    const blocks = Math.floor(statSync(path("whole/experience.jsonl")).size / 2048);
    const limited = ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, BIN];
    const { code, stderr } = await resultOf(
      spawn("sh", [...limited, ...training("full").split(" ")], { cwd }),
    );
    expect([code, stderr]).toEqual([2, expect.stringMatching(/--resume goes on.*Cannot write to full/s)]);
    expect(saved("full")).toBeGreaterThan(0);
    await succeed(`${training("full")} --resume`);
    expectSameRun("full");
  });
});
