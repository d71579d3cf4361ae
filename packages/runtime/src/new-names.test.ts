import { createRandom } from "@explorer/core";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { train } from "./train.js";

const NAMES = {
  train: {
    pets: ["spaniel", "terrier", "poodle", "collie"],
    foods: ["bone", "biscuit", "sausage", "carrot"],
  },
  test: {
    pets: ["rabbit", "hamster", "tortoise", "parrot"],
    foods: ["lettuce", "peanut", "apple", "radish"],
  },
};

/** A note, which does not speak of itself, says who is to be fed. No article brings in the pets, and there are no templates. */
function kennel(split, seed) {
  const random = createRandom(seed, split);
  const pets = random.shuffle(NAMES[split].pets).slice(0, 3);
  const [hungry, food] = [random.pick(pets), random.pick(NAMES[split].foods)];
  const state = (feedback, won = false, lost = false) => ({
    objective: "Feed the right pet.",
    feedback,
    description: `-= Yard =-\nThere is a note here.\nWaiting: ${pets.join(", ")}`,
    inventory: `You are carrying a ${food}.`,
    admissibleCommands: ["look", "read note", ...pets.map((pet) => `offer ${food} to ${pet}`)],
    commandTemplates: [],
    ...{ score: Number(won), maxScore: 1, won, lost },
  });
  return {
    interfaceVersion: "environment-v1",
    reset: () => state(""),
    step(command) {
      if (command === "read note") return state(`The ${hungry} is hungry.`);
      if (command === "look" || !state("").admissibleCommands.includes(command))
        return state("Nothing happens.");
      return command.endsWith(hungry) ? state("It eats.", true) : state("It bites.", false, true);
    },
    close() {},
  };
}

const kennels = (split, count) => Array.from({ length: count }, (_, seed) => kennel(split, seed));

it("plays without the list where every name is new and the game has no templates", async () => {
  const run = await train({ games: kennels("train", 40), settings: { budget: 5000 } });
  expect(run.policy).toContain('seen_after(offer, 2, ", x; : x").');
  const hidden = await evaluate({ run, games: kennels("test", 10), hideCommands: true });
  expect([hidden.score, hidden.steps], run.policy).toEqual([1, 2]);

  const policy = run.policy.replace(/^command_forms.*$/m, "");
  await expect(
    evaluate({ run: { ...run, policy }, games: kennels("test", 1), hideCommands: true }),
  ).rejects.toThrow(/gives no templates of its commands, and the policy has no command_forms/);
});

it("refuses to train with neither the list nor templates", async () => {
  await expect(train({ games: kennels("train", 2), settings: { hideCommands: true } })).rejects.toThrow(
    /give no templates.*Train with the list/,
  );
});
