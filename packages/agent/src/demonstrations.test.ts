import { beforeAll, describe, expect, it } from "vitest";
import { agentWith, commandsOf, cycle, learnerWith, optionsFor, play, times } from "./testing/training.js";

const GOODS = ["clock", "violin", "mirror", "sabre", "globe", "teapot", "lantern"];
const ROOMS = ["porch", "gallery", "attic"];

/** An auction that lists no commands. It pays for bids on the wanted lots in their order, and is lost by any other bid. */
function auction(objective, lots, wanted) {
  let [room, bids] = ["porch", []];
  const seen = (feedback) => {
    const ways = ROOMS.filter((other) => other !== room);
    const here = [...lots[room], ...ways.map((other) => `stairs to ${other}`)];
    const lost = bids.some((bid, turn) => bid !== wanted[turn]);
    return {
      ...{ objective, feedback, inventory: "You carry nothing.", admissibleCommands: [] },
      description: `You are in the ${room}. You see ${here.map((one) => `the ${one}`).join(", ")}.`,
      commandTemplates: ["go to {o}", "bid on {o}", "look", "give up"],
      things: [...here, ...ways],
      ...{ score: lost ? 0 : bids.length, maxScore: wanted.length + 1, lost, won: false },
      ...(!lost && bids.length === wanted.length && { score: wanted.length + 1, won: true }),
    };
  };
  return {
    interfaceVersion: "environment-v1",
    reset() {
      [room, bids] = ["porch", []];
      return seen("");
    },
    step(command) {
      const [, verb, thing] = /^(go to|bid on) (.*)$/.exec(command) ?? [];
      if (verb === "go to" && ROOMS.includes(thing)) room = thing;
      else if (verb === "bid on" || command === "give up") bids.push(thing);
      else return seen("Nothing happens.");
      return seen(`You ${command}.`);
    },
    close() {},
  };
}

function recorded(game, commands) {
  const start = game.reset();
  let { score } = start;
  const steps = commands.map((command) => {
    const observation = game.step(command);
    const reward = observation.score - score;
    score = observation.score;
    return { command, reward, observation };
  });
  return { start, steps };
}

describe("demonstrations of a game that one wrong answer loses", () => {
  const order = (first, second) => `First, bid on the ${first}. Next, bid on the ${second}.`;
  let policy = "";
  beforeAll(async () => {
    const learner = learnerWith();
    for (const seed of times(10, (one) => one)) {
      const [first, second, ...others] = times(5, (place) => cycle(GOODS, seed + place * (1 + (seed % 3))));
      // Half of them pass the second lot on their way to the first.
      const [porch, gallery] = seed % 2 ? [[second], [first]] : [[], [first, second]];
      const lots = {
        porch: [...porch, others[0]].sort(),
        gallery: [...gallery, ...others.slice(1)].sort(),
        attic: [],
      };
      const game = auction(order(first, second), lots, [first, second]);
      const commands = [
        "go to gallery",
        `bid on ${first}`,
        ...(seed % 2 ? ["go to porch"] : []),
        `bid on ${second}`,
      ];
      learner.record(recorded(game, commands), true);
    }
    ({ policy } = await learner.induce());
  }, 60_000);

  it("teach the order of the answers, for new things and in a room that none of them entered", async () => {
    const lots = { porch: ["barrel", "kettle"], gallery: ["saddle"], attic: ["anvil", "harp"] };
    const played = await play(policy, auction(order("harp", "kettle"), lots, ["harp", "kettle"]));
    const bids = commandsOf(played).filter((command) => command.startsWith("bid"));
    expect(bids, policy).toEqual(["bid on harp", "bid on kettle"]);
  });

  it("keep the points that were earned, where the next answer is nowhere to be found", async () => {
    const lots = { porch: ["barrel"], gallery: ["harp", "saddle"], attic: ["anvil"] };
    const game = auction(order("harp", "kettle"), lots, ["harp", "kettle"]);
    expect(await play(policy, game, { explorer: undefined }), policy).toMatchObject({
      score: 1,
      lost: false,
    });
  });
});

it("tries a thing of the kind that the objective asks for, before any training", async () => {
  const lots = { porch: ["barrel", "kettle", "saddle", "anvil", "mirror", "goat"], gallery: [], attic: [] };
  const agent = await agentWith();
  const bids = [];
  for (const seed of times(20, (one) => one)) {
    const played = await agent.play(auction("Buy an animal.", lots, ["goat"]), optionsFor(seed));
    bids.push(...commandsOf(played).filter((command) => command.startsWith("bid")));
  }
  // By chance it would be one in ten.
  expect(bids.filter((bid) => bid === "bid on goat").length / bids.length).toBeGreaterThan(0.8);
});
