import { createRandom } from "@explorer/core";
import { describe, expect, it } from "vitest";
import { Experience } from "./study/experience.js";
import { commandsOf, evaluate, play, times, train } from "./testing/training.js";

const VERBS = ["take", "drop", "kick", "rub", "smell", "turn", "point at"];
const BIRDS = { train: ["robin", "swan", "crow", "finch", "heron"], test: ["sparrow", "eagle", "wren"] };
const JUNK = ["broom", "ladder", "bucket", "saddle", "anvil", "barrel", "wheel", "rope"];

/** No list of commands. Pointing at anything but the bird loses, and the bird moults once it has been carried a while. */
function aviary(seed, split = "train", losses = []) {
  const random = createRandom("aviary", split, seed);
  const [bird, junk] = [random.pick(BIRDS[split]), [...random.shuffle(JUNK).slice(0, 4), "owl statue"]];
  let state = {};
  const name = () => (state.carried > 1 ? `shabby ${bird}` : bird);
  const seen = (feedback) => {
    const here = [...junk, "cage", "fence", ...(state.held.includes(bird) ? [] : [name()])].filter(
      (one) => !state.held.includes(one),
    );
    const held = state.held.map((one) => (one === bird ? name() : one));
    return {
      ...{ feedback, score: state.score, maxScore: 3, won: state.score === 3, lost: state.lost },
      objective: "Point at a bird. Then put it in the cage.",
      description: `-= Yard =-\nYou see ${here
        .toSorted()
        .map((one) => `a ${one}`)
        .join(", ")}.`,
      inventory: `You are carrying: ${held.map((one) => `a ${one}`).join(", ") || "nothing"}.`,
      admissibleCommands: [],
      commandTemplates: [...VERBS.map((verb) => `${verb} {o}`), "put {o} in {o}"],
      things: [...here, ...held].toSorted(),
    };
  };
  function answer(command) {
    const [, verb, said, place] = /^(point at|\w+) (.+?)(?: in (.+))?$/.exec(command);
    const thing = said === name() ? bird : said;
    const isHeld = state.held.includes(thing);
    if (verb === "point at") {
      state.lost = thing !== bird;
      if (state.lost) losses.push(`${state.score > 0 ? "then" : "first"} ${thing}`);
      else state.score ||= 1;
      return `You point at the ${said}.`;
    }
    if (verb === "take" && !isHeld && !["cage", "fence"].includes(thing)) {
      state.held.push(thing);
      if (thing === bird && state.score === 1) state.score = 2;
      return `You take the ${said}.`;
    }
    if (!isHeld || !(verb === "drop" || (verb === "put" && place === "cage")))
      return `The ${said} is not something you can ${verb}.`;
    state.held = state.held.filter((one) => one !== thing);
    if (verb === "put" && thing === bird && state.score > 0) state.score = 3;
    return `You let go of the ${said}.`;
  }
  return {
    interfaceVersion: "environment-v1",
    reset() {
      state = { held: [], carried: 0, score: 0, lost: false };
      return seen("");
    },
    step(command) {
      const feedback = answer(command);
      state.carried += Number(state.held.includes(bird));
      return seen(feedback);
    },
    close() {},
  };
}

/** The one deed that wins has a thing in hand in its second place. */
function attic(tool) {
  const seen = (feedback, won = false) => ({
    ...{ feedback, won, lost: false, score: Number(won), maxScore: 1, objective: "Get into the chest." },
    description: "-= Attic =-\nYou see a chest and a beam.",
    inventory: `You are carrying: a ${tool}.`,
    admissibleCommands: [],
    commandTemplates: ["pry {o} with {o}", "kick {o}"],
    things: ["beam", "chest", tool],
  });
  return {
    interfaceVersion: "environment-v1",
    reset: () => seen(""),
    step: (command) => (command === `pry chest with ${tool}` ? seen("Crack.", true) : seen("No use.")),
    close() {},
  };
}

/** Rubbing pays once, and no text tells that the thing which has been rubbed is the one to turn. */
function pantry(wins) {
  const things = [...JUNK, "jug", "kettle", "lamp", "mug", "pan", "tray"].toSorted();
  const verbs = ["rub", "kick", "smell", "turn", "push", "tap", "shake", "lick"];
  let [rubbed, steps] = [undefined, 0];
  const seen = (feedback, won = false) => ({
    ...{ feedback, won, lost: false, score: Number(!!rubbed) + Number(won), maxScore: 2 },
    objective: "Rub something.",
    description: `-= Pantry =-\nYou see a ${things.join(", a ")}.`,
    inventory: "You are carrying nothing.",
    admissibleCommands: [],
    commandTemplates: verbs.map((verb) => `${verb} {o}`),
    things,
  });
  return {
    interfaceVersion: "environment-v1",
    reset() {
      [rubbed, steps] = [undefined, 0];
      return seen("");
    },
    step(command) {
      steps += Number(!!rubbed);
      if (!rubbed && command.startsWith("rub ")) {
        rubbed = command.slice("rub ".length);
        return seen("It shines.");
      }
      if (command !== `turn ${rubbed}`) return seen("No use.");
      wins.push(steps);
      return seen("Click.", true);
    },
    close() {},
  };
}

