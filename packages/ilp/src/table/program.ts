import {
  type Atom,
  atom,
  compare,
  constant,
  holds,
  integer,
  type Literal,
  type Rule,
  type Term,
  variable,
} from "@explorer/core";
import { formatComment, formatLiteral, formatRule } from "@explorer/logic";
import { type Clause, type CodeTest, type DecisionList, type Test, testsOf } from "./clauses.js";
import {
  type ColumnEncoding,
  dataComment,
  encodeNumber,
  formatHeader,
  missingAtom,
  numberAtom,
  predicatesFor,
  rowAtom,
  textAtom,
} from "./encoding.js";
import type { Feature } from "./features.js";
import type { Target } from "./labels.js";
import { quote, withLookAlikes } from "./spelling.js";
import { cutAbove, scaleOfCuts, scaleOfLevels } from "./thresholds.js";
import { spellingOf } from "./values.js";

export const ROW = variable("X");

/** The variable for the number in a feature. */
export function numberOf(place: number): Term {
  return variable(`N${place + 1}`);
}

/** The predicates of the target and of the features. */
export interface Names {
  readonly goal: string | undefined;
  readonly features: readonly (string | undefined)[];
}

export function namesOf(target: Target, features: readonly Feature[]): Names {
  const [goal, ...others] = predicatesFor([target.name, ...features.map(({ column }) => column.name)]);
  return { goal, features: others };
}

export function goalAtom({ goal }: Names, label: string): Atom {
  return goal ? atom(goal, ROW, constant(label)) : atom("positive", ROW);
}

/** The rules that turn the `choice` of the lowest number into the class. */
export function decisionRules(goal: string): string[] {
  return [
    "outranked(X, I) :- choice(X, I, _), choice(X, J, _), J < I.",
    `${goal}(X, C) :- choice(X, I, C), not outranked(X, I).`,
  ];
}

/** A decision list as a logic program. */
export interface Program {
  readonly goal: Atom;
  readonly columns: readonly ColumnEncoding[];
  /** For each of the list's rules: that rule, then those of its helpers. */
  readonly groups: readonly (readonly Rule[])[];
}

export function toProgram(list: DecisionList, target: Target, features: readonly Feature[]): Program {
  const names = namesOf(target, features);
  const tests = list.rules.flatMap(({ clause }) => testsOf(clause));
  const encodings = features.map((feature, place) => encodingOf(feature, place, names, tests));
  const literalsOf = (test: Test): readonly Literal[] =>
    "bits" in test
      ? test.literals
      : codeLiterals(test, features[test.place] as Feature, encodings[test.place] as ColumnEncoding);
  let helpers = 0;
  const rulesOf = (head: Atom, { tests, links }: Clause): Rule[] => {
    const heads = links.map(() => atom(`ab${++helpers}`, ROW));
    const own = [...new Map(tests.flatMap(literalsOf).map((l) => [formatLiteral(l), l])).values()];
    const uses = links.map(
      ({ negated }, at): Literal => ({ kind: "atom", atom: heads[at] as Atom, negated }),
    );
    const body = [...own, ...uses];
    const isBound = body.some((literal) => literal.kind === "atom" && !literal.negated);
    return [
      { head, body: isBound ? body : [holds(rowAtom(ROW)), ...body] },
      ...links.flatMap(({ clauses }, at) => clauses.flatMap((clause) => rulesOf(heads[at] as Atom, clause))),
    ];
  };
  const goal = target.positive
    ? goalAtom(names, target.classes[0] as string)
    : atom(names.goal ?? "predicted", ROW, variable("C"));
  const always = { label: list.fallback, clause: { tests: [], links: [] } };
  const groups = (target.positive ? list.rules : [...list.rules, always]).map(({ label, clause }, place) => {
    const choice = atom("choice", ROW, integer(place + 1), constant(target.classes[label] as string));
    return rulesOf(target.positive ? goal : choice, clause);
  });
  return { goal, groups, columns: encodings.filter((encoding) => encoding !== undefined) };
}

function cutOf({ levels, categories }: Feature, { cut, threshold }: CodeTest): number {
  return cut ?? cutAbove(levels, threshold - categories);
}

function isComparison({ test }: CodeTest): boolean {
  return test === "<=" || test === ">";
}

/** As much of a feature as the tests need; undefined if they need none of it. */
function encodingOf(
  feature: Feature,
  place: number,
  names: Names,
  all: readonly Test[],
): ColumnEncoding | undefined {
  const tests = all.filter((test): test is CodeTest => !("bits" in test) && test.place === place);
  const whole = all.some((test) => "bits" in test && test.places.includes(place));
  if (tests.length === 0 && !whole) return undefined;
  const { column, texts } = feature;
  const cuts = tests.filter(isComparison).map((test) => cutOf(feature, test));
  const named = new Set(tests.filter((test) => !isComparison(test)).map(({ threshold }) => threshold));
  const values = withLookAlikes(texts, (_, code) => named.has(code));
  return {
    name: column.name,
    predicate: names.features[place],
    ...(column.kind === "number" && (whole ? scaleOfLevels(feature) : scaleOfCuts(feature, cuts))),
    missing: named.has(texts.length) || undefined,
    values: values.length > 0 ? values : undefined,
    ...spellingOf(feature, values),
  };
}

function codeLiterals(condition: CodeTest, feature: Feature, encoding: ColumnEncoding): Literal[] {
  const { test, place, threshold } = condition;
  if (test === "<=" || test === ">") {
    const bound = integer(encodeNumber(encoding, cutOf(feature, condition)));
    return [holds(numberAtom(encoding, ROW, numberOf(place))), compare(numberOf(place), test, bound)];
  }
  const text = feature.texts[threshold];
  const subject = text === undefined ? missingAtom(encoding, ROW) : textAtom(encoding, ROW, text);
  return [{ kind: "atom", atom: subject, negated: test === "not" }];
}

/** `counts` has, for each of the list's rules and last for its fallback, the training rows of each class. */
export function formatProgram(
  { goal, columns, groups }: Program,
  { name, classes, positive }: Target,
  counts: readonly (readonly number[])[],
): string {
  const rowsOf = (place: number) =>
    classes
      .map((label, at): [string, number] => [label, counts[place]?.[at] ?? 0])
      .filter(([, rows]) => rows > 0)
      .sort((a, b) => b[1] - a[1]);
  const title = positive
    ? `Rules for the rows whose ${quote(name)} is ${quote(classes[0] as string)}.`
    : `Rules for the ${quote(name)} of each row: the choice with the lowest number decides.`;
  const target = positive
    ? { name, positive: classes[0], otherwise: classes[1], rows: rowsOf(groups.length) }
    : { name };
  return [
    formatComment(`${title}\nAbove each rule are the training rows that it decides, by class.`),
    formatHeader({ version: 2, target, columns }),
    "",
    ...groups.flatMap((rules, place) => [dataComment("rows", rowsOf(place)), ...rules.map(formatRule)]),
    "",
    ...(positive ? [] : decisionRules(goal.predicate)),
    `#show ${goal.predicate}/${goal.args.length}.`,
    "",
  ].join("\n");
}
