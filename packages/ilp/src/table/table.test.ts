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
  ["empty lines", CLEAN.replaceAll("\n", "\n\n  \n")],
  ["empty rows around it", `,,\n${CLEAN},,\n,,\n`],
  ["two carriage returns", CLEAN.replaceAll("\n", "\r\r\n")],
  ["a title", `Survey, 2024\n\n${CLEAN}`],
  ["a padded title", `Survey,,\nExported,today,\n${CLEAN}`],
  ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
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
  ["units", CLEAN.replace("label", "label\ncm,,"), "line 2 is read as the columns' units"],
  ["a unit beside a name", CLEAN.replace("label", "label\nkg,shade,"), "units"],
  ["units in brackets", CLEAN.replace("label", "label\n[m2],(name),-"), "units"],
  ["short rows", CLEAN.replace("label", "label,note"), "3 of 3 rows have fewer cells"],
  ["R's row numbers", CLEAN.replace(/\n(?=.)/g, (_, at) => `\n"${at}",`), "read as its name"],
])("reads a table with %s, and says so", (_, text, warning) => {
  expect(contents(text)).toMatchObject(contents(CLEAN));
  expect(parseTable(text).warnings.join()).toContain(warning);
});

it("takes R's named rows of words for rows, and not for a header", () => {
  expect(contents("a,b\nann,red,yes\nbob,red,no\ncy,blue,yes\n").a).toEqual(["red", "red", "blue"]);
});

it.each([
  "name,size\nann,1\nbob smith,\n",
  "a,b,c\nx,1,y\nx,,\n",
  "a,b,c\n1,2,3\n4\n",
  "a,b,c\nx,1,y\nnew one,,\n",
])("keeps the sparse last row of %j", (text) => expect(parseTable(text).rowCount).toBe(2));

it.each(["n,who\nlots,ann\n2,bob\n3,cy\n", "n,b\n<5,\n7,x\n9,x\n", "n,m,b\nlow,low,x\n7,1,x\n9,2,y\n"])(
  "takes the first row of %j for data, and not for units",
  (text) => expect(parseTable(text).rowCount).toBe(3),
);

it.each([
  ["n,b\n1,x\n,\n\n3,x\n", [1, null, 3]],
  ["n,b\n,\n1,x\n,\n", [null, 1, null]],
  ['n\n1\n""\n3\n""\n""\n\n', [1, null, 3, null, null]],
  ["n\r\n1\r\n\r\n \r\n3\r\n\r\n", [1, null, null, 3]],
  ["n\n0,5\n\n1,5\n", [0.5, null, 1.5]],
])("keeps each row of missing cells of %j in its place", (text, cells) => {
  expect(contents(text).n).toEqual(cells);
});

it.each([
  ['n,w\n2.750,"0,5"\n980,"1,25"\n', [2750, 980]],
  ['n,w\n2.750,"1,2"\n980,"1,2,3"\n', [2.75, 980]],
  ['n,w\n"2,750",0.5\n980,1\n', [2750, 980]],
  ['n,w\n"$2,750.50",a\n($3),a\n-$4,a\n5,a\n', [2750.5, -3, -4, 5]],
  ["n;w\n1.200,5 €;a\n3 €;a\n", [1200.5, 3]],
  ["n,w\n5%,a\n7.5 %,a\n0.2,a\n", [5, 7.5, "0.2"]],
  ["n,w\n1 year,a\n2 years,a\n3 years,a\n9years,a\n", [1, 2, 3, 9]],
  ["n,w\n2D,a\n3D,a\n", ["2D", "3D"]],
])("reads the numbers of %j", (text, cells) => {
  expect(contents(text).n).toEqual(cells);
});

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

it("merges words that differ in a full stop or in the width of their letters", () => {
  expect(contents("a,b\nred.,x\nred,x\nred,x\nｒｅｄ,x\n").a).toEqual(Array(4).fill("red"));
});

it("keeps a column of numbers with a stray word, and names the line", () => {
  const text = "a,b\n1,x\nlots,x\n3,x\n";
  expect(contents(text).a).toEqual([1, "lots", 3]);
  expect(parseTable(text).warnings.join()).toContain('"lots" on line 3');
});

it.each([
  ["", "is empty"],
  ["a,b\n", "no rows"],
  ["a,b\n1,2\n1,2\n1,5,2\n", "table:4 has 3 cells"],
  ["a,b\n1,5,2\n1,5,2\n", "table:2 has 3 cells"],
  ['a,b\n1,"2\n', "not valid CSV"],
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
