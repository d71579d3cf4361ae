// A simulator in which `count` scores a point and three points win. Its other commands are ways to misbehave.
import { spawn } from "node:child_process";
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";

const [mode] = process.argv.slice(2);
let score = 0;

function print(text) {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const state = (feedback) => ({
  objective: "Count to three.",
  feedback,
  description: String(process.pid),
  inventory: "",
  admissibleCommands: ["count"],
  commandTemplates: [],
  score,
  maxScore: 3,
  won: score === 3,
  lost: false,
  solution: "must not reach the agent",
});

const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

const FAULTS = {
  die() {
    writeSync(2, "out of cheese\n");
    process.exit(3);
  },
  crash: () => process.kill(process.pid, "SIGKILL"),
  hang,
  rubbish: () => print("\u001b[2JLoading...\n"),
  endless() {
    for (;;) print("x".repeat(65_536));
  },
  incomplete: (id) => print(`${JSON.stringify({ id, result: { ...state(""), score: "1" } })}\n`),
  misnumber: (id) => print(`${JSON.stringify({ id: id - 1, result: state("") })}\n`),
  fail: (id) => print(`${JSON.stringify({ id, error: { kind: "simulator", problem: "it broke" } })}\n`),
};

function answer({ op, sources, game, command }) {
  if (op === "hello") return { result: { protocol: mode === "newer" ? 2 : 1 } };
  if (op === "find")
    return { result: { games: sources.map((id) => ({ id, name: id, hash: id })), warnings: [] } };
  if (op === "open" && game === "absent") {
    return { error: { kind: "input", problem: "No such game.", remedy: "Name another." } };
  }
  if (op === "open") return { result: {} };
  if (op === "reset") score = 0;
  if (command === "count") score++;
  if (command === "spawn") spawn("sleep", ["600"], { stdio: "inherit" });
  return { result: state(command ?? "") };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (Object.hasOwn(FAULTS, request.command)) {
    FAULTS[request.command](request.id);
    continue;
  }
  const reply = JSON.stringify({ id: request.id, ...answer(request) });
  print(mode === "windows" ? `\uFEFF${reply}\r\n\r\n` : `${reply}\n`);
  if (request.command === "chatter") print("one more thing\n");
  if (request.command === "answer and hang") hang();
}
