import type { Environment } from "@explorer/core";
import { expect, it } from "vitest";
import { agentWith, commandsOf, optionsFor, play } from "../testing/training.js";
import { createCuriousExplorer } from "./curious.js";

const RUBS = ["rub plank with brush", "rub plank with file"];
const TAKES = ["pebble", "feather", "button", "acorn", "cork"].map((name) => `take ${name}`);

/** A note asks for a step in a word that no command has. Nothing pays. */
function shed(): Environment {
  const state = (feedback: string) => ({
    objective: "Read the note.",
    feedback,
    description: "-= Shed =-\nYou see a note, a brush and a file.",
    inventory: "You are carrying: a plank.",
    admissibleCommands: ["read note", ...RUBS, ...TAKES],
    commandTemplates: ["read {o}", "rub {o} with {t}", "take {o}"],
    score: 0,
    maxScore: 1,
    won: false,
    lost: false,
  });
  return {
    interfaceVersion: "environment-v1",
    reset: () => state(""),
    step: (command) => state(command === "read note" ? "Polish the plank." : "Done."),
    close() {},
  };
}

it("tries each tool on a thing that a text instructs about, although the verb has been useless on others", async () => {
  const explorer = createCuriousExplorer();
  explorer.load?.({ version: 2, census: [], weights: [["rub", -20]], tallies: [["rub", [20, 0]]] });
  const agent = await agentWith({ explorer, policy: "read(note)." });
  const played = await agent.play(shed(), { ...optionsFor(0), maxSteps: 2, training: true });
  expect(RUBS).toContain(commandsOf(played)[1]);
});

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
