import {
  type Atom,
  atom,
  compare,
  constant,
  formatAtom,
  holds,
  integer,
  type Literal,
  not,
  type Random,
  type Rule,
  type Term,
  variable,
  variablesOf,
} from "@explorer/core";

const CONSTANTS: Term[] = [
  ...["a", "b", "ab", "B c", "é", "\uFFFD", "😀"].map(constant),
  ...[-1, 2, 10].map(integer),
  { kind: "function", name: "f", args: [constant("a")] },
  { kind: "function", name: "e", args: [integer(2), constant("b")] },
];
const PREDICATES = 7;

/** Predicate number n has arity n % 3, and n / 2 is its level. */
function atomOf(predicate: number, term: () => Term): Atom {
  return atom(`p${predicate}`, ...Array.from({ length: predicate % 3 }, term));
}

/** A safe, stratified program with a finite model, and facts to run it on. */
export function randomProgram(random: Random): { rules: Rule[]; facts(): Atom[] } {
  const constants = random.shuffle(CONSTANTS).slice(0, 4);
  const ground = (): Term => random.pick(constants);
  const wrapped = (term: Term): Term =>
    random.int(8) ? term : { kind: "function", name: "f", args: [term] };
  const rule = (): Rule => {
    const head = 2 + random.int(PREDICATES - 2);
    const below = head - (head % 2);
    const recursive = random.int(2) === 0;
    const free = (): Term =>
      random.int(5) ? wrapped(variable(random.pick(["X", "X", "Y", "Z", "_"]))) : ground();
    const positives = Array.from({ length: random.int(4) }, () =>
      atomOf(random.int(below + (recursive ? 2 : 0)), free),
    );
    const names = variablesOf(positives.flatMap(({ args }) => args)).filter((name) => name !== "_");
    const bound = (): Term => (names.length > 0 && random.int(5) ? variable(random.pick(names)) : ground());
    const body: Literal[] = positives.map(holds);
    if (random.int(3) === 0)
      body.push(not(atomOf(random.int(below), () => wrapped(random.int(4) ? bound() : variable("_")))));
    if (random.int(3) === 0)
      body.push(compare(wrapped(bound()), random.pick(["=", "!=", "<", "<=", ">", ">="] as const), bound()));
    const builds = positives.every(({ predicate }) => Number(predicate.slice(1)) < below);
    return { head: atomOf(head, () => (builds ? wrapped(bound()) : bound())), body: random.shuffle(body) };
  };
  return {
    rules: Array.from({ length: 4 + random.int(12) }, rule),
    facts: () => Array.from({ length: random.int(16) }, () => atomOf(random.int(5), () => wrapped(ground()))),
  };
}

export function texts(model: readonly Atom[] | null): string[] | null {
  return model?.map(formatAtom).sort() ?? null;
}

/** One of each kind of statement that is not a normal rule, with the predicates that it may derive. */
export const FULL_ASP: [statement: string, heads: string][] = [
  ["{ a; b(1) }.", "a/0 b/1"],
  ["1 { pick(X) : item(X), not bad(X) } 2 :- go.", "pick/1"],
  ["1 <= { pick(X) : item(X) } <= 2.", "pick/1"],
  ["a ; b | not c :- d.", "a/0 b/0"],
  ["#sum { W, X : load(X) : weight(X, W) } <= 9.", "load/1"],
  ["many :- #count { X : item(X); 1, 2 : a } > 2.", "many/0"],
  ["total(S) :- S = #sum+ { W, X : weight(X, W) }.", "total/1"],
  ["all :- good(X) : item(X); go.", "all/0"],
  ["some :- not 2 { item(X) }, not not a, #true.", "some/0"],
  [":- a, not b.", ""],
  [":~ pick(X), weight(X, W). [W@1, X]", ""],
  ["#minimize { W@2, X : weight(X, W); 1 : a }.", ""],
  ["#const size = 3.", ""],
  ["#const depth = 2. [default]", ""],
  ["#show pick/1.", ""],
  ["#show -p/1.", ""],
  ["#show.", ""],
  ["#show f(X) : item(X).", ""],
  ["#defined item/1.", ""],
  ["#external on(X) : item(X). [true]", "on/1"],
  ["#heuristic pick(X) : item(X). [1, sign]", ""],
  ["#project pick/1.", ""],
  ["#edge (X, Y) : weight(X, Y).", ""],
  ["#program step(t).", ""],
  ["n(1..3).", "n/1"],
  ["p(a; b, c).", "p/1 p/2"],
  ["next(X + 1, |X| * -2 ** 2, X \\ 2, ~X & 3 ? 4 ^ 5) :- n(X).", "next/4"],
  ["-p(X) :- item(X), not p(X).", "-p/1"],
  ["t((1, 2), (a,), (), #sup, -a).", "t/5"],
  ["same(Y) :- item(X), Y = X.", "same/1"],
  ["digit(X) :- 0 <= X, X < 10.", "digit/1"],
  ["small(X) :- n(X), 0 < X < 3.", "small/1"],
];
