import { describe, expect, it } from "vitest";
import { templatesFor } from "./actions.js";
import { FactTable } from "./facts.js";
import { StateReader } from "./state.js";

function stateOf(
  facts,
  admissibleCommands = [],
  commandTemplates = [],
  reader = new StateReader(new FactTable()),
) {
  const view = { facts, admissibleCommands, commandTemplates, score: 0, won: false, lost: false };
  return reader.read(view, () => "The game g, at step 3,");
}

describe("a command", () => {
  const facts = ["on(a,red_box)", 'name("Mr. X")', "way(north)", "state(a,open)", "lamp(lamp_1)"];

  it.each([
    ["move(a, red_box)", [], "move(a, red_box)"],
    ["move a to red box", [], "move_to(a, red_box)"],
    ["Move A to Red-Box", [], "move_to(a, red_box)"],
    ["greet Mr. X", [], 'greet("Mr. X")'],
    ["open a", [], "open(a)"],
    ["north", [], "choose(north)"],
    ["go south", [], "go_south"],
    ["bid 12", [], "bid(12)"],
    ["press button7", [], "press(button7)"],
    ["switch-on lamp-1", ["switch-on {lamp}"], "switch_on(lamp_1)"],
    ["pick up the blue ball", ["pick {o}", "pick up {o}"], "pick_up(blue_ball)"],
    ["not", [], "do_not"],
    ['say a). :- b("', [], "say_b(a)"],
  ])("%s is read as an atom", (command, templates, key) => {
    expect(stateOf(facts, [command], templates).actions[0].key).toBe(key);
  });
});

it("templates that differ only in their punctuation give two verbs", () => {
  const { actions } = stateOf(["on(a)"], ["do-it a", "do_it a"], ["do-it {x}", "do_it {x}"]);
  expect(new Set(actions.map(({ key }) => key)).size).toBe(2);
});

it("a command that is read in two ways gets a template, with which it is read in one", () => {
  const read = (facts, templates = []) =>
    stateOf(facts, ["turn left", "wait"], [], new StateReader(new FactTable(), undefined, templates)).actions;
  const templates = templatesFor([...read(["side(left)"]), ...read(["side(right)"])]);
  expect(templates).toEqual(["turn {x}"]);
  expect(read(["side(right)"], templates).map(({ key }) => key)).toEqual(["turn(left)", "wait"]);
});

describe("a state", () => {
  it("is the same whatever the order and spacing of its facts, and differs with any of them", () => {
    const key = (...facts) => stateOf(facts).key;
    expect(key("on(a,b)", "on(c,d)")).toBe(key("on( c, d ).", "on(a,b)"));
    expect(key("on(a,b)", "on(c,d)")).not.toBe(key("on(a,d)", "on(c,b)"));
  });

  it("counts the goals that are not met", () => {
    expect(
      stateOf(["goal(on(a))", "goal(on(b))", "goal(no(on(c)))", "goal(no(on(d)))", "on(a)", "on(c)"]).unmet,
    ).toBe(2);
  });

  it.each([
    "on(a,",
    "on(A,b)",
    "weight(a,1.5)",
    "a :- b",
    "on(a). on(b)",
    "",
    "t-shirt(a)",
    "big(99999999999)",
  ])("refuses the fact %j with the game and the step", (fact) =>
    expect(() => stateOf([fact])).toThrow(/^The game g, at step 3, has the malformed fact/),
  );
});

describe("twins", () => {
  const facts = ["cup(c1)", "cup(c2)", "cup(c3)", "full(c3)", "way(north)", "way(south)"];
  const commands = [
    "pour c1 c1",
    "pour c1 c2",
    "pour c2 c1",
    "pour c1 c3",
    "pour c2 c3",
    "go north",
    "go south",
  ];
  const choices = (state) => state.choices.map(({ command }) => command);

  it("are numbered constants of which the facts say the same, and make one choice", () => {
    const state = stateOf(facts, commands);
    expect(choices(state)).toEqual(["pour c1 c1", "pour c1 c2", "pour c1 c3", "go north", "go south"]);
    expect(state.choiceFor("pour c2 c3").command).toBe("pour c1 c3");
  });

  it("are told apart if a rule names one", () => {
    const reader = new StateReader(new FactTable(), ({ text }) => text === "c2");
    expect(choices(stateOf(facts, commands, [], reader))).toEqual(commands);
  });
});
