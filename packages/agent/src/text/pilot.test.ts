import { expect, it } from "vitest";
import { commandsOf, play } from "../testing/training.js";

const TITLE = "% A policy for text games.\n";
const game = (observe, step) => ({ interfaceVersion: "environment-v1", reset: observe, step, close() {} });
const plain = {
  objective: "",
  feedback: "",
  description: "",
  inventory: "",
  commandTemplates: [],
  lost: false,
};

it.each([
  ["today's", `${TITLE}choose(A) :- due(text, any, A).\ndoes(choose, help).`],
  ["an earlier release's", "command(X) :- due(text, X)."],
])("gives whole commands that a text quotes, by %s rule", async (_, policy) => {
  const orders = ["stand at ease", "wave both hands", "blink twice"];
  let done = 0;
  const observe = (feedback = `Do these: ${orders.join(", ")}.`) => ({
    ...{ ...plain, feedback, admissibleCommands: [...orders, "hum softly"].sort() },
    ...{ score: done, maxScore: 3, won: done === 3 },
  });
  const step = (command) => {
    done += Number(command === orders[done]);
    return observe("");
  };
  expect(commandsOf(await play(policy, game(observe, step)))).toEqual(orders);
});

it("takes a thing back after a penalty, and leaves one that has paid", async () => {
  const places = { vase: "floor", lamp: "floor" };
  const homes = { vase: "shelf", lamp: "table" };
  const worth = (thing) => (places[thing] === homes[thing] ? 2 : Number(places[thing] === "hand"));
  const observe = () => {
    const things = Object.keys(places);
    const held = things.filter((thing) => places[thing] === "hand");
    const score = worth("vase") + worth("lamp");
    return {
      ...{ ...plain, score, maxScore: 4, won: score === 4, commandTemplates: ["take {o}", "put {o} on {s}"] },
      description: `You see a shelf and a table. ${things.map((one) => `The ${one}: ${places[one]}.`).join(" ")}`,
      inventory: `You carry ${held.map((one) => `a ${one}`).join(" and ") || "nothing"}.`,
      admissibleCommands: things.flatMap((one) =>
        held.includes(one) ? [`put ${one} on shelf`, `put ${one} on table`] : [`take ${one}`],
      ),
    };
  };
  const step = (command) => {
    const [, thing, , place = "hand"] = command.split(" ");
    places[thing] = place;
    return observe();
  };
  const policy = `${TITLE}
    take(A) :- admissible(take(A)), not is(paid, A).
    put(A, shelf) :- is(held, A). %! confidence=0.6
    put(A, table) :- is(held, A). %! confidence=0.5
    does(take, take). does(take, help). does(put, help). does(put, choose). needs(put, held(1)).`;
  const played = await play(policy, game(observe, step));
  expect(played.won).toBe(true);
  expect(
    commandsOf(played)
      .filter((one) => one.startsWith("take"))
      .sort(),
  ).toEqual(["take lamp", "take lamp", "take vase"]);
});

it.each([
  [0, ["hum", "leap", "hum"]],
  [1, ["hum", "hum", "hum"]],
])("with %i points and no rule, weighs a risk against going round in circles", async (score, commands) => {
  let steps = 0;
  const observe = () => ({
    ...{ ...plain, score, maxScore: 2, won: steps === 3 },
    admissibleCommands: ["hum", "leap"],
  });
  const step = () => {
    steps++;
    return observe();
  };
  const played = await play(`${TITLE}does(leap, lose).`, game(observe, step), { explorer: undefined });
  expect(commandsOf(played)).toEqual(commands);
});

it("without a list, goes back for what it could not pick up with its hands full", async () => {
  const places = { vase: "hand", lamp: "floor" };
  const at = (place) => Object.keys(places).filter((thing) => places[thing] === place);
  const observe = (feedback = "") => ({
    ...{ ...plain, feedback, score: 0, maxScore: 1, won: places.lamp === "hand", admissibleCommands: [] },
    description: `You see ${["wall", ...at("floor")].map((one) => `a ${one}`).join(" and ")}.`,
    inventory: `You carry: ${at("hand").map((one) => `a ${one}`)[0] ?? "nothing"}.`,
    things: [...at("floor"), ...at("hand")],
    commandTemplates: ["take {o}", "sell {o}"],
  });
  const step = (command) => {
    const [verb, thing] = command.split(" ");
    if (verb === "take" && at("hand").length > 0) return observe("Your hands are full.");
    places[thing] = verb === "take" ? "hand" : "gone";
    return observe("Done.");
  };
  const policy = `${TITLE}
    take(A) :- admissible(take(A)).
    sell(A) :- is(held, A). %! confidence=0.5
    does(take, take). does(take, help). does(sell, help).
    fills(take, 1, "anything loose"). fills(sell, 1, "anything held").`;
  expect(commandsOf(await play(policy, game(observe, step)))).toEqual([
    "take lamp",
    "sell vase",
    "take lamp",
  ]);
});

it("without a list, hears what a refusal tells of another thing, and does not count the command as done", async () => {
  let won = false;
  const observe = (feedback = "") => ({
    ...{ ...plain, feedback, score: 0, maxScore: 1, won, admissibleCommands: [] },
    description: "You see a cart, a dog and a wedge.",
    things: ["cart", "dog", "wedge"],
    commandTemplates: ["push {o}", "kick {o}"],
  });
  const step = (command) => {
    won = command.startsWith("kick");
    return observe("The wedge is in the way.");
  };
  const policy = `${TITLE}
    kick(dog) :- done(push, _).
    kick(A) :- mentions(told, A).
    push(cart).
    does(push, help). does(kick, help). fills(push, 1, "cart"). fills(kick, 1, "dog; wedge").`;
  expect(commandsOf(await play(policy, game(observe, step)))).toEqual(["push cart", "kick wedge"]);
});
