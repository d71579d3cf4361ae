import { expect, it } from "vitest";
import { userFolder } from "./testing/cli.js";

const { write, read, run, succeed, json } = userFolder();

write("family/bk.pl", "parent(ann,bob). parent(bob,cy). parent(bob,di). parent(cy,ed). parent(di,flo).\n");
write(
  "family/exs.pl",
  `pos(grand(ann,cy)). pos(grand(ann,di)). pos(grand(bob,ed)).
   neg(grand(ann,bob)). neg(grand(ann,ed)). neg(grand(bob,cy)). neg(grand(cy,ed)).`,
);
write("family/bias.pl", "head_pred(grand,2).\nbody_pred(parent,2).\nenable_pi.\n");
write("test.pl", "pos(grand(bob,flo)). pos(grand(flo,ann)).");

it("prints the rules alone, and warns of what it ignores", async () => {
  const { stdout, stderr } = await run("learn family");
  expect(stdout).toBe("grand(A, B) :- parent(A, C), parent(C, B).\n");
  expect(stderr).toContain("bias.pl:3: ignored `enable_pi.`");
});

it("scores a test file", async () => {
  expect(await json("learn family --test test.pl")).toEqual({
    accuracy: 0.5,
    rules: 1,
    literals: 2,
    fit_ms: expect.any(Number),
  });
});

const cups = Array.from({ length: 30 }, (_, at) => at);
const sweet = (own: number[], positive: boolean): string =>
  own.flatMap((at) => (at >= 10 === positive ? `sweet(c${at}).\n` : [])).join("");
write("tea.b", ":- modeh(1, sweet(+cup)).\n:- modeb(1, sugar(+cup, -grams)).\n:- [sugar].\n");
write("sugar.pl", cups.map((at) => `sugar(c${at}, ${at < 10 ? at : at + 10}.5).\n`).join(""));
for (const [stem, own] of [
  ["tea", cups],
  ...[0, 1, 2].map((fold) => [`folds/tea${fold}`, cups.filter((at) => at % 3 === fold)] as const),
] as const) {
  write(`${stem}.f`, sweet(own, true));
  write(`${stem}.n`, sweet(own, false));
}

it("reads Aleph's files, and cross-validates with the majority class beside the accuracy", async () => {
  const { stdout, stderr } = await run("learn tea.b --folds 5 --dialect prolog");
  expect(stdout).toBe("sweet(A) :- sugar(A, B), B >= 15.\n");
  expect(stderr).toContain(
    "1.000 in 5-fold cross-validation (1.000 to 1.000). The majority class has 0.667.",
  );
  expect(await json("learn tea.b --folds folds")).toMatchObject({
    accuracy: 1,
    majority: 20 / 30,
    cross_validation: { folds: { length: 3 } },
  });
});

it("takes a learner from a module", async () => {
  write(
    "mine.mjs",
    `export default { interfaceVersion: "relational-learner-v1", name: "mine",
      learn: ({ positives }) => ({ rules: positives.map((head) => ({ head, body: [] })), stopReason: "complete", warnings: [] }) };`,
  );
  expect(await succeed("learn family --ilp ./mine.mjs")).toContain("grand(bob, ed).\n");
});

it.each([
  ["learn family --target label", "--target is not for a relational task"],
  ["learn family --ilp fold", "cannot read a relational task"],
  ["learn rows.csv --dialect prolog", "--dialect is for a relational task"],
  ["learn rows.csv --folds family", "A folder of folds is for a relational task"],
  ["learn family --folds nowhere", "Cannot read the folds in nowhere"],
  ["learn family --folds 9", "The 7 examples cannot be split into 9 folds"],
  ["learn tea.b --out tea.n", "tea.n"],
  ["learn family --out family/bk.pl", "family/bk.pl"],
])("refuses %s", async (line, message) => {
  const { code, stderr } = await run(line);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(read("family/bk.pl")).toContain("parent(ann,bob).");
});
