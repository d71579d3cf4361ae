import { atom, constant, createRandom, InputError, LimitError, variable } from "@explorer/core";
import { afterAll, describe, expect, it } from "vitest";
import { createClingo, formatComment, formatRule, parseAtom, parseProgram, parseRules } from "./index.js";
import { FULL_ASP, randomProgram } from "./testing/programs.js";

const clingo = createClingo();
afterAll(() => clingo.close());

describe("parseProgram", () => {
  it("reads back every rule that the printer writes", () => {
    for (let seed = 0; seed < 200; seed++) {
      const { rules } = randomProgram(createRandom("round trip", seed));
      expect(parseRules(rules.map(formatRule).join("\n")), `seed ${seed}`).toEqual(rules);
    }
  });

  it.each(FULL_ASP)("accepts %s, as clingo does", async (text, heads) => {
    const [statement, ...rest] = parseProgram(`${text} %! k=v`);
    expect(rest).toEqual([]);
    expect(statement).toMatchObject({ kind: "other", text, annotation: { k: "v" } });
    const found = statement?.kind === "other" ? statement.heads : [];
    expect(found.map(({ predicate, arity }) => `${predicate}/${arity}`).join(" ")).toBe(heads);
    await expect(clingo.run(text)).resolves.toMatchObject({ timedOut: false });
  });

  it.each(["\n", "\r\n", "\r"])("gives positions and annotations with a BOM and the line end %j", (end) => {
    const lines = [
      "\uFEFFa. b :-",
      '  a.  %! confidence=0.9 note="x y"',
      "%! a remark",
      "%* %* c. *% % *%",
      "*% d. % e=1",
    ];
    const found = parseProgram(lines.join(end)).map(({ line, column, annotation }) => [
      line,
      column,
      annotation,
    ]);
    expect(found).toEqual([
      [1, 1, {}],
      [1, 4, { confidence: "0.9", note: "x y" }],
      [5, 4, {}],
    ]);
  });

  it.each([
    ["k=0.5 n = 3", { k: "0.5", n: "3" }],
    ["k 0.5 n: 3 m:,5", { k: "0.5", n: "3", m: ",5" }],
    ["k -1 n=", { k: "-1", n: "" }],
    ["k=0.5 % was k=0.9", { k: "0.5" }],
    ['k="5 % less" n=1', { k: "5 % less", n: "1" }],
    ["note: mine ...", {}],
  ])("reads the annotation %s", (note, pairs) => {
    expect(parseProgram(`a. %! ${note}`)[0]?.annotation).toEqual(pairs);
  });

  it("leaves a rule that uses a #const to clingo, wherever the #const stands", () => {
    const kinds = parseProgram("p(f(n)). q(n + 1). r(m). #const n = 2.").map(({ kind }) => kind);
    expect(kinds).toEqual(["other", "other", "rule", "other"]);
  });

  it.each([
    ["a :- b\nc :- d.", "1:7: a full stop is missing"],
    ["a.\nb", "2:2: a full stop is missing"],
    ["{ a }\nb.", "1:6: a full stop is missing"],
    ["a :- b c.", "1:8: expected a comma"],
    ["p(red apple).", "1:7: expected `,` or `)`"],
    ["a.\n p(X) :- not q(X).", "2:2: `p(X) :- not q(X).` is unsafe: no positive condition binds X"],
    ["p(_) :- q(1).", "1:1: `p(_) :- q(1).` is unsafe"],
    ["p(X) :- X > 3.", "1:1: `p(X) :- X > 3.` is unsafe"],
    ["p(“a”).", "1:3: “ is not a quotation mark"],
    ["p('a').", "1:3: ' is not a quotation mark"],
    ["p(a,\u00A0b).", "1:5: there is an invisible character, U+00A0"],
    ["p(café).", "1:6: the character é"],
    ['p("a).', "1:3: this string is not closed"],
    ['p("a\\tb").', "1:3: this string has the unknown escape"],
    ["%* a.", "1:1: this block comment is never closed"],
    ["p(t-shirt).", "1:3: `t-shirt` is arithmetic on `t`"],
    ["p(1) :- q(T-shirt).", "1:11: `T-shirt` is arithmetic on `shirt`"],
    ['p("a" + 1).', '1:3: `"a" + 1` is arithmetic on'],
    ["is-red(a).", "1:1: `is-red(a)` is arithmetic on"],
    ["p(1 / 0).", "1:3: `1 / 0` divides by zero"],
    ["p(2147483648).", "1:3: `2147483648` does not fit in 32 bits"],
    ["p(2 ** 40).", "1:3: `2 ** 40` does not fit in 32 bits"],
    ["p(0.5).", "1:3: `0.5` is not an integer"],
    ["Red.", "1:1: `Red` is not an atom"],
    ["Red(a).", "1:1: `Red` is not an atom"],
    ['#include "other.lp".', "1:1: #include is not supported"],
    ["#script (python)\nimport os\n#end.", "1:1: #script is not supported"],
    ["p(@f(1)).", "1:3: external functions"],
    ["# a comment", "1:1: the character #"],
    ["a <- b.", "1:3: `<-` would be read as"],
    ["a :- not(b(c)).", "1:9: `(b(c))` is not an atom. Leave out the outer brackets"],
    [
      "a :- \\+ b.",
      "1:6: expected a name, a variable, a number or a string, but found `\\`. Write negation as `not`",
    ],
    [
      "// a",
      '1:1: expected a name, a variable, a number or a string, but found `/`. Start a comment with "%"',
    ],
    ["a.\n  %! confidence=0", "2:3: the note `%! confidence=0` belongs to no statement"],
    ["%! confidence=0\na.", "1:1: the note"],
    ["a :- %! confidence=0\n b.", "1:6: the note"],
  ])("names the place and the cause in %j", (text, message) => {
    expect(() => parseProgram(text, "my.lp")).toThrow(InputError);
    expect(() => parseProgram(text, "my.lp")).toThrow(`my.lp:${message}`);
  });

  it("refuses what is past its limits", () => {
    const texts = [
      `p(${"f(".repeat(50_000)}`,
      `p(${"-".repeat(50_000)}`,
      `a :- ${"b, ".repeat(600)}c.`,
      " ".repeat(3e6),
      "a.".repeat(100_001),
      `a :- p(X), f(${"X,".repeat(150_000)}X) < a.`,
    ];
    for (const text of texts) expect(() => parseProgram(text)).toThrow(LimitError);
  });

  it("gives a result or its own error for damaged programs, and clingo accepts whatever it calls normal rules", async () => {
    const pieces = [...'.,;:(){}[]"\\%*-_#|@&=<1aX \n\r\0é', ":-", "not ", "%*", "*%", ".."];
    const normal: string[] = [];
    for (let seed = 0; seed < 4000; seed++) {
      const random = createRandom("damage", seed);
      let text =
        seed % 2 ? random.pick(FULL_ASP)[0] : 'p(X, "s") :- q(X, f(_), -1), not r(X), X != 2. % c\ns.';
      for (let edits = 1 + random.int(3); edits > 0; edits--) {
        const at = random.int(text.length);
        text =
          text.slice(0, at) + (random.int(3) ? random.pick(pieces) : "") + text.slice(at + random.int(3));
      }
      try {
        for (const statement of parseProgram(text))
          if (statement.kind === "rule") normal.push(statement.text);
      } catch (error) {
        expect(error, `seed ${seed}`).toBeInstanceOf(InputError);
      }
    }
    expect(normal.length).toBeGreaterThan(300);
    await expect(clingo.run(`#program unused. ${normal.join("\n")}`)).resolves.toMatchObject({
      timedOut: false,
    });
  });
});

it("parseAtom reads one atom and nothing more", () => {
  expect(parseAtom(' p(X, "B c"). ')).toEqual(atom("p", variable("X"), constant("B c")));
  for (const text of ["", "p q", "p(1..2)", "X", "p(t-shirt)"])
    expect(() => parseAtom(text)).toThrow(InputError);
});

it("parseRules refuses other statements", () => {
  expect(() => parseRules("a.\n{ b }.")).toThrow("2:1: `{ b }.` is not a normal rule");
});

it("a comment stays a comment, whatever its text", async () => {
  const program = `a. ${formatComment("! k=v\nb.\rc.\r\n* d. *%\u2028e.\0")}\nz.`;
  expect(parseProgram(program).map(({ text, annotation }) => [text, annotation])).toEqual([
    ["a.", {}],
    ["z.", {}],
  ]);
  expect((await clingo.run(program)).models[0]?.atoms).toEqual([atom("a"), atom("z")]);
});
