import { InputError, LimitError } from "@explorer/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame } from "./environment.js";
import { after, FACTS, LOGIC, type Sketch, sketch, withRule } from "./testing/games.js";

const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at));

function playsOrIsRefused(json: unknown): void {
  try {
    const game = createGame(json, "damaged.json");
    let state = game.reset();
    for (let turn = 0; turn < 12 && !state.won && !state.lost; turn++) {
      const commands = [...state.admissibleCommands, "take rake", "go north", "open chest"];
      state = game.step(commands[(turn * 7) % commands.length] ?? "");
      expect(state.feedback + state.description).not.toContain("undefined");
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toContain("damaged.json");
  }
}

function damaged(text: string, scraps: string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom("", ...scraps));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((so, [at, cut, scrap]) => so.slice(0, at) + scrap + so.slice(at + cut), text),
    );
}

describe("a faulty logic", () => {
  it.each([
    ["type t {\n  rules {\n    a :: p(t) => q(t);", 'line 3, column 15: expected "->" but found "=>"'],
    ["type t {\r\n  rulez {} }", 'line 2, column 3: expected "predicates" or "rules"'],
    ["type t {", 'expected "}" but found the end'],
    ['type t { inform7 { code :: """ oh', "expected a string that is closed"],
    [`${LOGIC} type t {}`, 'defines the type "t" twice'],
    [withRule("look :: p(t) -> q(t)", "x"), 'defines the rule "look" twice'],
    [withRule("rub :: p(t) -> q(t)", "rub {o}"), 'names {o}, which the rule "rub" lacks'],
  ])("is reported with its place (%#)", (logic, message) => {
    const load = () => createGame(sketch({ logic }), "house.json");
    expect(load).toThrow(InputError);
    expect(load).toThrow(message);
    expect(load).toThrow("house.json");
  });

  it("is not mistaken for a remembered one", () => {
    const commands = (logic: string) => after(createGame(sketch({ logic }))).admissibleCommands;
    expect(commands(LOGIC)).toContain("take apple");
    expect(commands(LOGIC.replace("type o : t {}", "type o {}"))).not.toContain("examine apple");
    expect(
      commands(
        LOGIC.split(/(?=^type)/m)
          .reverse()
          .join("")
          .replaceAll("\n", " # note\r\n"),
      ),
    ).toEqual(commands(LOGIC));
  });
});

describe("damaged input gives a game or our own error", () => {
  const settings = { seed: 7, numRuns: 300 };

  it("in the logic", () => {
    const logics = damaged(LOGIC, [
      ..."{}();:&$#!\"'\n",
      "->",
      "::",
      '"""',
      "type ",
      "r",
      "P",
      "& at(o, o')",
    ]);
    fc.assert(
      fc.property(logics, (logic) => playsOrIsRefused(sketch({ logic }))),
      settings,
    );
  });

  it("in a description", () => {
    const text =
      "A [if c_0 is open]box of [a list of things in the c_0][else if locked][noun][otherwise]lid[end if].";
    const texts = damaged(text, ["[", "]", "[if ", "[else]", "[end if]", " and ", "[if closed]"]);
    fc.assert(
      fc.property(texts, (desc) => playsOrIsRefused(sketch({ descs: { r_0: desc, c_0: desc } }))),
      settings,
    );
  });

  it("in any field", () => {
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("P", "I", "r_0", "c_0", "in", "at", "o"),
    );
    const replace = (node: unknown, path: number[], value: unknown): unknown => {
      const [step, ...rest] = path;
      const keys = typeof node === "object" && node !== null ? Object.keys(node) : [];
      if (step === undefined || keys.length === 0) return value;
      const [parent, key] = [node as Record<string, unknown>, keys[step % keys.length] ?? ""];
      return Object.assign(parent, { [key]: replace(parent[key], rest, value) });
    };
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 8 }), values, (path, value) =>
        playsOrIsRefused(replace(sketch(), path, value)),
      ),
      settings,
    );
  });
});

describe("a game past a limit is refused", () => {
  const crowd = (count: number) => [FACTS, ...times(count, (at) => `at o_${at + 3} r_1`)].join(",");
  const anywhere = "$at(o, r) & $at(o', r) & $at(o'', r)";
  const cases: [string, Sketch][] = [
    ["ground actions", { logic: withRule(`mix :: ${anywhere} -> p(o)`, "mix"), facts: crowd(100) }],
    ["levels of aliases", { logic: `type x { predicates { at(P, r) = at(P, r); } } ${LOGIC}` }],
    [
      "conditions and effects",
      { logic: withRule(`x :: ${times(300, (at) => `p${at}(o)`).join("&")} -> p(o)`, "x") },
    ],
    ["characters of logic", { logic: " ".repeat(1_000_001) }],
    ["types", { logic: times(1001, (at) => `type t${at} : t${at + 1} {}`).join("\n") }],
    ['entries in "world"', { facts: crowd(50_000) }],
    [
      "characters in one text",
      { facts: crowd(1000), descs: { r_0: "[a list of things in the r_1]".repeat(200) } },
    ],
  ];

  it.each(cases)("for its %s", (what, parts) => {
    expect(() => createGame(sketch(parts)).reset()).toThrow(
      expect.objectContaining({ name: LimitError.name, message: expect.stringContaining(what) }),
    );
  });
});
