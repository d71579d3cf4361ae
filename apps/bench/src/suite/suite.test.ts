import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, LimitError } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import fc from "fast-check";
import { expect, it } from "vitest";
import { TINY_LEVEL, TINY_SUITE, writeSuite } from "../testing/cli.js";
import { findSuite, SUITE_NAMES } from "./built-in.js";
import { readSuite } from "./suite.js";

it("has the built-in suites, with their splits", () => {
  const splits = SUITE_NAMES.map((name) => [name, Object.keys(findSuite(name).levels[0]?.splits ?? {})]);
  expect(Object.fromEntries(splits)).toEqual({
    quick: ["in", "out"],
    generated: ["in", "out"],
    "twc-paper": ["in", "out"],
    "twc-released": ["valid", "test"],
    cooking: ["test"],
    quests: ["test"],
    puzzles: ["test"],
    skills: ["test"],
    wild: ["test"],
    "wild-cards": ["test"],
    parsers: ["test"],
    express: ["test"],
    alfworld: ["valid_unseen"],
    scienceworld: ["test"],
    "scienceworld-all": ["test"],
  });
  expect(() => findSuite("twc")).toThrow(/"twc" is neither a suite nor a file.*twc-paper/);
});

it("reads a file from Windows, with names in any case, as it reads a clean one", () => {
  const path = writeSuite(scratchFolder());
  const clean = readSuite(path);
  const typed = { ...TINY_SUITE, agents: ["No-Rules", " default", "INFORMED"] };
  writeFileSync(path, `\uFEFF${JSON.stringify(typed, null, "\t").replaceAll("\n", "\r\n")}\r\n\r\n`);
  expect(readSuite(path)).toEqual(clean);
});

it.each([
  [{ format: 2 }, /at format: this release reads suite format 1/],
  [{ agents: ["best"] }, /at agents\.0: "best" is neither .* no-rules/],
  [{ episode: 5 }, /Unrecognized key: "episode"/],
  [{ seeds: 51 }, /at seeds/],
  [{ levels: [TINY_LEVEL, TINY_LEVEL] }, /at levels: two of them have the same name/],
  [{ levels: [{ ...TINY_LEVEL, splits: {} }] }, /needs at least one split/],
  [{ levels: [{ ...TINY_LEVEL, name: "a,b" }] }, /no comma/],
  [{ levels: [{ ...TINY_LEVEL, train: 5 }] }, /at levels\.0\.train\.0: expected a path/],
  [
    { levels: [{ ...TINY_LEVEL, train: { ...TINY_LEVEL.train, level: "huge" } }] },
    /at levels\.0\.train\.0\.level: .*"easy"/,
  ],
])("names what is wrong with %j", (changes, message) => {
  expect(() => readSuite(writeSuite(scratchFolder(), changes))).toThrow(message);
});

it("refuses a file past the size limit", () => {
  const path = writeSuite(scratchFolder(), { description: "x".repeat(2 ** 20) });
  expect(() => readSuite(path)).toThrow(LimitError);
});

it("gives a suite or its own error for a damaged file", () => {
  const path = join(scratchFolder(), "suite.json");
  const text = JSON.stringify(TINY_SUITE);
  const values = [...text.matchAll(/"[\w-]+"(?!:)|\d+/g)].map(({ index, 0: value }) => [index, value.length]);
  const anywhere = fc.tuple(fc.nat(text.length), fc.nat(12));
  fc.assert(
    fc.property(
      fc.oneof(anywhere, fc.constantFrom(...values)),
      fc.oneof(fc.string(), fc.json()),
      ([at = 0, cut = 0], added) => {
        writeFileSync(path, text.slice(0, at) + added + text.slice(at + cut));
        try {
          return readSuite(path).levels.length > 0;
        } catch (error) {
          return error instanceof InputError;
        }
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});
