import { join } from "node:path";
import { resolveSettings } from "@explorer/runtime";
import { repositoryRoot } from "@explorer/test-config";
import ts from "typescript";
import { expect, it } from "vitest";
import { ENTRIES, entryFile, flagsOf, run } from "./cases.mjs";
import expected from "./fixtures/expected.json";

const packages = join(repositoryRoot, "packages");

/** Results that nothing takes back, so they may gain required fields. */
const ONLY_RETURNED = new Set(
  (
    "EpisodeMetrics EvaluatedEpisode Evaluation Failure Finding InformedPlay Interfaces Learned Outcome " +
    "RuleView Speed TableResult TrainResult"
  ).split(" "),
);

/** Arguments that nothing hands out, so they may accept more. */
const ONLY_GIVEN = /(Options|Parts)$|^(Games|GeneralizerSetting|SolverKind)$/;

it.each(ENTRIES)("@explorer/%s keeps its exports", async (entry) => {
  const values = Object.entries(await import(entryFile(packages, entry, ".js")));
  expect(Object.fromEntries(values.map(([name, value]) => [name, typeof value]))).toMatchObject(
    expected.exports[entry],
  );
});

it.each(Object.entries(expected.flags))("%s keeps its flags", async (command, flags) => {
  const now = flagsOf(await run(repositoryRoot, repositoryRoot, `${command} --help`));
  expect(flags.filter((flag) => !now.includes(flag))).toEqual([]);
});

it("the settings keep their defaults", () => {
  expect(resolveSettings()).toMatchObject(expected.settings);
});

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  lib: ["lib.es2023.d.ts"],
  types: ["node"],
  typeRoots: [join(repositoryRoot, "node_modules/@types")],
};

const releasedTypes = (entry) => join(import.meta.dirname, "fixtures/types", entry, "index.d.ts");

/** Statements that compile only if an export can be used as it was released. */
function checksOf(symbol, before, now) {
  const assign = (from, to) => `(value: ${from}): ${to} => value;`;
  const { name, flags, declarations } = symbol;
  // A list of names, which grows with each new setting and may lose none.
  if (name === "EVALUATION_SETTINGS")
    return [assign(`(typeof ${before}.${name})[number]`, `(typeof ${now}.${name})[number]`)];
  const checks =
    flags & ts.SymbolFlags.Value ? [assign(`typeof ${now}.${name}`, `typeof ${before}.${name}`)] : [];
  if (!(flags & ts.SymbolFlags.Type)) return checks;
  const generic = declarations[0].typeParameters ? "<string>" : "";
  const [old, current] = [before, now].map((namespace) => `${namespace}.${name}${generic}`);
  // Assignment alone overlooks an optional field that is gone.
  checks.push(assign(`keyof ${old}`, `keyof ${current}`));
  if (!ONLY_GIVEN.test(name)) checks.push(`/* for callers */ ${assign(current, old)}`);
  if (!ONLY_RETURNED.has(name)) checks.push(`/* for implementers */ ${assign(old, current)}`);
  return checks;
}

it("the released types stay assignable, for callers and for implementers", () => {
  const released = ts.createProgram(ENTRIES.map(releasedTypes), {
    ...OPTIONS,
    noLib: true,
    lib: undefined,
    types: [],
  });
  const checker = released.getTypeChecker();
  const lines = ENTRIES.flatMap((entry) => {
    const [before, now] = ["released", "current"].map((age) => `${age}_${entry.replace(/\W/g, "_")}`);
    const module = checker.getSymbolAtLocation(released.getSourceFile(releasedTypes(entry)));
    const symbols = checker
      .getExportsOfModule(module)
      .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
    return [
      `import * as ${before} from "./fixtures/types/${entry}/index.js";`,
      `import * as ${now} from ${JSON.stringify(entryFile(packages, entry, ".js"))};`,
      ...symbols.flatMap((symbol) => checksOf(symbol, before, now)),
    ];
  });
  expect(lines.length).toBeGreaterThan(400);

  const file = join(import.meta.dirname, "checks.ts");
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? lines.join("\n") : readFile(name));
  const program = ts.createProgram([file], OPTIONS, host);
  const source = program.getSourceFile(file);
  const errors = ts.getPreEmitDiagnostics(program, source).map(({ start = 0, messageText }) => {
    const { line } = source.getLineAndCharacterOfPosition(start);
    return `${lines[line]}\n${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
  });
  expect(errors).toEqual([]);
});
