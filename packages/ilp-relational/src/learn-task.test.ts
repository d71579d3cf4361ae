import { join } from "node:path";
import { atom, createRandom, integer } from "@explorer/core";
import { checkRelationalLearner } from "@explorer/core/conformance";
import { dataPath, describeWithData } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { range } from "./engine/tuples.js";
import { createRelationalLearner, learnTask, readTask, type TaskOptions } from "./index.js";
import { borrowers, crates, type Files, folderOf, reviewers, routes } from "./testing/tasks.js";

function learn(files: Files, options: Partial<TaskOptions> = {}) {
  const folder = folderOf(files);
  return learnTask({ folder, test: files.test && join(folder, "test.pl"), ...options });
}

it("keeps the laws of its interface", async () => {
  expect(await checkRelationalLearner(createRelationalLearner())).toHaveLength(15);
});

it("learns several rules with variables of their own, with or without a bias", async () => {
  for (const files of [crates(), { ...crates(), bias: undefined }]) {
    expect(await learn(files)).toMatchObject({ accuracy: 1, rules: 2, literals: 8, warnings: [] });
  }
});

it("finds the same concept when a tenth of the labels are wrong", async () => {
  const result = await learn(crates({ noise: 0.1 }));
  expect(result).toMatchObject({ accuracy: 1, rules: 2, literals: 8 });
  expect(result.train.accuracy).toBeLessThan(0.95);
});

