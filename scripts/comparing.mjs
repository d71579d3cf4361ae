// What the comparisons with other relational learners share: timing a process, and scoring a program with SWI-Prolog.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const EXPLORER = fileURLToPath(new URL("../apps/cli/bin/explorer.js", import.meta.url));

/** Runs a whole process. Its limit is CPU time, so that a busy machine does not cut a search short. */
export function measure(command, seconds) {
  const script = `(ulimit -c 0 -t ${seconds}; exec "$@") 2>&1; status=$?; times >&3; exit $status`;
  const { output, status } = spawnSync("bash", ["-c", script, "bash", ...command], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const times = [...output[3].matchAll(/(\d+)m([\d.,]+)s/g)].slice(2);
  const cpu = times.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s.replace(",", ".")), 0);
  return { text: output[1], status, cpu };
}

const SCORE = `
right(pos(E)) :- \\+ \\+ holds(E).
right(neg(E)) :- \\+ holds(E).
holds(E) :- catch(E, error(existence_error(_, _), _), fail).
score :- current_prolog_flag(argv, [Background, Program, Test]),
  op(500, fy, #), style_check(-discontiguous), style_check(-singleton), load_files([Background, Program], []),
  read_file_to_terms(Test, All, []), include(right, All, Right),
  length(All, N), length(Right, R), format("~d ~d~n", [R, N]).`;

export function score(background, test, program, scratch) {
  const [scorer, rules] = [join(scratch, "score.pl"), join(scratch, "program.pl")];
  writeFileSync(scorer, SCORE);
  writeFileSync(rules, program);
  const files = [background, rules, test];
  const run = spawnSync("swipl", ["-q", "-g", "score", "-t", "halt", scorer, "--", ...files], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const [right, all] = (run.stdout ?? "").split(" ").map(Number);
  if (!all) throw new Error(`SWI-Prolog could not score ${test}: ${run.error?.message ?? run.stderr}`);
  const bodies = [...program.matchAll(/^[a-z].*?:-(.*)$/gm)].map(([, body]) => body);
  const literals = bodies.reduce((sum, body) => sum + body.replace(/\(.*?\)/g, "").split(",").length, 0);
  return { accuracy: right / all, examples: all, rules: bodies.length, literals, program };
}

export const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
export const figures = ({ accuracy, rules, literals, cpu }) => [
  accuracy.toFixed(3),
  rules,
  literals,
  cpu.toFixed(1),
];

export function total(results) {
  const sum = (key) => results.reduce((sum, result) => sum + result[key], 0);
  const accuracy = sum("accuracy") / results.length;
  return { accuracy, rules: sum("rules"), literals: sum("literals"), cpu: sum("cpu") };
}
