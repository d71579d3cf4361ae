import { createRandom, InputError, textOf } from "@explorer/core";
import { consequences } from "@explorer/core/conformance";
import { createExceptionLearner } from "@explorer/exceptions";
import { createSolver, parseProgram } from "@explorer/logic";
import { dataPath, describeWithData } from "@explorer/test-config";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import {
  type Cell,
  createFoldBackend,
  describeTableRules,
  formatTableRules,
  learnTable,
  parseTable,
  predictTable,
  readTable,
  type Table,
  type TableOptions,
  tableFacts,
  tableFromRows,
} from "../index.js";

const clingo = createSolver("clingo");
afterAll(() => clingo.close());

function learn(names: string[], rows: Cell[][], options: Partial<TableOptions> = {}) {
  const train = parseTable([[...names, "label"], ...rows].join("\n"));
  return learnTable({ train, target: "label", ...options });
}

const times = <T>(length: number, make: (row: number) => T): T[] =>
  Array.from({ length }, (_, row) => make(row));
const readings = (program: string) =>
  describeTableRules(program).rules.map((rule) => `${rule.class}: ${rule.reading}`);

async function classesInClingo(program: string, table: Table): Promise<string[]> {
  const model = await (await clingo.load(program + tableFacts(program, table))).solve([]);
  return model
    .filter(({ predicate }) => predicate === "label")
    .map(({ args }) => args.map(textOf))
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, name]) => name as string);
}

function classesInReference(program: string, table: Table): string[] {
  const rulesOf = (text: string) =>
    parseProgram(text).flatMap((one) => (one.kind === "rule" ? one.rule : []));
  const rules = rulesOf(program);
  return tableFacts(program, table)
    .split("\n")
    .flatMap((row) => [
      ...consequences(
        rules,
        rulesOf(row).map(({ head }) => head),
      ).values(),
    ])
    .flatMap(({ predicate, args }) => (predicate === "label" ? args.slice(1).map(textOf) : []));
}

function noisyRows(seed: number): Cell[][] {
  const random = createRandom(seed);
  return times(200, () => {
    const [size, colour] = [(random.int(400) - 200) / 8, random.pick(["Red", "dark blue", "7", "?"])];
    const label =
      size > 10 ? "Big one" : colour === "Red" && size > -15 ? "2" : colour === "?" ? "-" : "rest";
    return [random.pick([...times(8, () => size), "NA", "lots"]), colour, random.int(20) ? label : "rest"];
  });
}

const WINES = times(30, (row) => [
  [1.25, 3.5, 3.78][row % 3],
  row % 2 ? "dark red" : "pale",
  row % 3 < 2 ? "light" : row % 2 ? "heavy" : "odd",
]);

it("learns every class, and reads the rules in the table's units", async () => {
  const { program, accuracy } = await learn(["colour_intensity", "hue"], WINES);
  expect(accuracy).toBe(1);
  expect(readings(program)).toEqual([
    "heavy: colour intensity > 3.64 and hue is dark red",
    "odd: colour intensity > 3.64",
    "light: no other rule applies",
  ]);
  expect(formatTableRules(program)).toContain(
    "2. label is odd if colour intensity > 3.64  (right for 5 of 5",
  );
  const fresh = tableFromRows(
    ["hue", "colour_intensity"],
    [
      ["pale", 3.641],
      ["pale", 3.64],
      [null, null],
    ],
  );
  expect(predictTable(program, fresh, { explain: true })).toMatchObject({
    classes: ["odd", "light", "light"],
    reasons: [
      "colour intensity > 3.64 [colour intensity = 3.641]",
      expect.any(String),
      expect.stringContaining("hue is missing"),
    ],
  });
});

