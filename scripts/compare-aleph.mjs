#!/usr/bin/env node
// Runs `explorer learn` and Aleph on a task in Aleph's layout, and has SWI-Prolog score the programs of both.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { EXPLORER, figures, measure, row, score } from "./comparing.mjs";

const USAGE = `Usage: node scripts/compare-aleph.mjs [options] TASK.b
swipl must be on the PATH. Rules and literals are means over the folds, and CPU time is their sum.
  --aleph FILE    also run Aleph: aleph_orig.pl of github.com/friguzzi/aleph
  --folds DIR     cross-validate on the pairs of files .f and .n in this folder
  --test STEM     or else test on STEM.f and STEM.n
  --facts FILE    also run Explorer with no bias, on the facts of this file; may be repeated
  --seconds N     the CPU time after which a run counts as failed (1800)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    aleph: { type: "string" },
    folds: { type: "string" },
    test: { type: "string" },
    facts: { type: "string", multiple: true },
    seconds: { type: "string", default: "1800" },
    help: { type: "boolean" },
  },
});
const [task] = positionals;
if (values.help || !task || !(values.folds ?? values.test)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const atomsOf = (file) =>
  (existsSync(file) ? readFileSync(file, "utf8").match(/^[a-z].*\)(?=\.)/gm) : null) ?? [];
const examplesOf = (stems) => [".f", ".n"].map((ending) => stems.flatMap((stem) => atomsOf(stem + ending)));
const facts = (atoms) => atoms.map((atom) => `${atom}.\n`).join("");
const labelled = ([positives, negatives]) =>
  facts([...positives.map((atom) => `pos(${atom})`), ...negatives.map((atom) => `neg(${atom})`)]);

const stems = values.folds
  ? readdirSync(values.folds).flatMap((name) =>
      name.endsWith(".f") ? join(values.folds, name.slice(0, -2)) : [],
    )
  : [values.test];
const splits = stems.map((stem) => ({
  train: examplesOf(values.folds ? stems.filter((other) => other !== stem) : [task.slice(0, -2)]),
  test: examplesOf([stem]),
}));

const scratch = mkdtempSync(join(tmpdir(), "compare-aleph-"));
const at = (name) => join(scratch, name);

function run(command) {
  const { text, status, cpu } = measure(command, Number(values.seconds));
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${text.slice(-2000)}`);
  return cpu;
}

const explorer = (source) => ({
  learn: (...flags) =>
    run([
      process.execPath,
      EXPLORER,
      "learn",
      source,
      "--dialect",
      "prolog",
      "--out",
      at("learned.pl"),
      ...flags,
    ]),
});
const WRITE = `tell('${at("learned.pl")}'), forall(('$aleph_global'(theory, theory(N, _, Rule, _, _)), N > 0, Rule = (_ :- _)),
  (numbervars(Rule, 0, _), print(Rule), write('.'), nl)), told`;
const INDUCE = `style_check(-discontiguous), working_directory(_, '${scratch}'), read_all(fold), induce, ${WRITE}`;

const systems = [
  ["Explorer", explorer(at("fold.b"))],
  ...(values.facts ? [["Explorer, no bias", explorer(at("plain"))]] : []),
  ...(values.aleph
    ? [["Aleph", { learn: () => run(["swipl", "-q", "-g", INDUCE, "-t", "halt", resolve(values.aleph)]) }]]
    : []),
];

try {
  cpSync(dirname(task), scratch, { recursive: true });
  cpSync(task, at("fold.b"));
  // The scorer takes the background without Aleph's directives.
  writeFileSync(
    at("scored.pl"),
    readFileSync(task, "utf8").replace(/^:-\s*(mode[hb]?|determination|set)\(.*$/gm, ""),
  );
  mkdirSync(at("plain"));
  writeFileSync(at("plain/bk.pl"), (values.facts ?? []).map((file) => readFileSync(file, "utf8")).join("\n"));
  const results = splits.map(({ train, test }) => {
    writeFileSync(at("fold.f"), facts(train[0]));
    writeFileSync(at("fold.n"), facts(train[1]));
    writeFileSync(at("plain/exs.pl"), labelled(train));
    writeFileSync(at("held.pl"), labelled(test));
    return systems.map(([, system]) => {
      rmSync(at("learned.pl"), { force: true });
      const cpu = system.learn();
      return {
        ...score(at("scored.pl"), at("held.pl"), readFileSync(at("learned.pl"), "utf8"), scratch),
        cpu,
      };
    });
  });

  const all = splits.reduce((sum, { test }) => sum + test.flat().length, 0);
  const header = [
    "Learner",
    "Accuracy",
    "Rules",
    "Literals",
    "CPU s",
    ...(values.folds ? ["CPU s with --folds"] : []),
  ];
  row(header);
  row(header.map(() => "---"));
  for (const [place, [name, system]] of systems.entries()) {
    const sum = (of) => results.reduce((total, own) => total + of(own[place]), 0);
    const mean = (key) => (sum((own) => own[key]) / splits.length).toFixed(1);
    const accuracy = sum((own) => own.accuracy * own.examples) / all;
    rmSync(at("learned.pl"), { force: true });
    const together = values.folds
      ? [name === "Aleph" ? "" : system.learn("--folds", values.folds).toFixed(1)]
      : [];
    row([
      name,
      ...figures({ accuracy, rules: mean("rules"), literals: mean("literals"), cpu: sum((own) => own.cpu) }),
      ...together,
    ]);
  }
  const guessed = splits.reduce(
    (sum, { train, test }) => sum + test[train[0].length > train[1].length ? 0 : 1].length,
    0,
  );
  row(["Majority class", (guessed / all).toFixed(3), ...header.slice(2).map(() => "")]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
