import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import {
  describeTableRules,
  learnTable,
  parseTable,
  predictFile,
  predictTable,
  tableFacts,
} from "../index.js";

const lines = (cells: string[]) => cells.map((cell) => `"${cell}"`);
const tableOf = (cells: string[]) => parseTable(["x", ...lines(cells)].join("\n"));

/** Learns that the cells `yes`, each twice, are one class, and the cells `no` another. */
async function learn(yes: string[], no: string[]): Promise<string> {
  const rows = [
    ...lines(yes).map((cell) => `${cell},yes`),
    ...lines([...no, ...no]).map((cell) => `${cell},no`),
  ];
  const train = parseTable(["x,label", ...rows, ...rows].join("\n"));
  const { program, accuracy } = await learnTable({ train, target: "label" });
  expect(accuracy).toBe(1);
  return program;
}

const SPRING = [
  ["2022-03-01", "2022-03-20"],
  ["2022-03-21", "2022-11-02"],
];

it.each([
  [["Yes"], ["No"], ["1", "0"]],
  [["1"], ["0"], ["TRUE", "FALSE"]],
  [["False"], ["True"], ["0.0", "1.0"]],
  [["t"], ["f"], ["WAHR", "FALSCH"]],
  [["Café noir"], ["tea"], ["cafe_noir", "TEA"]],
  [["7"], ["a", "b", "c"], ["7.0", "a"]],
  [[""], ["red", "blue"], ["NA", "red"]],
  [["null"], ["red", "blue"], ["", "red"]],
  [["NA"], ["EU", "AS"], ["NA", ""]],
  [...SPRING, ["20/03/2022", "21/03/2022"]],
  [...SPRING, ["3/2/2022", "3/21/2022"]],
  [...SPRING, ["2022-03-20 23:59:00", "21 Mar 2022"]],
  [...SPRING, ["19991231", "20300101"]],
  [["13/01/2022"], ["13/06/2022"], ["06/02/2022", "02/06/2022"]],
  [["2022-03-01 08:00"], ["2022-03-01 10:00"], ["2022-03-01T10:30:00+02:00", "1.3.2022 9:30"]],
  [["8:15", "9:45"], ["10:00"], ["09:00:00", "1:00 PM"]],
  [["5%", "9%"], ["12%"], ["7.5 %", "100%"]],
  [["5", "9"], ["1200"], ["$7.50", "$1,500.00"]],
  [["900,5"], ["1.100"], ["950", "1.050"]],
  [["0,5"], ["2,5"], ["1,125", "2,125"]],
])("learns %j against %j, and tells %j apart", async (yes, no, fresh) => {
  expect(predictTable(await learn(yes, no), tableOf(fresh))).toMatchObject({
    classes: ["yes", "no"],
    warnings: [],
  });
});

it("reads a threshold on dates as a date, and writes its days as facts", async () => {
  const program = await learn(...SPRING);
  expect(describeTableRules(program).rules[0]?.reading).toBe("x <= 2022-03-20");
  expect(tableFacts(program, tableOf(["3 January 1970"]))).toBe("row(1). x(1, 2).\n");
});

it.each([
  [["male"], ["female"], ["M", "F"], 'the column "x" has "M", "F", but in training it had "male", "female"'],
  [["yes"], ["no"], ["2", "1"], "but in training"],
  [...SPRING, ["44621"], "in training it had dates"],
  [...SPRING, ["02/03/2022"], '"02/03/2022" on line 2 may have its day or its month first'],
  [...SPRING, ["13/03/2022", "03/13/2022"], "both orders"],
  [...SPRING, ["1-Mar-55"], "either century"],
  [["5%"], ["12%"], ["0.07"], 'numbers in "%"'],
  [["900"], ["1500"], ["1.600"], '"1.600" may have decimals'],
  [["5"], ["12"], ["7 lb"], "numbers without a unit"],
])("learns %j against %j, and refuses %j", async (yes, no, fresh, message) => {
  const program = await learn(yes, no);
  expect(() => predictTable(program, tableOf(fresh))).toThrow(message);
  expect(() => tableFacts(program, tableOf(fresh))).toThrow(message);
});

it("names a new value, and takes no code for an answer", async () => {
  expect(predictTable(await learn(["y"], ["n", "g"]), tableOf(["t", "g"]))).toMatchObject({
    classes: ["no", "no"],
    warnings: ['table: the column "x" has "t", which training lacked.'],
  });
});

it.each([
  ["a\n1\n", "only one column"],
  ["a;b\n1.234;x\n", '"1.234" on line 2 may have decimals'],
  ["a,b\n850,x\n920,x\n1.040,y\n", '"1.040" on line 4 may have decimals'],
  ["a;b\n1.5;x\n1,5;x\n", "both decimal marks"],
  ["a,b\n01/02/2022,x\n01/03/2022,y\n", "day or its month first"],
])("does not learn from %j", async (text, message) => {
  await expect(learnTable({ train: parseTable(text), target: "b" })).rejects.toThrow(message);
});

it("is not stopped by an ambiguous column that it does not use", async () => {
  const train = parseTable("when,x,label\n01/02/2022,a,yes\n,,\n01/03/2022,b,no\n");
  const learned = await learnTable({ train, test: train, target: "label", ignore: ["when"] });
  expect(learned).toMatchObject({ accuracy: 1, warnings: [] });
});

it("scores a test table that spells its classes in another way", async () => {
  const [train, test] = ["a,TRUE\nb,FALSE", "a,1\nb,0"].map((rows) => parseTable(`x,label\n${rows}`));
  expect((await learnTable({ train, test, target: "label" })).accuracy).toBe(1);
});

it("keeps a look-alike of the positive class apart", async () => {
  const train = parseTable("x,gene\np,aa\nq,Aa\nr,AA\n");
  const { program } = await learnTable({ train, target: "gene", positive: "aa" });
  expect(predictTable(program, train).classes).toEqual(["aa", "not aa", "not aa"]);
});

it("writes a class beside each row of a file, and none for its units", async () => {
  const file = join(scratchFolder(), "new.csv");
  writeFileSync(file, "x,y\nkg,cm\n3,1\n,\n4,1\n");
  const { csv, warnings } = predictFile(await learn([""], ["3", "4"]), file);
  expect(csv).toBe("x,y,predicted\n3,1,no\n,,yes\n4,1,no\n");
  expect(warnings).toEqual([expect.stringContaining("units"), expect.stringContaining("first on line 4")]);
});
