import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateTidy } from "@explorer/env-textworld";
import { afterAll } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/explorer.js", import.meta.url));

export interface Result {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export async function resultOf(child: ChildProcess): Promise<Result> {
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const [code] = await once(child, "close");
  return { code, ...output };
}

/** A user's working folder for one test file, with three small games in `games`. */
export function userFolder() {
  const cwd = mkdtempSync(join(tmpdir(), "explorer-test-"));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name: string): string => join(cwd, name);
  const write = (name: string, content: string): void => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const seed of [1, 2, 3]) {
    write(
      `games/${seed}.json`,
      JSON.stringify(generateTidy({ level: "easy", split: "train", seed, objects: 2 })),
    );
  }
  /** `line` is split at spaces; `more` are arguments that hold one. */
  const start = (line: string, ...more: string[]) =>
    spawn(process.execPath, [BIN, ...line.split(" "), ...more], { cwd });
  const run = (line: string, ...more: string[]): Promise<Result> => {
    const child = start(line, ...more);
    child.stdin.end();
    return resultOf(child);
  };
  const succeed = async (line: string, ...more: string[]): Promise<string> => {
    const { code, stdout, stderr } = await run(line, ...more);
    if (code !== 0) throw new Error(`explorer ${line} ended with ${code}: ${stderr}`);
    return stdout;
  };
  const json = async (line: string, ...more: string[]) =>
    JSON.parse(await succeed(`${line} --json`, ...more));
  return {
    cwd,
    path,
    write,
    read: (name: string) => readFileSync(path(name), "utf8"),
    start,
    run,
    succeed,
    json,
  };
}

/** A simulator for the bridge. Its game is won by counting to its name; in the game 0 it dies. */
export const COUNTING_SIMULATOR = `
import { createInterface } from "node:readline";
let [goal, score] = [0, 0];
const state = (feedback) => ({
  objective: "Count.", feedback, description: "You are in a school.", inventory: "",
  admissibleCommands: ["count", "wait"], commandTemplates: [], score, maxScore: goal, won: score > 0 && score === goal, lost: false,
});
const ops = {
  hello: () => ({ protocol: 1 }),
  find: ({ sources }) => ({ games: sources.map((id) => ({ id, name: id, hash: id })), warnings: [] }),
  open: ({ game }) => ((goal = Number(game)), {}),
  reset: () => ((score = 0), state("\\u001b]0;title\\u0007\\u009b2JBegin.")),
  step: ({ command }) => goal === 0 ? process.exit(1) : state(command === "count" ? "You say " + ++score + "." : "Time passes."),
};
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, result: ops[request.op](request) }));
}
`;
