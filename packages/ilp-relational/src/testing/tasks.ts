import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { range } from "../engine/tuples.js";

/** The text of a task's files, by their names without `.pl`. */
export interface Files {
  readonly bk: string;
  readonly exs: string;
  readonly bias?: string;
  readonly test?: string;
}

export function folderOf(files: Files): string {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files))
    if (text !== undefined) writeFileSync(join(folder, `${name}.pl`), text);
  return folder;
}

export interface Options {
  readonly size?: number;
  readonly seed?: number;
  /** The share of training labels that are wrong. */
  readonly noise?: number;
}

type Labelled = readonly [atom: string, positive: boolean];

/** `world` makes up facts and examples about constants that start with `p`. The test has a world of its own. */
function generator(
  rules: string,
  bias: string | undefined,
  world: (random: Random, size: number, p: string, facts: string[]) => Labelled[],
) {
  return ({ size = 120, seed = 1, noise = 0 }: Options = {}): Files => {
    const random = createRandom("relational", seed);
    const facts: string[] = [];
    const write = (prefix: string, wrong: number): string =>
      world(random, size, prefix, facts)
        .map(
          ([atom, positive]) => `${positive !== random.int(1000) < 1000 * wrong ? "pos" : "neg"}(${atom}).\n`,
        )
        .join("");
    const [exs, test] = [write("a", noise), write("b", 0)];
    return { bk: `${rules}\n${facts.sort().join(".\n")}.\n`, bias, exs, test };
  };
}

/** A crate is risky if it holds an acid and a metal, or something that leaks and touches something hot. */
export const crates = generator(
  ":- style_check(-discontiguous).",
  `max_vars(5).
max_body(5).

head_pred(risky,1).
body_pred(holds,2).
body_pred(touches,2).
body_pred(P,1):-
    quality(P).
quality(acid). quality(metal). quality(leaks). quality(hot). quality(heavy). quality(new).

type(risky,(crate,)).
type(holds,(crate,item)).
type(touches,(item,item)).
type(P,(item,)):- quality(P).

direction(risky,(in,)).
direction(holds,(in,out)).
direction(touches,(in,out)).
direction(P,(in,)):- quality(P).

%% one crate to a rule
:-
    clause(C),
    #count{V : var_type(C,V,crate)} != 1.
`,
  (random, size, p, facts) =>
    range(2 * size).map((crate) => {
      const items = range(2 + random.int(3)).map((item) => ({
        name: `${p}${crate}_${item}`,
        is: ["acid", "metal", "leaks", "hot", "heavy", "new"].filter(() => random.int(10) < 3),
      }));
      let danger = ["acid", "metal"].every((quality) => items.some(({ is }) => is.includes(quality)));
      for (const [place, { name, is }] of items.entries()) {
        facts.push(`holds(${p}${crate},${name})`, ...is.map((quality) => `${quality}(${name})`));
        const next = items[place + 1];
        if (!next) continue;
        facts.push(`touches(${name},${next.name})`);
        danger ||= is.includes("leaks") && next.is.includes("hot");
      }
      return [`risky(${p}${crate})`, danger];
    }),
);

/** Reachability by road or ferry, on islands of twelve towns with cycles. */
export const routes = generator(
  "",
  "enable_recursion.\nhead_pred(reach,2).\nbody_pred(road,2).\nbody_pred(ferry,2).\nbody_pred(letter,2).\n",
  (random, size, p, facts) =>
    range(Math.ceil(size / 12)).flatMap((island) => {
      const name = (town: number): string => `${p}${island}_${town}`;
      const [links] = [["road", "road", "ferry"], ["letter"]].map((kinds) =>
        range(14).map(() => {
          const [from, to] = [random.int(12), random.int(12)];
          facts.push(`${random.pick(kinds)}(${name(from)},${name(to)})`);
          return { from, to };
        }),
      );
      const after = (town: number): number[] =>
        (links ?? []).flatMap(({ from, to }) => (from === town ? [to] : []));
      return range(12).flatMap((from) => {
        const reached = new Set(after(from));
        for (const town of reached) for (const next of after(town)) reached.add(next);
        return range(12).map((to): Labelled => [`reach(${name(from)},${name(to)})`, reached.has(to)]);
      });
    }),
);

/** A member may borrow, unless they have a loan that is late and not excused. That takes an exception. No bias. */
export const borrowers = generator("", undefined, (random, size, p, facts) =>
  range(2 * size).map((person) => {
    const name = `${p}${person}`;
    const member = random.int(5) > 0;
    facts.push(`${member ? "member_of_club" : "guest"}(${name})`);
    const barred = range(random.int(4)).map((number) => {
      const [loan, late, excused] = [`${name}_${number}`, random.int(3) === 0, random.int(3) === 0];
      facts.push(
        `loan(${name},${loan})`,
        ...(late ? [`late(${loan})`] : []),
        ...(excused ? [`excused(${loan})`] : []),
      );
      return late && !excused;
    });
    return [`may_borrow(${name})`, member && !barred.includes(true)];
  }),
);

/** A reviewer is biased towards a paper by a colleague. The background has rules and quoted names. No bias. */
export const reviewers = generator(
  "colleague(X,Y) :- works(X,L), works(Y,L), X \\== Y.\nsenior(X) :- age(X,N), N >= 50, \\+ student(X).",
  undefined,
  (random, size, p, facts) => {
    const people = range(size).map((person) => ({ name: `'Dr ${p}${person}'`, lab: random.int(size / 4) }));
    for (const { name, lab } of people) {
      facts.push(`works(${name},${p}lab${lab})`, `age(${name},${20 + random.int(50)})`);
      if (random.int(4) === 0) facts.push(`student(${name})`);
    }
    return range(size).flatMap((paper) => {
      const authors = [random.pick(people), random.pick(people)];
      facts.push(...authors.map(({ name }) => `wrote(${name},${p}paper${paper})`));
      const near = people.filter(({ lab }) => lab === authors[0]?.lab);
      return [random.pick(near), random.pick(people), random.pick(people)].map(
        (one): Labelled => [
          `biased(${one.name},${p}paper${paper})`,
          authors.some((author) => author !== one && author.lab === one.lab),
        ],
      );
    });
  },
);