it.each([
  ["its own search", {}],
  ["a back end", { backend: createFoldBackend(), exceptions: createExceptionLearner() }],
])("with %s, predicts as clingo and the reference do, whatever the order of the rows", async (_, options) => {
  for (let seed = 0; seed < 5; seed++) {
    const { program, accuracy } = await learn(["size", "colour"], noisyRows(seed), options);
    expect(accuracy).toBeGreaterThan(0.8);
    const fresh = tableFromRows(["size", "colour", "label"], noisyRows(seed + 100));
    expect(predictTable(program, fresh).classes).toEqual(await classesInClingo(program, fresh));
    expect(predictTable(program, fresh).classes).toEqual(classesInReference(program, fresh));
    expect((await learn(["size", "colour"], noisyRows(seed).toReversed(), options)).program).toBe(program);
  }
});

it("counts with bitsets, for each rule, the training rows that prediction gives it", async () => {
  const { program } = await learn(["size", "colour"], noisyRows(1));
  const { rules } = predictTable(program, tableFromRows(["size", "colour", "label"], noisyRows(1)));
  for (const [place, { counts }] of describeTableRules(program).rules.entries())
    expect(counts.reduce((sum, { rows }) => sum + rows, 0)).toBe(
      rules.filter((rule) => rule === place).length,
    );
});

it("scores a test table, with a class that training lacks", async () => {
  const test = parseTable("a,label\nx,yes\nx,yes\nx,no\nz,NO\nz,maybe\nz,NA\n");
  const { scores, warnings } = await learn(
    ["a"],
    [
      ["x", "yes"],
      ["z", "no"],
    ],
    { test },
  );
  expect(scores).toEqual({
    accuracy: 3 / 5,
    classes: ["no", "yes", "maybe"],
    precision: [1 / 2, 2 / 3, null],
    recall: [1 / 2, 1, 0],
    confusion: [
      [1, 1, 0],
      [0, 2, 0],
      [1, 0, 0],
    ],
  });
  expect(warnings.join()).toContain('no training row has the "label" "maybe"');
});

it("cross-validates on rows that the rules have not seen", async () => {
  const rows = times(20, (row) => [`name ${row}`, row < 5 ? "yes" : "no"]);
  const result = await learn(["who"], rows, { folds: 5, keep: ["who"], positive: "yes" });
  expect(result).toMatchObject({ trainAccuracy: 1, accuracy: 0.75 });
  expect(result.crossValidation?.folds.map(({ accuracy }) => accuracy)).toEqual(times(5, () => 0.75));
  await expect(learn(["who"], rows, { folds: 21 })).rejects.toThrow("from 2 to 20");
});

it("learns the same from any rising numbers, whatever their range or precision", async () => {
  const numbers = fc.uniqueArray(fc.double({ noNaN: true, noDefaultInfinity: true }), {
    minLength: 9,
    maxLength: 9,
    comparator: "IsStrictlyEqual",
  });
  const check = async (values: number[]) => {
    const rows = values
      .toSorted((a, b) => a - b)
      .map((value, rank) => [value, rank >= 3 && rank < 6 ? "yes" : "no"]);
    expect(await learn(["x"], rows, { positive: "yes" })).toMatchObject({ accuracy: 1, literals: 2 });
  };
  await fc.assert(fc.asyncProperty(numbers, check), { seed: 1, numRuns: 150 });
  await check(times(9, (rank) => 1 + rank * Number.EPSILON));
  await check(times(9, (rank) => 1_700_000_000_000 + rank));
  await check([...times(8, (rank) => rank / 1000), 9_999_999_999]);
});

it.each(["", "NA", "n/a", "NaN", "null", "None", "-", "#N/A"])(
  "takes %j for a missing value",
  async (gap) => {
    const rows = times(60, (row) => (row < 40 ? [gap, "gone"] : [row + 0.5, row < 48 ? "low" : "high"]));
    const { program, warnings } = await learn(["dose"], rows);
    expect([readings(program), warnings]).toEqual([
      ["low: dose <= 48", "high: dose is not missing", "gone: no other rule applies"],
      [],
    ]);
    expect(readings((await learn(["dose"], rows, { positive: "gone" })).program)[0]).toBe(
      "gone: dose is missing",
    );
    const answers = await learn(
      ["a"],
      [
        ["x", "yes"],
        ["z", "no"],
        ["x", gap],
      ],
    );
    expect(answers.scores.classes).toEqual(["no", "yes"]);
    expect(answers.warnings.join()).toContain("1 of 3 rows");
  },
);

