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

it.each([
  ["a source line", `${CLEAN}\nSource: survey, 2024\n`, "from line 6 on"],
  ["a padded note", `${CLEAN}All figures are rough,,\nand may change,,\n`, "from line 5 on"],
  ["a row count", `${CLEAN}(3 rows)\n`, "from line 5 on"],
  ["totals", `${CLEAN}Total,2,1\n`, "from line 5 on"],
  ["short rows", CLEAN.replace("label", "label,note"), "3 of 3 rows have fewer cells"],
  ["R's row numbers", CLEAN.replace(/\n(?=.)/g, (_, at) => `\n"${at}",`), "read as its name"],
])("reads a table with %s, and says so", (_, text, warning) => {
  expect(contents(text)).toMatchObject(contents(CLEAN));
  expect(parseTable(text).warnings.join()).toContain(warning);
});

it("takes R's named rows of words for rows, and not for a header", () => {
  expect(contents("a,b\nann,red,yes\nbob,red,no\ncy,blue,yes\n").a).toEqual(["red", "red", "blue"]);
});

it.each(["name,size\nann,1\nbob smith,\n", "a,b,c\nx,1,y\nx,,\n", "a,b,c\n1,2,3\n4\n"])(
  "keeps the sparse last row of %j",
  (text) => expect(parseTable(text).rowCount).toBe(2),
);

it("tells columns of one name apart", () => {
  const text = "a,a,a_2\n1,2,3\n";
  expect(contents(text)).toEqual({ a: [1], a_3: [2], a_2: [3] });
  expect(parseTable(text).warnings.join()).toContain('column 2 is called "a_3"');
});

it("says when numbers have more digits than it can tell apart", () => {
  expect(parseTable("a,b\n1700000000000000001,x\n1700000000000000002,x").warnings.join()).toContain(
    "16 digits",
  );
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