/** Its things have the places among them, and only the description tells which is which. */
function marina(seed, split = "train") {
  const random = createRandom("marina", split, seed);
  const places = random.shuffle(split === "train" ? ["pier", "shed", "quay"] : ["jetty", "loft", "beach"]);
  const home = random.pick(places.slice(1));
  const junk = new Map(places.map((place) => [place, random.shuffle(JUNK).slice(0, 5)]));
  let here = places[0];
  const seen = (feedback, won = false) => {
    const things = [...junk.get(here), ...(here === home ? ["bell"] : [])];
    const others = places.filter((place) => place !== here);
    return {
      ...{ feedback, won, lost: false, score: Number(won), maxScore: 1, objective: "Ring the bell." },
      description: `-= ${here} =-\nYou see a ${things.join(", a ")}. You can walk over to the ${others.join(" or the ")}.`,
      inventory: "You are carrying nothing.",
      admissibleCommands: [],
      commandTemplates: ["go to {o}", "ring {o}", "kick {o}"],
      things: [...things, ...others].toSorted(),
    };
  };
  return {
    interfaceVersion: "environment-v1",
    reset() {
      here = places[0];
      return seen("");
    },
    step(command) {
      const place = places.find((one) => command === `go to ${one}`);
      here = place ?? here;
      return command === "ring bell" && here === home
        ? seen("Dong.", true)
        : seen(place ? "You walk." : "No use.");
    },
    close() {},
  };
}

describe("learning from rewards, with no list of commands", () => {
  it("finds a thing by its kind, and then does to it what the objective says", async () => {
    const losses = [];
    const policy = await train(30, (episode) => aviary(episode, "train", losses));
    // The statue sounds like a bird, but only until it has lost a game, as a first answer and as a second.
    expect(losses.filter((one) => one.endsWith("owl statue"))).toEqual([
      "first owl statue",
      "then owl statue",
    ]);
    const games = times(6, (seed) => aviary(seed, "test"));
    expect(await evaluate(policy, games), policy).toEqual({ score: 1, steps: 3 });
    expect(policy).not.toMatch(/does\((kick|rub|smell|turn), /);
    // A rule that no lesson bears out would guess, and lose.
    expect(policy).not.toMatch(/^point_at.*positives=0/m);
  });

  it("goes to places that no training game had, and to nothing else", async () => {
    const policy = await train(12, marina);
    for (const game of times(4, (seed) => marina(seed, "test"))) {
      const played = await play(policy, game);
      expect(played.won, policy).toBe(true);
      for (const command of commandsOf(played))
        expect(command).toMatch(/^(go to (jetty|loft|beach)|ring bell)$/);
    }
  });

  it("tries other verbs on a thing that has paid, before the rest of its 112 commands", async () => {
    const wins = [];
    await train(1, () => pantry(wins));
    expect(wins).toHaveLength(1);
    expect(wins[0]).toBeLessThanOrEqual(16);
  });

  it("tries a thing in hand as a tool", async () => {
    const policy = await train(16, (episode) => attic(episode % 2 ? "chisel" : "poker"));
    expect(commandsOf(await play(policy, attic("chisel"))), policy).toEqual(["pry chest with chisel"]);
    // The policy knows two tools, and has no command for a third.
    expect((await play(policy, attic("crowbar"))).won).toBe(true);
  });

  it("takes a verb for a reading only if its answers tell of other things", () => {
    const experience = new Experience();
    for (const verb of ["climb", "study"]) {
      Object.assign(experience.of(verb), {
        tries: 4,
        answers: ["It is too high.", "You think better of it."],
      });
      for (const outcome of ["brushed off", "brushed off", verb === "study" ? "answered" : "brushed off"])
        experience.count(outcome, verb);
    }
    experience.update();
    expect(experience.knowHow.verbsThat("inform")).toEqual(["study"]);
  });

  it("does not take a verb for one that picks up, because it once gave a thing in hand a new name", () => {
    const experience = new Experience();
    Object.assign(experience.of("scorch"), {
      tries: 1,
      changed: 1,
      hurt: 1,
      took: 1,
      offers: 20,
      held: [18, 0],
    });
    Object.assign(experience.of("lift"), { tries: 1, changed: 1, took: 1, offers: 20, held: [2, 0] });
    experience.update();
    expect(experience.knowHow.verbsThat("take")).toEqual(["lift"]);
  });
});
