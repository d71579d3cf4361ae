#!/usr/bin/env node
// Runs `explorer learn` and Popper on folders of relational tasks, and has SWI-Prolog score the programs of both.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { EXPLORER, figures, measure, row, score, total } from "./comparing.mjs";

const USAGE = `Usage: node scripts/compare-popper.mjs [options] TASK...
Each TASK is a folder with bk.pl, bias.pl, exs.pl and test.pl. swipl must be on the PATH.
  --popper DIR    also run this checkout of Popper, with the python on the PATH
  --keep FILE     keep Popper's results in this JSON file, and reuse those that it holds
  --seconds N     the CPU time after which Popper is stopped and its last program taken (60)
  --only-popper   do not run Explorer`;

function runPopper(task, { popper, seconds }, scratch) {
  const noisy = basename(task).startsWith("noisy") ? ["--noisy"] : [];
  const { text, cpu } = measure(["python", join(popper, "popper.py"), task, ...noisy], Number(seconds));
  if (!/hypothesis|SOLUTION|TIMEOUT/.test(text) && cpu < Number(seconds) - 1) {
    throw new Error(`Popper failed on ${task}:\n${text}`);
  }
  const last = text.split(/New best hypothesis:|\* SOLUTION \*/).at(-1);
  const program = [...last.matchAll(/^[\d.]+s (\w.*:-.*\.)$/gm)].map(([, rule]) => `${rule}\n`).join("");
  return { ...score(join(task, "bk.pl"), join(task, "test.pl"), program, scratch), cpu };
}

function runExplorer(task, scratch) {
  const out = join(scratch, "learned.pl");
  rmSync(out, { force: true });
  const flags = ["--test", join(task, "test.pl"), "--dialect", "prolog", "--out", out];
  const { text, status, cpu } = measure([process.execPath, EXPLORER, "learn", task, ...flags], 600);
  if (status !== 0) throw new Error(`explorer learn failed on ${task}:\n${text}`);
  return { ...score(join(task, "bk.pl"), join(task, "test.pl"), readFileSync(out, "utf8"), scratch), cpu };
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
