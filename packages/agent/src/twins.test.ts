import { describe, expect, it } from "vitest";
import { house } from "./testing/house.js";
import { commandsOf, play, train } from "./testing/training.js";

describe.each([
  ["on the floor", "hall", "take apple"],
  ["on a table", "table", "take apple from table"],
])("two things of one name %s", (_, at, taking) => {
  const apple = () => ({ name: "apple", at, home: "crate" });
  const game = () => house({ furniture: ["crate", "table"], items: [apple(), apple()] });
  const shortest = [taking, "insert apple into crate", taking, "insert apple into crate"];

  it("are both put away by a person's rules, and the first stays where it is", async () => {
    const policy = "take(X) :- apple(X), unplaced(X).\ninsert(X, crate) :- held(X).";
    expect(commandsOf(await play(policy, game()))).toEqual(shortest);
  });

  it("are both put away after training", async () => {
    const policy = await train(6, game);
    expect(commandsOf(await play(policy, game())), policy).toEqual(shortest);
  });
});