it("learns recursion over cycles, and despite wrong labels", async () => {
  for (const noise of [0, 0.05]) {
    const result = await learn(routes({ size: 60, noise }));
    expect(result).toMatchObject({ accuracy: 1, rules: 3, literals: 4 });
    expect(result.program).toMatch(/:- .*reach\(/);
  }
});

it("finds recursion from examples that lie several steps apart", async () => {
  const bk = `zero(n0). ${range(20)
    .map((at) => `next(n${at},n${at + 1}).`)
    .join(" ")}`;
  const examples = (atom: (at: number) => string, positives: number[], negatives: number[]) =>
    [...positives.map((at) => `pos(${atom(at)}).`), ...negatives.map((at) => `neg(${atom(at)}).`)].join("\n");
  const even = await learn({
    bk,
    exs: examples((at) => `even(n${at})`, [0, 2, 4, 8, 10, 14], [1, 3, 5, 7, 11, 13]),
  });
  expect(even.program).toBe("even(A) :- zero(A).\neven(A) :- next(B, A), next(C, B), even(C).\n");
  const less = await learn({
    bk,
    exs: examples((at) => `less(n${at % 7},n${at % 20})`, [7, 14, 19, 28, 36, 57], [0, 3, 20, 41, 62, 83]),
    test: "pos(less(n3,n4)). pos(less(n0,n20)). neg(less(n9,n9)). neg(less(n15,n11)).",
  });
  expect(less).toMatchObject({ accuracy: 1, rules: 2, literals: 3 });
});

it("recurses only if a bias enables it", async () => {
  const files = routes({ size: 12 });
  const { program } = await learn({ ...files, bias: files.bias?.replace("enable_recursion.", "") });
  expect(program).toMatch(/:- road\(/);
  expect(program).not.toMatch(/:- .*reach\(/);
});

it("learns a default with an exception", async () => {
  expect((await learn(borrowers())).program).toBe(
    "may_borrow(A) :- member_of_club(A), not ab1(A).\nab1(A) :- loan(A, B), late(B), not excused(B).\n",
  );
});

it("uses what the background's rules derive", async () => {
  const result = await learn(reviewers());
  expect(result).toMatchObject({ accuracy: 1, rules: 1, literals: 2 });
  expect(result.program).toContain("colleague(");
});

it("names a value where no bias lists the predicates", async () => {
  const things = Array.from({ length: 30 }, (_, at) => [`t${at}`, ["'Dark red'", "blue", "green"][at % 3]]);
  const { program } = await learn({
    bk: things.map(([thing, colour]) => `colour(${thing},${colour}).`).join("\n"),
    exs: things.map(([thing], at) => `${at % 3 === 0 ? "pos" : "neg"}(ripe(${thing})).`).join("\n"),
  });
  expect(program).toBe('ripe(A) :- colour(A, "Dark red").\n');
});

describe("a bias that lists constants", () => {
  const hues = ["red", "blue", "green", "grey"];
  const files = {
    bk: `${range(40)
      .map((at) => `hue(t${at},${hues[at % 4]}). size(t${at},${at % 4}).`)
      .join("\n")}
      twice(X,Y) :- Y =:= 2 * X + 10.`,
    exs: range(40)
      .map((at) => `${at % 4 < 2 ? "pos" : "neg"}(ripe(t${at})).`)
      .join("\n"),
  };
  const popper = "head_pred(ripe,1). body_pred(hue,2). type(ripe,(thing,)). type(hue,(thing,colour)).";
  const aleph = ":- modeh(1, ripe(+thing)).\n";
  const red = "ripe(A) :- hue(A, red).";

  it.each([
    [`${popper} constant(red,colour).`, [red]],
    [`${popper} constant(red,colour). constant(blue,thing).`, [red]],
    [`${popper} constant((red;blue),colour).`, ["ripe(A) :- hue(A, blue).", red]],
    [`${aleph}:- modeb(1, hue(+thing, red)).`, [red]],
    [`${aleph}:- modeb(1, hue(+thing, -colour)). :- modeb(1, +colour = red).`, [red]],
    [
      `${aleph}:- modeb(1, hue(+thing, red)). :- modeb(1, hue(+thing, blue)).`,
      ["ripe(A) :- hue(A, blue).", red],
    ],
    [
      `${aleph}:- modeb(1, hue(+thing, red)). :- modeb(1, hue(+thing, #colour)).`,
      ["ripe(A) :- hue(A, blue).", red],
    ],
  ])("names no others: %s", async (bias, rules) => {
    const { program } = await learn({ ...files, bias }, { negation: false });
    expect(program.trim().split("\n").sort()).toEqual(rules);
  });

  it("runs a helper on a constant that only the bias has", async () => {
    const bias = `${aleph}:- modeb(1, size(+thing, -n)). :- modeb(1, twice(+n, 12)).`;
    const { task } = await readTask(folderOf({ ...files, bias }));
    expect(task.facts).toContainEqual(atom("twice", integer(1), integer(12)));
  });

  it("warns of a type that no predicate has", async () => {
    const { warnings } = await readTask(folderOf({ ...files, bias: `${popper} constant(red,color).` }));
    expect(warnings).toEqual([expect.stringContaining("no rule can name a constant of the type color")]);
  });
});

it("sets an interval on decimals behind a join, with a constant, and needs no bias", async () => {
  const jars = range(90);
  const acidity = (jar: number): number => ((jar * 41) % 90) / 10 + 0.05;
  const label = (jar: number): string =>
    jar % 3 > 0 && acidity(jar) > 2 && acidity(jar) < 7 ? "pos" : "neg";
  const { program, accuracy } = await learnTask({
    dialect: "prolog",
    folder: folderOf({
      bk: jars
        .map(
          (jar) =>
            `holds(j${jar},f${jar}). ph(f${jar},${acidity(jar).toFixed(2)}). kind(f${jar},${jar % 3 ? "jam" : `k${jar % 2}`}).`,
        )
        .join("\n"),
      exs: jars.map((jar) => `${label(jar)}(keeps(j${jar})).`).join("\n"),
    }),
  });
  expect(accuracy).toBe(1);
  expect(program).toMatch(
    /^keeps\(A\) :- holds\(A, B\), (?=.*kind\(B, jam\))(?=.*C >= 2\b)(?=.*C =< 6\.95\b).*\.\n$/,
  );
});

it("gives a helper its inputs from two joins, and sets a threshold on what it computes", async () => {
  const { int } = createRandom("helper");
  const boxes = range(60).map(() => [1 + int(30), 1 + int(30)] as const);
  const { program, accuracy } = await learn({
    bk: `gteq(X,Y) :- nonvar(Y), !, X >= Y. gteq(X,X).
      area(W,H,A) :- A is W * H.
      ${boxes.map(([wide, high], at) => `width(b${at},${wide}). height(b${at},${high}).`).join("\n")}`,
    exs: boxes.map(([wide, high], at) => `${wide * high > 150 ? "pos" : "neg"}(large(b${at})).`).join("\n"),
    bias: `:- modeh(1, large(+box)). :- modeb(1, area(+w, +h, -a)). :- modeb(1, gteq(+a, #a)).
      :- modeb(1, width(+box, -w)). :- modeb(1, height(+box, -h)).`,
  });
  expect(program).toMatch(/^large\(A\) :- \w+\(A, B\), \w+\(A, C\), area\(., ., D\), D >= \d+\.\n$/);
  expect(accuracy).toBe(1);
});

it("covers an input of Aleph's head that no fact has, and lists such inputs for clingo", async () => {
  const files = {
    bk: "shut(3). shut(20).",
    exs: range(24)
      .map((hour) => `${hour >= 8 ? "pos" : "neg"}(lit(${hour})).`)
      .join("\n"),
    bias: ":- modeh(1, lit(+hour)). :- modeb(1, shut(+hour)). :- modeb(1, +hour >= #hour).",
  };
  expect((await learn(files, { dialect: "prolog" })).program).toBe("lit(A) :- A >= 8.\n");
  const { program, warnings } = await learn(files);
  expect(program).toMatch(/^lit\(A\) :- given\(A\), A >= 8\.\n(given\(\d+\)\.\n){24}$/);
  expect(warnings).toEqual([expect.stringContaining("given/1 lists the values in the examples")]);
});

it("finds a chain of six joins, none of which gains anything alone", async () => {
  const { int } = createRandom("chain");
  const links = range(3).map(() => range(200).map(() => int(200)));
  const end = (start: number): number =>
    [2, 0, 1, 1, 0, 2].reduce((at, link) => links[link]?.[at] as number, start);
  const { program } = await learn({
    bk: links.flatMap((own, link) => own.map((to, from) => `link${link}(n${from},n${to}).`)).join("\n"),
    exs: range(100)
      .map(
        (at) =>
          `pos(far(n${at},n${end(at)})). neg(far(n${at},n${end(at + 100) === end(at) ? "o" : end(at + 100)})).`,
      )
      .join("\n"),
    bias: "max_vars(7).",
  });
  expect(program).toBe(
    "far(A, B) :- link2(A, C), link0(C, D), link1(D, E), link1(E, F), link0(F, G), link2(G, B).\n",
  );
});

it("does not order the numbers that only name the examples", async () => {
  const bk = range(40)
    .map((at) => `colour(${at},${at % 2 ? "red" : "blue"}).`)
    .join("\n");
  const exs = range(40)
    .map((at) => `${at < 20 ? "pos" : "neg"}(good(${at})).`)
    .join("\n");
  expect((await learn({ bk, exs })).rules).toBe(0);
});

it("orders decimals, though a predicate describes them", async () => {
  const weight = (at: number): string => `${(at * 7) % 40}.5`;
  const bk = range(40).map((at) => `weight(t${at},${weight(at)}).`);
  const exs = range(40).map((at) => `${Number(weight(at)) > 25 ? "pos" : "neg"}(heavy(t${at})).`);
  const files = { bk: `${bk.join("\n")} light(W) :- W < 10.`, exs: exs.join("\n") };
  expect((await learn(files, { dialect: "prolog" })).program).toBe("heavy(A) :- weight(A, B), B >= 25.\n");
});

it("says when the examples and the facts share no constant, or the majority class does as well", async () => {
  const exs = "pos(f(a)). pos(f(b)). neg(f(c)). neg(f(d)).";
  expect((await learn({ bk: 'p("a"). p("b").', exs })).warnings).toEqual([
    expect.stringContaining("no constant of the examples occurs"),
  ]);
  expect((await learn({ bk: "p(a). p(b). p(e).", exs, test: "neg(f(e)). neg(f(g))." })).warnings).toEqual([
    "The accuracy, 0.500, is no better than that of the majority class, 1.000.",
  ]);
});

it("does not learn random labels by heart", async () => {
  const { rules, train } = await learn(crates({ size: 60, noise: 0.5 }));
  expect(rules).toBeLessThanOrEqual(1);
  expect(train.accuracy).toBeLessThan(0.7);
});

it("returns the best rules so far at the time limit", async () => {
  const { task } = await readTask(folderOf(crates({ noise: 0.1 })));
  const now = performance.now;
  let looks = 0;
  // A clock that advances with the work makes the moment of stopping the same on any machine.
  performance.now = () => looks++;
  try {
    const result = await createRelationalLearner().learn(task, { timeLimitMs: 60 });
    expect(result.stopReason).toBe("time-limit");
    expect(result.rules.length).toBeGreaterThan(0);
    expect(result.warnings).toEqual(["Stopped at the time limit, with the best rules so far."]);
    expect(looks).toBe(61);
  } finally {
    performance.now = now;
  }
});

describeWithData("the reference tasks", () => {
  it.each([
    ["relational-made/ancestor", 3],
    ["relational-made/flies", 4],
    ["relational/trains4", 22],
    ["relational/zendo2", 12],
    ["relational/iggp-rps-next-score", 9],
  ])("learns %s exactly", async (name, literals) => {
    const folder = dataPath(name);
    const result = await learnTask({ folder, test: join(folder, "test.pl") });
    expect(result).toMatchObject({ accuracy: 1, train: { accuracy: 1 }, literals });
  });
});
