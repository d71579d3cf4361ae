import { createRandom, formatTerm, type IlpBackend, InputError } from "@explorer/core";
import { createExceptionLearner } from "@explorer/exceptions";
import { createSolver, parseRules } from "@explorer/logic";
import { dataPath, describeWithData } from "@explorer/test-config";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import {
  createFoldBackend,
  learnTable,
  parseTable,
  readTable,
  type Table,
  type TableOptions,
  tableFacts,
} from "../index.js";

const parts = { backend: createFoldBackend(), exceptions: createExceptionLearner(), target: "label" };
const clingo = createSolver("clingo");
afterAll(() => clingo.close());

function learn(text: string, options: Partial<TableOptions> = {}) {
  return learnTable({ ...parts, train: parseTable(text), positive: "yes", ...options });
}

function rulesOf(program: string): string[] {
  return program.split("\n").filter((line) => line.includes(":-") && !line.startsWith("%"));
}

/** The rows for which clingo derives the goal. */
async function runInClingo(program: string, table: Table): Promise<number[]> {
  const model = await (await clingo.load(program + tableFacts(program, table))).solve([]);
  const goal = /^#show (\w+)/m.exec(program)?.[1];
  const rows = (model ?? [])
    .filter(({ predicate }) => predicate === goal)
    .flatMap(({ args }) => args.slice(0, 1));
  return rows.map((row) => Number(formatTerm(row))).sort((a, b) => a - b);
}

const BIRDS = `animal,kind,label\n${["bird,robin,yes", "bird,crow,yes", "bird,?,yes", "bird,owl,yes", "bird,penguin,no", "cat,?,no", "dog,?,no", "cow,?,no"].join("\n")}`;

it("learns a default with its exception from a handful of rows", async () => {
  const result = await learn(BIRDS);
  expect(rulesOf(result.program)).toEqual([
    "label(X, yes) :- animal(X, bird), not ab1(X).",
    "ab1(X) :- kind(X, penguin).",
  ]);
  expect(result).toMatchObject({ accuracy: 1, rules: 2, literals: 2, uncovered: [], warnings: [] });
});

it("forgives case and padding in names and values, in the test table too", async () => {
  const test = parseTable("LABEL,A\nYES,Y\nNO,N\n");
  const result = await learn("a,label\ny,yes\nn,no\n", { test, target: " Label", positive: "Yes " });
  expect(result.accuracy).toBe(1);
  expect(await runInClingo(result.program, test)).toEqual([1]);
});

it("keeps codes apart that training told apart", async () => {
  const { program } = await learn("gene,label\naa,yes\nAa,no\nAA,no\n");
  expect(await runInClingo(program, parseTable("gene,id\nAa,1\naa,2\n"))).toEqual([2]);
});

it("reports uncovered rows, and leaves out those without a class", async () => {
  const result = await learn("a,label\nx,?\nx,yes\nx,yes\nx,yes\nz,no\nz,no\nz,no\nz,yes\n");
  expect(result).toMatchObject({ uncovered: [8], trainAccuracy: 6 / 7 });
  expect(result.warnings.join()).toContain("1 of 8 rows");
});

it("says why it learned nothing, also from pure noise", async () => {
  expect((await learn("a,label\nx,yes\nx,no\n")).warnings.join()).toContain("more positives than negatives");
  const random = createRandom(1);
  const rows = Array.from(
    { length: 600 },
    () => `${random.int(50)},${random.int(50)},${random.int(5) ? "no" : "yes"}`,
  );
  const result = await learn(`a,b,label\n${rows.join("\n")}`);
  expect(result.rules).toBe(0);
  expect(result.warnings.join()).toContain("No rule for label(X, yes)");
});

it.each([
  [{ target: "class" }, 'no column "class"; its columns are "animal", "kind", "label"'],
  [{ positive: "true" }, 'it holds "yes", "no"'],
  [{ test: parseTable("animal,label\nbird,yes\n") }, 'no column "kind"'],
])("names what is wrong with the request", async (options, message) => {
  await expect(learn(BIRDS, options)).rejects.toThrow(message);
});

it("applies thresholds in clingo to finer, larger, missing and textual values", async () => {
  const test = parseTable("Dose (mg),label\n0.2,no\n0.2001,yes\n1e15,yes\n-1e15,no\n?,no\nlots,no\n");
  const result = await learn("Dose (mg),label\n-0.5,no\n0.1,no\n0.3,yes\n0.7,yes\n", { test });
  expect(rulesOf(result.program)).toEqual(['label(X, yes) :- number(X, "Dose (mg)", N1), N1 > 2.']);
  expect(result.accuracy).toBe(1);
  expect(await runInClingo(result.program, test)).toEqual([2, 3]);
});

