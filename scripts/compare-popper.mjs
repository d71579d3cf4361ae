#!/usr/bin/env node
// Runs `explorer learn` and Popper on folders of relational tasks, and has SWI-Prolog score the programs of both.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = `Usage: node scripts/compare-popper.mjs [options] TASK...
Each TASK is a folder with bk.pl, bias.pl, exs.pl and test.pl. swipl must be on the PATH.
  --popper DIR    also run this checkout of Popper, with the python on the PATH
  --keep FILE     keep Popper's results in this JSON file, and reuse those that it holds
  --seconds N     the CPU time after which Popper is stopped and its last program taken (60)
  --only-popper   do not run Explorer`;

const EXPLORER = fileURLToPath(new URL("../apps/cli/bin/explorer.js", import.meta.url));

/** Runs a whole process. Its limit is CPU time, so that a busy machine does not cut a search short. */
function measure(command, seconds) {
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
  style_check(-discontiguous), style_check(-singleton), load_files([Background, Program], []),
  read_file_to_terms(Test, All, []), include(right, All, Right),
  length(All, N), length(Right, R), format("~d ~d~n", [R, N]).`;

function score(task, program, scratch) {
  const [scorer, rules] = [join(scratch, "score.pl"), join(scratch, "program.pl")];
  writeFileSync(scorer, SCORE);
  writeFileSync(rules, program);
  const files = [join(task, "bk.pl"), rules, join(task, "test.pl")];
  const run = spawnSync("swipl", ["-q", "-g", "score", "-t", "halt", scorer, "--", ...files], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const [right, all] = (run.stdout ?? "").split(" ").map(Number);
  if (!all) throw new Error(`SWI-Prolog could not score ${task}: ${run.error?.message ?? run.stderr}`);
  const bodies = [...program.matchAll(/^[a-z].*?:-(.*)$/gm)].map(([, body]) => body);
  const literals = bodies.reduce((sum, body) => sum + body.replace(/\(.*?\)/g, "").split(",").length, 0);
  return { accuracy: right / all, rules: bodies.length, literals, program };
}

function runPopper(task, { popper, seconds }, scratch) {
  const noisy = basename(task).startsWith("noisy") ? ["--noisy"] : [];
  const { text, cpu } = measure(["python", join(popper, "popper.py"), task, ...noisy], Number(seconds));
  if (!/hypothesis|SOLUTION|TIMEOUT/.test(text) && cpu < Number(seconds) - 1) {
    throw new Error(`Popper failed on ${task}:\n${text}`);
  }
  const last = text.split(/New best hypothesis:|\* SOLUTION \*/).at(-1);
  const program = [...last.matchAll(/^[\d.]+s (\w.*:-.*\.)$/gm)].map(([, rule]) => `${rule}\n`).join("");
  return { ...score(task, program, scratch), cpu };
}

function runExplorer(task, scratch) {
  const out = join(scratch, "learned.pl");
  const flags = ["--test", join(task, "test.pl"), "--dialect", "prolog", "--out", out];
  const { text, status, cpu } = measure([process.execPath, EXPLORER, "learn", task, ...flags], 600);
  if (status !== 0) throw new Error(`explorer learn failed on ${task}:\n${text}`);
  return { ...score(task, readFileSync(out, "utf8"), scratch), cpu };
}

const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const figures = ({ accuracy, rules, literals, cpu }) => [
  accuracy.toFixed(3),
  rules,
  literals,
  cpu.toFixed(1),
];

function total(results) {
  const sum = (key) => results.reduce((sum, result) => sum + result[key], 0);
  const accuracy = sum("accuracy") / results.length;
  return { accuracy, rules: sum("rules"), literals: sum("literals"), cpu: sum("cpu") };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    popper: { type: "string" },
    keep: { type: "string" },
    seconds: { type: "string", default: "60" },
    "only-popper": { type: "boolean" },
    help: { type: "boolean" },
  },
});
if (values.help || positionals.length === 0) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const scratch = mkdtempSync(join(tmpdir(), "compare-popper-"));
const kept = values.keep && existsSync(values.keep) ? JSON.parse(readFileSync(values.keep, "utf8")) : {};
const systems = [];
if (!values["only-popper"]) systems.push({ name: "Explorer", run: (task) => runExplorer(task, scratch) });
if (values.popper) {
  const run = (task) => {
    kept[basename(task)] ??= runPopper(task, values, scratch);
    if (values.keep) writeFileSync(values.keep, JSON.stringify(kept, null, 2));
    return kept[basename(task)];
  };
  systems.push({ name: "Popper", run });
}

try {
  const header = [
    "Task",
    ...systems.flatMap(({ name }) => [`${name}: accuracy`, "Rules", "Literals", "CPU s"]),
  ];
  row(header);
  row(header.map(() => "---"));
  const table = positionals.map((task) => {
    const results = systems.map(({ run }) => run(resolve(task)));
    row([basename(task), ...results.flatMap(figures)]);
    return results;
  });
  row(["Mean, totals", ...systems.flatMap((_, at) => figures(total(table.map((results) => results[at]))))]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
