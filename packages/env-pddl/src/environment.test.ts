import { InputError, LimitError } from "@explorer/core";
import { checkEnvironment } from "@explorer/core/conformance";
import { describe, expect, it } from "vitest";
import { createPddlGame } from "./environment.js";
import { after, lamps } from "./testing/games.js";

const many = (count: number, write: (place: number) => string) =>
  Array.from({ length: count }, (_, place) => write(place)).join(" ");

describe("a game with a domain of its own", () => {
  it("shows what a player reads, with things numbered from the last identifier", () => {
    expect(after(lamps())).toEqual({
      objective: "Your task is to: light every lamp.",
      feedback: "Hello.\n\nYour task is to: light every lamp.",
      description: "You see lamp 3, lamp 1, and vase.",
      inventory: "",
      admissibleCommands: ["flip lamp 3", "look", "walk to attic"],
      commandTemplates: ["flip {l}", "look", "walk to {r}"],
      score: 0,
      maxScore: 1,
      won: false,
      lost: false,
    });
  });

  it("lets no caller change the templates that all its states share", () => {
    expect(() => (after(lamps()).commandTemplates as string[]).pop()).toThrow(TypeError);
  });

  it("judges conditional effects by the state before the action", () => {
    expect(after(lamps(), "flip lamp 3").feedback).toBe("On.");
    expect(after(lamps(), "flip lamp 3", "flip lamp 3").feedback).toBe("Off.");
  });

  it("is won when a goal with forall and imply holds", () => {
    expect(after(lamps(), "walk to attic", "flip lamp 2").won).toBe(false);
    expect(after(lamps(), "flip lamp 3", "walk to attic", "flip lamp 2")).toMatchObject({
      won: true,
      score: 1,
    });
  });

  it("is left as it is by a command that is not admissible", () => {
    expect(after(lamps(), "flip lamp 1")).toEqual({ ...after(lamps()), feedback: "Nothing happens." });
  });

  it("is not changed by writing the description", () => {
    const file = lamps(["(not (broken ?l)) (exists", "(not (dazzled)) (exists"]);
    expect(after(file, "walk to attic").admissibleCommands).toContain("flip lamp 2");
    expect(after(file, "walk to attic", "look").admissibleCommands).not.toContain("flip lamp 2");
  });

  it("plays the same with CRLF, comments and capitals in its PDDL", () => {
    const { pddl_domain, pddl_problem, grammar } = lamps();
    const retype = (text: string) => text.toUpperCase().replaceAll("\n", " ; a (comment\r\n");
    const file = {
      pddl_domain: retype(pddl_domain),
      pddl_problem: retype(pddl_problem),
      grammar: grammar.replaceAll("\n", "\r\n"),
    };
    expect(after(file, "flip lamp 3")).toEqual(after(lamps(), "flip lamp 3"));
  });

  it("keeps the laws of an Environment", async () => {
    expect(await checkEnvironment(() => createPddlGame(lamps()))).not.toEqual([]);
  });
});

describe("a game that cannot be played", () => {
  it.each([
    ["(:action look", "(:derived (dazzled) (and)) (:action look", "the section :derived"],
    ["(:action look", "(:durative-action look", "the section :durative-action"],
    [":effect (dazzled)", ":effect (increase (fuel) 1)", "the action look uses the numeric fluent"],
    [":precondition (here ?r)", ":precondition (> (fuel) 1)", "the numeric fluent"],
    [":effect (dazzled)", ":effect (oneof (dazzled) (and))", '"oneof"'],
    ["(?l - lamp)", "(?l - (either lamp room))", "the union of types"],
    ["{t.name |", "{t.name.upper() |", 'the expression "t.name.upper()"'],
    ["(in vase hall)", "(in vase hall", 'lacks a ")"'],
    ["(in vase hall)", "(in vase cellar)", '"cellar", which is not among the objects'],
    ["(in vase hall)", "(in vase)", "declared with 2 arguments"],
    ["(in vase hall)", "(on vase hall)", 'no predicate "on"'],
    ["vase - thing", "vase - pot", 'the type "pot"'],
    [":precondition (here ?r)", ":precondition (here ?x)", "the variable ?x"],
    ["action walk {", "action run {", "no template for the action walk"],
    ["#flipped#", "#flopped#", "no rule for #flopped#"],
    ['"flipped":', "flipped:", "not valid JSON"],
    [
      "(broken Lamp_bar_c)",
      "(broken Lamp_bar_c) (lit Lamp_bar_a) (lit Lamp_bar_b)",
      "before its first command",
    ],
  ])("is told apart: %s as %s", (old, replacement, message) => {
    const play = () => after(lamps([old, replacement]));
    expect(play).toThrow(InputError);
    expect(play).toThrow("The game lamps cannot be played: ");
    expect(play).toThrow(message);
  });

  it.each([
    ["nested parentheses", "(in vase hall)", "(".repeat(100_000)],
    ["objects", "hall attic", `hall attic ${many(8_001, (place) => `r${place}`)}`],
    ["arguments", "(dazzled))", "(dazzled) (wide ?a ?b ?c ?d ?e))"],
    ["atoms and variables", ":precondition (here ?r)", `:precondition (and ${many(300, () => "(here ?r)")})`],
    ["symbols inside symbols", "Hello.", "#intro#"],
    ["looked at in one step", "(?from ?r - room)", `(?from ?r ${many(40, (place) => `?x${place}`)} - room)`],
  ])("is refused past the limit of %s", (what, old, replacement) => {
    const play = () => after(lamps([old, replacement]));
    expect(play).toThrow(LimitError);
    expect(play).toThrow(what);
  });

  it("is refused without its three texts", () => {
    expect(() => createPddlGame({ ...lamps(), grammar: 3 })).toThrow(/grammar/);
  });
});
