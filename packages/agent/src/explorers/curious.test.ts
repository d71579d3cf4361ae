import type { Environment } from "@explorer/core";
import { expect, it } from "vitest";
import { commandsOf, play } from "../testing/training.js";

it("answers a question that the game asks, and does not walk off by a way that is no longer offered", async () => {
  const state = (feedback: string, admissibleCommands: string[], won = false) => ({
    objective: "Look about.",
    feedback,
    description: "-= Hall =-\nThere is an exit to the east.",
    inventory: "",
    admissibleCommands,
    commandTemplates: [],
    score: Number(won),
    maxScore: 1,
    won,
    lost: false,
  });
  const game: Environment = {
    interfaceVersion: "environment-v1",
    reset: () => state("", ["go east", "go to cellar", "ring bell"]),
    step: (command) => (command === "0" ? state("", [], true) : state("Which one?", ["0"])),
    close() {},
  };
  for (const policy of ["", "ring(bell)."])
    expect(commandsOf(await play(policy, game)).slice(1)).toEqual(["0"]);
});
