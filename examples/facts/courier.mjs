// A simulator that gives facts and no text. A courier must bring each parcel to its town, and carries one at a time.
//
//   explorer train small:40 --env ./courier.mjs --out runs/courier
//   explorer eval runs/courier large:20

const SIZES = { small: { towns: 6, parcels: 2 }, large: { towns: 30, parcels: 10 } };

/** A linear congruential generator: the same seed makes the same game. */
function randomness(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function createGame({ towns, parcels }, seed) {
  const below = randomness(seed * 7919);
  const roads = Array.from({ length: towns - 1 }, (_, town) => [town + 1, below(town + 1)]).flatMap(
    ([a, b]) => [
      [a, b],
      [b, a],
    ],
  );
  const goals = Array.from({ length: parcels }, () => below(towns));
  const start = { at: below(towns), places: goals.map((goal) => (goal + 1 + below(towns - 1)) % towns) };
  let now;

  /** Each admissible command, with the state that it leads to. A parcel in the van has the place null. */
  function moves({ at, places }) {
    const held = places.indexOf(null);
    return new Map([
      ...roads.filter(([from]) => from === at).map(([, to]) => [`drive to town${to}`, { at: to, places }]),
      ...places.flatMap((place, parcel) => {
        if (parcel === held) return [[`unload parcel${parcel}`, { at, places: places.with(parcel, at) }]];
        return held < 0 && place === at
          ? [[`load parcel${parcel}`, { at, places: places.with(parcel, null) }]]
          : [];
      }),
    ]);
  }

  function enter(state) {
    now = state;
    const won = goals.every((goal, parcel) => now.places[parcel] === goal);
    const facts = [
      `van(town${now.at})`,
      ...roads.map(([from, to]) => `road(town${from},town${to})`),
      ...now.places.map((place, parcel) =>
        place === null ? `loaded(parcel${parcel})` : `at(parcel${parcel},town${place})`,
      ),
      ...goals.map((goal, parcel) => `goal(at(parcel${parcel},town${goal}))`),
    ];
    return {
      facts,
      admissibleCommands: [...moves(now).keys()],
      score: Number(won),
      maxScore: 1,
      won,
      lost: false,
    };
  }

  return {
    interfaceVersion: "environment-v1",
    reset: () => enter(start),
    step(command) {
      if (!now || enter(now).won) throw new Error("Reset the game first.");
      return enter(moves(now).get(command) ?? now);
    },
    // These two are optional. Without them, training goes back to a state by replaying commands.
    snapshot: () => now,
    restore: enter,
    close() {},
  };
}

export default {
  interfaceVersion: "environment-provider-v1",
  name: "courier",
  find: (sources) => ({
    games: sources.flatMap((source) => {
      const [size, count = "1"] = source.split(":");
      if (!Object.hasOwn(SIZES, size)) throw new Error(`Ask for small:COUNT or large:COUNT, not ${source}.`);
      return Array.from({ length: Number(count) }, (_, place) => `${size}-${place + 1}`).map((id) => ({
        id,
        name: id,
        hash: id,
      }));
    }),
    warnings: [],
  }),
  open: ({ id }) => createGame(SIZES[id.split("-")[0]], Number(id.split("-")[1])),
  close() {},
};