it.each([
  ["when asked", "Europe", ["label"]],
  ["among codes of two letters", "EU", []],
])("keeps NA as a class %s", async (_, other, keep) => {
  const rows = [
    ["x", "NA"],
    ["z", other],
  ];
  expect((await learn(["a"], rows, { keep })).scores.classes).toEqual([other, "NA"]);
});

it.each([
  ["who", (row: number) => `p${row}`],
  ["patientId", (row: number) => 7 * row],
  ["x", (row: number) => row + 1],
  ["Record", (row: number) => row],
])("leaves out %s, which only tells the rows apart, unless it is kept", async (name, cell) => {
  const rows = times(30, (row) => [cell(row), "same", row < 10 ? "yes" : "no"]);
  const left = await learn([name, "b"], rows, { positive: "yes" });
  expect(left.rules).toBe(0);
  expect(left.warnings[0]).toMatch(new RegExp(`"${name}".*left out; --keep`));
  expect((await learn([name, "b"], rows, { positive: "yes", keep: [name] })).accuracy).toBe(1);
});

/** As release 0.1.0 wrote it. There, `NA` among numbers is text. */
const FIRST_VERSION = `% Rules for the rows whose "label" is "yes".
% table-encoding-v1
% column {"name":"dose","predicate":"dose","decimals":2,"values":["NA"]}

label(X, yes) :- dose(X, N1), N1 > 364.
label(X, yes) :- cell(X, dose, "NA").

#show label/2.
`;

it("keeps the meaning of rules in the first version of the encoding", () => {
  const table = parseTable("dose,b\n3.64,x\n3.65,x\nNA,x\n,x\n");
  expect(predictTable(FIRST_VERSION, table).classes).toEqual(["not yes", "yes", "yes", "not yes"]);
  expect(readings(FIRST_VERSION).slice(0, 2)).toEqual(["yes: dose > 3.64", "yes: dose is NA"]);
});

it("follows edits to a program, or gives its own error", async () => {
  const { program } = await learn(["a", "b"], WINES);
  const table = tableFromRows(["a", "b", "label"], WINES);
  const edited = program.replace(/choice\(X, 1,/, "choice(X, 9,").replace("choice(X, 3,", "choice(X, 10,");
  expect(predictTable(edited, table).classes).toEqual(await classesInClingo(edited, table));
  expect(() => predictTable(`${program}:- row(1).`, table)).toThrow("Run the program in clingo");
  const places = fc.integer({ min: program.indexOf("% table-encoding"), max: program.length });
  const survives = fc.property(places, fc.nat(8), fc.string({ maxLength: 3 }), (at, cut, added) => {
    try {
      const damaged = program.slice(0, at) + added + program.slice(at + cut);
      return predictTable(damaged, table, { explain: true }).classes.length === table.rowCount;
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 300 });
});

describeWithData("on the reference tables", () => {
  it("is as accurate as FOLD-RM, with at most 70% of its literals", async () => {
    let [mean, literals] = [0, 0];
    for (const name of ["nursery", "page_blocks", "pendigits", "wine"]) {
      const read = (part: string) => readTable(dataPath("tables-multiclass", name, `${part}.csv`));
      const result = await learnTable({ train: read("train"), test: read("test"), target: "label" });
      mean += result.accuracy / 4;
      literals += result.literals;
    }
    expect(mean).toBeGreaterThanOrEqual(0.957);
    expect(literals).toBeLessThanOrEqual(0.7 * 549);
  });
});
