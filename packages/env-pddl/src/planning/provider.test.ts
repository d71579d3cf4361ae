import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkEnvironment } from "@explorer/core/conformance";
import { parseAtom } from "@explorer/logic";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { createPlanningProvider } from "./provider.js";

const DOMAIN = `(define (domain lamps) (:types lamp room)
  (:predicates (is-lit ?l - lamp) (is_lit ?l - lamp) (room ?l - lamp) (fused))
  (:action switch-on :parameters (?l - lamp) :precondition (and (not (is-lit ?l)) (not (fused))) :effect (is-lit ?l))
  (:action switch-off :parameters (?l - lamp) :precondition (and (is-lit ?l) (not (fused))) :effect (not (is-lit ?l)))
  (:action overload :parameters () :precondition (not (fused)) :effect (fused)))`;

const problem = (goal = "(and (is-lit Lamp-1) (not (is-lit 2b)))") =>
  `; two lamps\n(define (problem p) (:domain lamps) (:objects Lamp-1 2b - lamp hall - room) (:init (is-lit 2b)) (:goal ${goal}))`;

function folderWith(files) {
  const root = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

function open(goal?: string) {
  const provider = createPlanningProvider();
  const { games, warnings } = provider.find([folderWith({ "domain.pddl": DOMAIN, "p.pddl": problem(goal) })]);
  return { game: provider.open(games[0]), warnings };
}

it("keeps the laws of an environment", async () => {
  expect(await checkEnvironment(() => open().game)).toContain("a restored snapshot goes on as the game did");
});

it("lets no caller change the templates that all states share", () => {
  expect(() => open().game.reset().commandTemplates.pop()).toThrow(TypeError);
});

it("gives the state, the types and the goal as atoms, and keeps names apart that clingo's syntax would merge", () => {
  const { facts, admissibleCommands } = open().game.reset();
  expect(facts.toSorted()).toEqual([
    "goal(is_is_lit(lamp_1))",
    'goal(no(is_is_lit("2b")))',
    'is_is_lit("2b")',
    "is_room(hall)",
    'lamp("2b")',
    "lamp(lamp_1)",
  ]);
  for (const fact of facts) parseAtom(fact);
  expect(admissibleCommands).toEqual(["overload", "switch-off 2b", "switch-on lamp-1"]);
});

it("takes the lines of a plan, and refuses an action whose precondition or types do not hold", () => {
  const { game } = open();
  const start = game.reset();
  for (const command of ["switch-on 2b", "switch-on hall", "switch-on", "switch-on nothing"])
    expect(game.step(command).facts).toEqual(start.facts);
  game.step("(SWITCH-ON Lamp-1)");
  expect(game.step("switch-off 2b")).toMatchObject({ won: true, score: 1 });
});

it("is lost when no action is left, and won at once if its goal holds at the start", () => {
  const { game } = open();
  game.reset();
  expect(game.step("overload")).toMatchObject({ lost: true, admissibleCommands: [] });
  expect(open("(is-lit 2b)").game.reset().won).toBe(true);
});

it("warns of a goal that facts cannot state", () => {
  expect(open().warnings).toEqual([]);
  expect(open("(or (is-lit lamp-1) (fused))").warnings).toEqual([
    expect.stringContaining("more than a conjunction"),
  ]);
});

it("finds the domain above the problems, after their name or where it is told, and says when there is none", () => {
  const root = folderWith({
    "a/domain.pddl": DOMAIN,
    "a/test/easy/p.pddl": problem(),
    "b/p.pddl": problem(),
    "b/p-domain.pddl": DOMAIN,
    "c/p.pddl": problem(),
  });
  const names = (folder: string, domain?: string) =>
    createPlanningProvider({ domain })
      .find([join(root, folder)])
      .games.map(({ name }) => name);
  expect([names("a/test/easy"), names("b"), names("c", join(root, "a/domain.pddl"))]).toEqual([
    ["p"],
    ["p"],
    ["p"],
  ]);
  expect(() => names("c")).toThrow(/no domain\.pddl.*--domain/);
  expect(() => names("a")).toThrow(/no PDDL problem/);
});

it("names the file of a problem that cannot be read", () => {
  expect(() => open("(is-lit lamp-9)")).toThrow(/p\.pddl cannot be played: the goal names "lamp-9"/);
});

it("takes a goal of a thousand atoms", () => {
  const { game } = open(`(and ${"(is-lit lamp-1) ".repeat(1000)})`);
  game.reset();
  expect(game.step("switch-on lamp-1").won).toBe(true);
});
