import { InputError, LimitError } from "@explorer/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseTable } from "./table.js";

const CLEAN = "size,colour,label\n1.5,dark red,yes\n,blue,no\n1200.25,?,no\n";

function contents(text: string): Record<string, unknown[]> {
  const columns = parseTable(text).columns.map(({ name, kind, values, numbers, cells }) => [
    name,
    [...cells].map((cell) => (kind === "number" ? numbers[cell] : null) ?? values[cell] ?? null),
  ]);
  return Object.fromEntries(columns);
}

it.each([
  ["nothing unusual", CLEAN],
  ["a byte-order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["semicolons and decimal commas", CLEAN.replaceAll(",", ";").replaceAll(".", ",")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["padded cells", CLEAN.replaceAll(",", " ,  ")],
  ["padded quotes", CLEAN.replace("dark red", ' " dark red" ')],
  ["empty rows", CLEAN.replaceAll("\n", "\n\n,,\n  \n")],
  ["a title", `Survey, 2024\n\n${CLEAN}`],
  ["a padded title", `Survey,,\nExported,today,\n${CLEAN}`],
  ["a sep line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["a separator at each line's end", CLEAN.replaceAll("\n", ",\n")],
  ["unnamed row numbers", CLEAN.replace(/^(?=.)/gm, "7,").slice(1)],
  ["thousands marks", CLEAN.replace("1200.25", '"1,200.25"')],
  ["the header again", CLEAN.replace(",blue", "size,colour,label\n,blue")],
])("reads a table with %s", (_, text) => {
  expect(contents(text)).toEqual({
    size: [1.5, null, 1200.25],
    colour: ["dark red", "blue", null],
    label: ["yes", "no", "no"],
  });
});

it("merges words that differ in case, keeps short codes apart, and says so", () => {
  const text = "a,b\nRed,Aa\nred,aa\nred,AA\n";
  expect(contents(text)).toEqual({ a: ["red", "red", "red"], b: ["Aa", "aa", "AA"] });
  expect(parseTable(text).warnings).toEqual([
    expect.stringContaining("the same value"),
    expect.stringContaining("different values"),
  ]);
});

it("keeps a column of numbers with a stray word, and names the line", () => {
  const text = "a,b\n1,x\nlots,x\n3,x\n";
  expect(contents(text).a).toEqual([1, "lots", 3]);
  expect(parseTable(text).warnings.join()).toContain('"lots" on line 3');
});

it.each([
  ["", "is empty"],
  ["a\n1\n", "only one column"],
  ["a,b\n", "no rows"],
  ["a,a\n1,2\n", 'two columns "a"'],
  ["a,b\n1,2\n1,2\n1,5,2\n", "table:4 has 3 cells"],
  ["a,b\n1,5,2\n1,5,2\n", "table:2 has 3 cells"],
  ['a,b\n1,"2\n', "not valid CSV"],
  ["a;b\n1.234;x\n", '"1.234" on line 2 may have decimals'],
  ["a;b\n1.5;x\n1,5;x\n", "both decimal marks"],
])("names what is wrong with %j", (text, message) => {
  expect(() => parseTable(text)).toThrow(message);
});

it("refuses a table that is too wide or too long", () => {
  expect(() => parseTable("a,b\n".repeat(500_001))).toThrow(LimitError);
  expect(() => parseTable("a,".repeat(3000))).toThrow(LimitError);
});

it("gives a table or its own error for damaged text", () => {
  const edits = fc.array(
    fc.tuple(fc.nat(60), fc.nat(6), fc.constantFrom(...'",;\t\n\r\0?.é1', "", "1e", '""')),
  );
  const survives = fc.property(edits, (changes) => {
    const text = changes.reduce(
      (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
      CLEAN,
    );
    try {
      const { columns, rowCount } = parseTable(text);
      return columns.every(({ cells }) => cells.length === rowCount);
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 500 });
});
