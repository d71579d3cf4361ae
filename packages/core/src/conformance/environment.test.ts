import { expect, it } from "vitest";
import type { Awaitable, Environment, GameState } from "../environment.js";
import { checkEnvironment } from "./index.js";

/** Three pushes win. */
function createCounter(fault = ""): Environment {
  let count: number | null = fault === "starts itself" ? 0 : null;
  let resets = 0;
  const state = (): GameState => ({
    objective: "Push.",
    feedback: fault === "remembers" ? `Try ${resets}.` : "",
    description: "A room.",
    inventory: "",
    admissibleCommands: fault === "dead end" && count === 1 ? [] : ["push", "wait"],
    commandTemplates: [],
    score: count ?? 0,
    maxScore: fault === "low maximum" ? 2 : 3,
    won: count === 3,
    lost: false,
  });
  return {
    interfaceVersion: "environment-v1",
    reset() {
      [count, resets] = [0, resets + 1];
      return state();
    },
    step(command) {
      if (count === null || (count === 3 && fault !== "goes on")) throw new Error("Reset first.");
      if (fault === "strict" && !state().admissibleCommands.includes(command)) throw new Error("What?");
      if (command === "push") count++;
      return state();
    },
    close() {},
  };
}

it("passes a sound game", async () => {
  expect(await checkEnvironment(createCounter)).toContain("a step after the end is an error");
});

it("plays a game without a list of commands from its templates and things", async () => {
  const unlisted = (fault?: string): Environment => {
    const counter = createCounter(fault);
    const shown = async (state: Awaitable<GameState>) => {
      const { admissibleCommands: _, ...rest } = await state;
      return { ...rest, commandTemplates: ["push {o}"], things: ["button", "wall"] } as unknown as GameState;
    };
    return {
      ...counter,
      reset: () => shown(counter.reset()),
      step: (command) => shown(counter.step(command === "push button" ? "push" : "wait")),
    };
  };
  expect(await checkEnvironment(() => unlisted())).toContain("a step after the end is an error");
  await expect(checkEnvironment(() => unlisted("goes on"))).rejects.toThrow("after the end");
});

it.each([
  ["starts itself", "before the reset"],
  ["dead end", "no command is admissible"],
  ["low maximum", "above the maximum"],
  ["remembers", "give the same states"],
  ["strict", "not admissible is no error"],
  ["goes on", "after the end"],
])("rejects a game with the fault: %s", async (fault, message) => {
  await expect(checkEnvironment(() => createCounter(fault))).rejects.toThrow(message);
});
