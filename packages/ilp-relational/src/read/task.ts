import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Atom, InputError, isIdentifier, type Mode, type RelationalTask } from "@explorer/core";
import { reachable } from "../engine/graph.js";
import type { Procedure } from "../prolog/procedure.js";
import { argsOf, Constants, spell, type Value } from "../prolog/values.js";
import { Background, type Extension } from "./background.js";
import { type DeclaredBias, readBias } from "./bias.js";
import { consult, readSource } from "./consult.js";
import { ExampleSet, type Examples } from "./examples.js";
import { signatureOfMode } from "./modes.js";
import { Source } from "./source.js";

const NAMES_LISTED = 8;

export interface TaskFolder {
  /** Its facts are all that the background makes true of the predicates that a rule may test. */
  readonly task: RelationalTask;
  /** The examples of the further files that were asked for. */
  readonly held: readonly Examples[];
  /** How Prolog writes the constants that are strings here. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly warnings: readonly string[];
}

/**
 * Reads a task: a folder in Popper's layout, Aleph's `.b` file, or the one file of SWI-Prolog's Aleph pack. `others` are
 * further files of examples, such as a test, whose constants the facts then cover too.
 */
export async function readTask(source: string, others: readonly string[] = []): Promise<TaskFolder> {
  const isFolder = !existsSync(source) || statSync(source).isDirectory();
  const [bk, biasFile] = isFolder ? [join(source, "bk.pl"), join(source, "bias.pl")] : [source, source];
  const program = new Source();
  const { procedures, aleph, examples } = program;
  if (isFolder) examples.read(join(source, "exs.pl"));
  consult(bk, program);
  if (!examples.goal && source.endsWith(".b")) examples.read(source.replace(/b$/, "f"));
  const { goal: signature } = examples;
  if (!signature) {
    throw new InputError(
      `${source} holds no examples.`,
      "Give a folder with bk.pl and exs.pl, Aleph's .b file, or a file with :- begin_in_pos.",
    );
  }

  let declared: DeclaredBias | undefined;
  const text = isFolder && existsSync(biasFile) ? readSource(biasFile) : undefined;
  if (text !== undefined && /^\s*:-\s*mode[hb]?\(/m.test(text)) consult(biasFile, program);
  else if (text !== undefined) declared = await readBias(text, biasFile);
  const isAleph = !declared && !aleph.isEmpty;
  if (isAleph) declared = aleph.biasFor(signature, biasFile, (own) => procedures.has(own));
  const { heads = [], bias, values = new Map<string, Value[]>() } = declared ?? {};
  const warnings = [...(declared?.warnings ?? [])];
  for (const [files, signatures] of program.replaced)
    warnings.push(
      `${files} for ${listed(signatures)}, as in SWI-Prolog. To keep both, write :- multifile ${signatures[0]}. before them.`,
    );
  const head = heads.find((mode) => signatureOfMode(mode) === signature);
  const declaration = isAleph ? "modeh" : "head_pred";
  if (heads.length > 0 && !head)
    throw new InputError(
      `The examples are about ${signature}, which is no ${declaration} in ${biasFile}.`,
      "Make the two agree.",
    );
  for (const other of heads.map(signatureOfMode))
    if (other !== signature)
      warnings.push(`${biasFile}: ignored the ${declaration} of ${other}, which has no examples.`);

  const goal = head ?? modeOf(signature);
  const held = others.map((path) => new ExampleSet(signature).read(path));
  const rows = [examples, ...held]
    .flatMap(({ positives, negatives }) => positives.concat(negatives))
    .map(argsOf);
  const remedy = (mode: Mode): string =>
    `Correct it, or leave ${signatureOfMode(mode)} out: ${
      bias?.body
        ? `remove its ${isAleph ? "modeb" : "body_pred"}`
        : "list the other predicates in bias.pl, like body_pred(parent,2)"
    }.`;
  const background = new Background(procedures, { mode: goal, rows }, values, remedy);
  const usable = (bias?.body ?? [...procedures.keys()].map(modeOf)).filter(
    (mode) => signatureOfMode(mode) !== signature,
  );
  const odd = usable.filter(({ predicate }) => !isIdentifier(predicate) || predicate.includes("'"));
  if (odd.length > 0)
    warnings.push(
      `${bk}: rules cannot test ${listed(odd.map(signatureOfMode))}, as clingo has no such names.`,
    );
  const all = background.list([modeOf(signature), ...usable.filter((mode) => !odd.includes(mode))]);
  const body = all.filter(({ mode }) => signatureOfMode(mode) !== signature);
  warnings.push(...background.warnings, ...(bias?.body ? slips(body, goal, procedures, biasFile, bk) : []));

  const constants = new Constants();
  const facts: Atom[] = [];
  // Several modes of a predicate may have the same rows.
  const once = new Map(
    all.map((own) => [
      `${signatureOfMode(own.mode)} ${procedures.get(signatureOfMode(own.mode))?.plain || own.mode.types}`,
      own,
    ]),
  );
  for (const { mode, rows } of once.values())
    for (const row of rows)
      facts.push({ predicate: mode.predicate, args: row.map((arg) => constants.termOf(arg)) });
  const listsBody = bias?.body || body.some(({ mode }) => mode.inputs);
  const own = listsBody ? { inequality: !bias?.body, ...bias, body: body.map(({ mode }) => mode) } : bias;
  const atoms = examples.atoms(constants);
  const named = [...values].map(([type, some]) => ({
    type,
    values: some.map((value) => constants.termOf(value)),
  }));
  const ordered = [...background.orders].flatMap(({ types = [] }) => types).concat(bias?.ordered ?? []);
  const extras = {
    ...(ordered.length > 0 && { ordered }),
    ...(named.length > 0 && { values: named }),
    ...(isAleph &&
      hasUnknownInputs(goal, rows.slice(0, examples.positives.length), all) && { boundHead: true }),
  };
  return {
    task: { goal, facts, ...atoms, bias: own && { ...own, ...extras } },
    held: held.map((set) => set.atoms(constants)),
    spellings: constants.spellings,
    warnings,
  };
}

/** Whether a positive has an input that no fact has. Aleph's caller binds those, so a rule may cover it all the same. */
function hasUnknownInputs(
  { arity, inputs = [], constants = [] }: Mode,
  positives: Extension["rows"],
  known: readonly Extension[],
): boolean {
  const unknown = new Set(positives.flatMap((row) => inputs.map((place) => spell(row[place] as Value))));
  for (const { rows } of known)
    for (const row of rows) for (const value of unknown.size > 0 ? row : []) unknown.delete(spell(value));
  return unknown.size > 0 && inputs.length + constants.length === arity;
}

function modeOf(signature: string): Mode {
  const slash = signature.lastIndexOf("/");
  return { predicate: signature.slice(0, slash), arity: Number(signature.slice(slash + 1)) };
}

const listed = (names: readonly string[]): string =>
  [...new Set(names)].slice(0, NAMES_LISTED).join(", ") + (new Set(names).size > NAMES_LISTED ? ", ..." : "");

/** Warnings of body predicates that no rule can use, which is most often a slip. */
function slips(
  body: readonly Extension[],
  goal: Mode,
  procedures: ReadonlyMap<string, Procedure>,
  file: string,
  bk: string,
): string[] {
  const empty = body
    .filter(({ rows }) => rows.length === 0)
    .map(({ mode }) => {
      const other = [...procedures.keys()].find(
        (own) => own !== signatureOfMode(mode) && modeOf(own).predicate === mode.predicate,
      );
      return { other, text: `${signatureOfMode(mode)}${other ? ` (it has ${other})` : ""}` };
    })
    .sort((one, other) => Number(!one.other) - Number(!other.other));
  const modes = body.filter(({ rows }) => rows.length > 0).map(({ mode }) => mode);
  const typesOf = ({ types = [], constants }: Mode): string[] =>
    types.filter((_, place) => !constants?.includes(place));
  const linked = reachable(goal, (from) =>
    modes.filter((mode) => typesOf(mode).some((type) => typesOf(from).includes(type))),
  );
  const apart = [goal, ...modes].every(({ types }) => types) ? modes.filter((mode) => !linked.has(mode)) : [];
  return [
    ...(empty.length > 0
      ? [
          `${file} names body predicates that ${bk} never makes true: ${listed(empty.map(({ text }) => text))}.`,
        ]
      : []),
    ...(apart.length > 0
      ? [
          `${file}: no rule can test ${listed(apart.map((mode) => `${mode.predicate}(${mode.types})`))}, as nothing links those types to the goal's.`,
        ]
      : []),
  ];
}