it.each(["row", "not", "ab1", "cell", "Größe", 'x").\n:- row(X). %*', "\\"])(
  "keeps the name and value %j as text",
  async (text) => {
    const cell = `"${text.replaceAll('"', '""')}"`;
    const csv = `${cell},label\n${cell},${cell}\nother,no\n`;
    const { program } = await learn(csv, { positive: text });
    expect(await runInClingo(program, parseTable(csv))).toEqual([1]);
    const asTarget = await learn(csv, { target: text, positive: "other" });
    expect(await runInClingo(asTarget.program, parseTable(csv))).toEqual([2]);
  },
);

it("prunes and runs the helpers and comparisons of another back end", async () => {
  const rules = parseRules("label(X, yes) :- h(X), b(X, N2), N2 != 77. h(X) :- a(X, N1), b(X, N2), N1 < N2.");
  const backend: IlpBackend = {
    ...parts.backend,
    learn: () => ({ rules, stopReason: "complete", warnings: [] }),
  };
  const csv = "a,b,label\n1,2,yes\n2,1,no\n3,4,yes\n4,4,no\n";
  const { program } = await learn(csv, { backend });
  expect(rulesOf(program)).toEqual(["label(X, yes) :- ab1(X).", "ab1(X) :- a(X, N1), b(X, N2), N1 < N2."]);
  expect(await runInClingo(program, parseTable(csv))).toEqual([1, 3]);
});

it("predicts as clingo does, whatever the order of rows and columns", async () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = createRandom(seed);
    const rows = Array.from({ length: 150 }, () => {
      const [size, colour] = [(random.int(400) - 200) / 8, random.pick(["Red", "dark blue", "7", "?"])];
      const label = (size > -9 && (colour !== "Red" || size > 15)) !== (random.int(15) === 0);
      return [random.pick([size, size, size, size, size, "", "n/a"]), colour, label ? "yes" : "no"];
    });
    const csv = ["size,colour,label", ...rows].join("\n");
    const { program, trainAccuracy, rules } = await learn(csv);
    const derived = await runInClingo(program, parseTable(csv));
    const right = rows.filter((row, place) => (row[2] === "yes") === derived.includes(place + 1));
    expect(rules).toBeGreaterThan(0);
    expect(right.length / rows.length).toBe(trainAccuracy);
    const turned = ["label,colour,size", ...random.shuffle(rows).map((row) => row.toReversed())].join("\n");
    expect((await learn(turned)).program).toBe(program);
  }
});

it("gives facts or its own error for a damaged program", async () => {
  const { program } = await learn(BIRDS);
  const table = parseTable(BIRDS);
  expect(() => tableFacts("a.", table)).toThrow("table-encoding-v1");
  const places = fc.integer({ min: program.indexOf("% table-encoding"), max: program.length });
  const survives = fc.property(places, fc.nat(8), fc.string({ maxLength: 3 }), (at, cut, added) => {
    try {
      return tableFacts(program.slice(0, at) + added + program.slice(at + cut), table).startsWith("row(1).");
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 300 });
});

describeWithData("on the reference tables", () => {
  // The positive class, and the test accuracy of FOLD-R++, which uses 137 literals in all.
  const tables = [
    ["adult", "<=50K", 0.848],
    ["breastw", "malignant", 0.95],
    ["credit", "-", 0.891],
    ["krkp", "won", 0.988],
    ["mushroom", "p", 1],
    ["voting", "republican", 0.977],
  ] as const;

  it("is as accurate as FOLD-R++ with fewer literals", async () => {
    let [mean, literals] = [0, 0];
    for (const [name, positive, theirs] of tables) {
      const read = (part: string) => readTable(dataPath("tables", name, `${part}.csv`));
      const result = await learnTable({ ...parts, train: read("train"), test: read("test"), positive });
      expect(result.accuracy, name).toBeGreaterThanOrEqual(theirs - 0.03);
      mean += result.accuracy / tables.length;
      literals += result.literals;
    }
    expect(mean).toBeGreaterThanOrEqual(0.94);
    expect(literals).toBeLessThanOrEqual(137);
  });
});
