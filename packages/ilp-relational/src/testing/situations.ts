import {
  atom,
  constant,
  createRandom,
  integer,
  type Mode,
  type RelationalTask,
  type Rule,
  type Situation,
  type Term,
} from "@explorer/core";
import { follow } from "@explorer/core/conformance";
import { parseUnsafeRules } from "@explorer/logic";
import { range } from "../engine/tuples.js";

/**
 * Random situations, labelled by `rules`. In `facts`, `p(a,b)*3` stands for three random facts, and `p(a!,b)*2` for two
 * about each thing of type `a`. The type `n` holds integers.
 */
export interface World {
  readonly goal: string;
  readonly things: Readonly<Record<string, number>>;
  readonly facts: string;
  readonly rules: string;
  readonly constants?: readonly string[];
}

export const WORLDS = {
  telescopes: {
    goal: "aim(scope,star,star)",
    things: { scope: 3, star: 6, lens: 6, band: 4 },
    facts: `fitted(lens!,scope) ready(lens)*4 sees(lens!,band) wanted(star,band)*6 seen(star,band)*4 aimed(scope!,star)
      powered(scope)*2 on(lens)*3 reference(lens!,star) parked(scope,star)*2`,
    rules: "aim(S,D,X) :- fitted(I,S), ready(I), sees(I,M), wanted(D,M).",
  },
  barges: {
    goal: "cross(port,port)",
    things: { port: 6, crate: 6 },
    facts:
      "empty*1 moored(port) at(crate!,port) due(crate,port)*3 done(crate,port)*2 loaded(crate) near(port,port)*8 calm*1",
    rules: "cross(A,B) :- empty, at(C,B), due(C,_). cross(A,B) :- loaded(C), due(C,B).",
  },
  junctions: {
    goal: "go",
    things: { room: 4, tile: 8, hue: 4, item: 4 },
    facts: `here(room) ahead(room) behind(room) way(room!,room!,tile) hue(tile!,hue) wanted(hue) banned(hue) lies(item!,room)
      paint(item!,hue) held(item) cracked(tile)*3 lit(room)*2`,
    rules: "go :- here(A), ahead(B), way(A,B,T), hue(T,C), wanted(C).",
  },
  clues: {
    goal: "open(name)",
    things: { name: 12, line: 12, word: 6 },
    facts:
      "first(line!,name) second(line!,name) says(line!,word)*2 asked(name) held(name)*2 recent(line)*4 kind(name!,word) tried(name)*3",
    rules: "open(D) :- asked(A), first(L,A), second(L,B), first(M,B), second(M,C), first(N,C), second(N,D).",
    constants: ["word"],
  },
  signs: {
    goal: "take(name)",
    things: { name: 6, line: 8, word: 12 },
    facts:
      "first(line!,name) second(line!,name) says(line!,word)*3 asked(name)*2 held(name) recent(line)*4 kind(name!,word) tried(name)*2",
    rules:
      "take(B) :- asked(A), first(L,A), says(L,word3), second(L,B). take(B) :- kind(B,word5), not held(B).",
    constants: ["word"],
  },
  scales: {
    goal: "lift(box)",
    things: { box: 6, crane: 3, n: 50 },
    facts: "mass(box!,n) height(box!,n) under(box!,crane) bears(crane!,n) idle(crane)*2 red(box)*3 wind(n)",
    rules: "lift(B) :- mass(B,M), under(B,C), bears(C,L), M < L, wind(W), W <= 30.",
  },
} satisfies Record<string, World>;

function modeOf(text: string): Mode & { types: string[] } {
  const [predicate = "", ...types] = text.match(/[a-z]+/g) ?? [];
  return { predicate, arity: types.length, types };
}

export function taskOf(
  world: World,
  { size = 200, scale = 1, noise = 0, seed = 1, each = 8 } = {},
): RelationalTask {
  const random = createRandom("situations", seed);
  const things = (type: string): Term[] =>
    type === "n"
      ? range(world.things.n ?? 0).map(integer)
      : range((world.things[type] ?? 0) * (world.constants?.includes(type) ? 1 : scale)).map((at) =>
          constant(`${type}${at}`),
        );
  const lines = world.facts.split(/\s+/);
  const [goal, rules] = [modeOf(world.goal), parseUnsafeRules(world.rules)];
  const situations = range(size).map((): Situation => {
    const facts = lines.flatMap((line) => {
      const { predicate, types } = modeOf(line);
      const times = Number(line.split("*")[1] ?? 1);
      if (types.length === 0) return random.int(3) > 0 ? [atom(predicate)] : [];
      let rows: (Term | undefined)[][] = range(times * (line.includes("!") || times === 1 ? 1 : scale)).map(
        () => [],
      );
      for (const [place, type] of types.entries()) {
        const every = line.split(",")[place]?.includes("!");
        rows = rows.flatMap((row) => (every ? things(type) : [undefined]).map((term) => [...row, term]));
      }
      return rows.map((row) =>
        atom(predicate, ...types.map((type, place) => row[place] ?? random.pick(things(type)))),
      );
    });
    const drawn = range(goal.arity > 0 ? each : 1).map(() => ({
      atom: atom(goal.predicate, ...goal.types.map((type) => random.pick(things(type)))),
      isWrong: random.int(1000) < 1000 * noise,
    }));
    const answers = follow(
      drawn.map((one) => one.atom),
      rules,
      facts,
    );
    const examples = drawn.map((one, place) => ({
      atom: one.atom,
      positive: answers[place] !== one.isWrong,
    }));
    return { facts, examples };
  });
  const bias = {
    body: lines.map(modeOf),
    constants: world.constants ?? [],
    recursion: false,
    boundHead: true,
  };
  return { goal, facts: [], positives: [], negatives: [], situations, bias };
}

/** How many examples of a task's situations the rules get wrong. */
export const errorsOf = (rules: readonly Rule[], { situations = [] }: RelationalTask): number =>
  situations.flatMap(({ facts, examples }) =>
    follow(
      examples.map((one) => one.atom),
      rules,
      facts,
    ).filter((answer, place) => answer !== examples[place]?.positive),
  ).length;
