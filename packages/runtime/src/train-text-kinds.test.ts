import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { train } from "./train.js";

/** A game of one room, from its first state, what it shows, and the next state for each command. */
function gameOf(first, show, moves) {
  let state = first;
  const seen = () => ({
    ...{ feedback: "Done.", commandTemplates: [], lost: false },
    ...show(state),
    inventory: state.held.length > 0 ? `You carry ${listOf(state.held)}.` : "You carry nothing.",
    admissibleCommands: Object.keys(moves(state)).sort(),
  });
  const enter = (next) => {
    state = next;
    return seen();
  };
  return {
    interfaceVersion: "environment-v1",
    reset: () => enter(first),
    step: (command) => enter({ ...state, ...moves(state)[command] }),
    close() {},
  };
}

const listOf = (names) => names.map((name) => `a ${name}`).join(", ") || "nothing";
const each = (items, move) => Object.fromEntries(items.map(move));
const some = (items, seed, count) =>
  Array.from({ length: count }, (_, at) => items[(seed + at * (1 + (seed % 2))) % items.length]);
const gamesOf = (make, from, count) => Array.from({ length: count }, (_, seed) => make(from + seed));
const settings = { generalize: "none" };

describe("a game that pays for picking a thing up, and takes that back when it is put down in the wrong place", () => {
  const HOMES = {
    hammer: "rack",
    saw: "rack",
    plum: "basket",
    pear: "basket",
    novel: "shelf",
    atlas: "shelf",
  };
  const PLACES = ["basket", "rack", "shelf"];
  const shed = (things, homes) => {
    const scoreOf = ({ held, at }) => held.length + 2 * things.filter((one) => at[one] === homes[one]).length;
    const on = (at, place) => listOf(things.filter((one) => at[one] === place));
    return gameOf(
      { held: [], at: each(things, (one) => [one, "floor"]) },
      (state) => ({
        objective: "Tidy up.",
        description: `You are in the shed. ${[...PLACES, "floor"].map((place) => `The ${place} has ${on(state.at, place)}.`).join(" ")}`,
        ...{ score: scoreOf(state), maxScore: 2 * things.length, won: scoreOf(state) === 2 * things.length },
      }),
      ({ held, at }) =>
        Object.fromEntries(
          things.flatMap((one) =>
            held.includes(one)
              ? PLACES.map((place) => [
                  `put ${one} in ${place}`,
                  { held: held.filter((other) => other !== one), at: { ...at, [one]: place } },
                ])
              : [[`take ${one}`, { held: [...held, one], at: { ...at, [one]: null } }]],
          ),
        ),
    );
  };

  it("is learned as guesses, which are tried in turn on a thing that training never had", async () => {
    const games = gamesOf((seed) => shed(some(Object.keys(HOMES), seed, 2), HOMES), 0, 24);
    const run = await train({ games, settings });
    expect(run.policy).not.toContain("does(put, lose)");
    const unseen = PLACES.map((place) => shed(["plum", "gizmo"], { ...HOMES, gizmo: place }));
    expect(await evaluate({ run, games: unseen }), run.policy).toMatchObject({ won: 1 });
  }, 120_000);
});

describe("a game whose verb needs a tool in hand that no command names, from a drawer that no command names", () => {
  const PAPERS = ["letter", "deed", "cheque", "permit", "lease", "memo", "will"];
  const DRAWERS = ["drawer", "locker", "chest"];
  const office = (seed) => {
    const [papers, hiding] = [some(PAPERS, seed, 3), DRAWERS[seed % 3]];
    const wanted = papers[(seed >> 2) % 3];
    const loose = ({ held, open }) =>
      [...papers, ...(open.includes(hiding) ? ["pen"] : [])].filter((one) => !held.includes(one));
    return gameOf(
      { held: [], open: [], signed: null },
      (state) => ({
        objective: `Sign the ${wanted}.`,
        description: `You are in the office. You see ${listOf(loose(state))}. ${DRAWERS.map((one) => `The ${one} is ${state.open.includes(one) ? "open" : "closed"}.`).join(" ")}`,
        ...{ score: Number(state.signed === wanted), maxScore: 1, won: state.signed === wanted },
        lost: state.signed !== null && state.signed !== wanted,
      }),
      (state) => ({
        ...each(loose(state), (one) => [`take ${one}`, { held: [...state.held, one] }]),
        ...each(
          DRAWERS.filter((one) => !state.open.includes(one)),
          (one) => [`open ${one}`, { open: [...state.open, one] }],
        ),
        ...each(
          papers.filter((one) => state.held.includes(one) && state.held.includes("pen")),
          (one) => [`sign ${one}`, { signed: one }],
        ),
      }),
    );
  };

  it("is won by looking for the tool, with no rule about where it was", async () => {
    const run = await train({ games: gamesOf(office, 0, 30), settings });
    expect(run.policy).toContain("does(open, reveal)");
    expect(await evaluate({ run, games: gamesOf(office, 30, 12) }), run.policy).toMatchObject({ won: 1 });
  }, 120_000);
});
