import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { userFolder } from "./testing/cli.js";

const { path, read, write, run, succeed, json } = userFolder();

const rows = Array.from({ length: 30 }, (_, row) => ["-1,5;-;low", "2,5;€;high", "2,5;-;=odd()"][row % 3]);
const TABLE = `size;coin;label\n${rows.join("\n")}\n`;

it("learns every class, shows the rules and predicts with them", async () => {
  writeFileSync(path("wide.txt"), `\uFEFF${TABLE}`, "utf16le");
  expect(await json("learn wide.txt --target label --folds 5 --out rules.lp")).toMatchObject({
    accuracy: 1,
    classes: ["=odd()", "high", "low"],
    precision: [1, 1, 1],
    recall: [1, 1, 1],
    confusion: [
      [10, 0, 0],
      [0, 10, 0],
      [0, 0, 10],
    ],
    cross_validation: { folds: { length: 5 } },
  });
  expect(await succeed("rules rules.lp")).toMatch(/label is =odd\(\) if .*size > 0\.5/);

  write("new.csv", "who;Size;coin\nann;-3,25;?\n@bob;7;-\n");
  await succeed("predict rules.lp new.csv --explain --out classes.csv");
  expect(read("classes.csv").split("\n")).toEqual([
    "who;Size;coin;predicted;rule;reason",
    "ann;-3,25;?;low;3;no other rule applies [coin is missing, size = -3,25]",
    expect.stringMatching(/^'@bob;7;-;'=odd\(\);1;.*size = 7/),
    "",
  ]);

  // In windows-1252, byte 128 is the euro sign.
  writeFileSync(path("old.csv"), TABLE.replaceAll("€", "\x80"), "latin1");
  expect((await run("predict rules.lp old.csv")).stderr).toContain("--encoding");
  expect(await json("predict rules.lp old.csv --encoding windows-1252")).toMatchObject({ accuracy: 1 });
  expect(await succeed("predict rules.lp old.csv --encoding windows-1252")).toContain("2,5;€;high;high");
});

it("leaves out columns, and predicts a table of one column", async () => {
  write("plain.csv", TABLE);
  await succeed("learn plain.csv --target label --positive low --ignore coin --out low.lp");
  write("sizes.csv", "size\n-2\n3\n");
  expect(await succeed("predict low.lp sizes.csv")).toBe("size,predicted\n-2,low\n3,not low\n");
});
