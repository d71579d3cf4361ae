// A simulator that gives text alone. Each customer must get the flower of the colour that the order book names.
//
//   explorer train train:60 --env ./florist.mjs --out runs/florist
//   explorer eval runs/florist test:20

/** The test games share no name with the training games. */
const NAMES = {
  train: {
    flowers: ["rose", "tulip", "daisy", "lily", "poppy"],
    colours: ["red", "blue", "yellow", "white", "pink"],
    customers: ["baker", "judge", "tailor", "nurse", "pilot"],
  },
  test: {
    flowers: ["iris", "aster", "peony", "dahlia", "pansy"],
    colours: ["purple", "cream", "scarlet", "mauve", "amber"],
    customers: ["vicar", "mayor", "chef", "poet", "diver"],
  },
};

/** A linear congruential generator: the same seed makes the same game. */
function randomness(seed) {
  let state = seed * 7919;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function createGame(split, seed) {
  const random = randomness(seed);
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  const [flowers, colours, customers] = Object.values(NAMES[split]).map((names) =>
    shuffled(names).slice(0, 4),
  );
  const orders = customers
    .slice(0, 2)
    .map((customer, place) =>
      random() < 0.5
        ? `The ${customer} wants something ${colours[place]}.`
        : `Anything ${colours[place]} will do for the ${customer}.`,
    );
  const stock = shuffled(flowers);
  let now;

  /** Each admissible command, with a function that carries it out and gives the answer. */
  function commands() {
    const change = (changes, answer) => () => {
      now = { ...now, ...changes };
      return answer;
    };
    if (now.room === "greenhouse") {
      return new Map([
        ["go west", change({ room: "shop" }, "")],
        ...now.growing.map((flower) => [
          `pick ${flower}`,
          change(
            { growing: now.growing.filter((one) => one !== flower), held: [...now.held, flower] },
            "Picked.",
          ),
        ]),
      ]);
    }
    const give = (flower, customer) =>
      flowers.indexOf(flower) === customers.indexOf(customer)
        ? change(
            {
              held: now.held.filter((one) => one !== flower),
              waiting: now.waiting.filter((one) => one !== customer),
            },
            `The ${customer} thanks you and leaves.`,
          )
        : change({ lost: true }, `The ${customer} storms out.`);
    return new Map([
      ["go east", change({ room: "greenhouse" }, "")],
      ["read order book", change({}, orders.join(" "))],
      ["read calendar", change({}, "It has a picture of a lighthouse.")],
      ...now.held.flatMap((flower) =>
        now.waiting.map((one) => [`give ${flower} to ${one}`, give(flower, one)]),
      ),
    ]);
  }

  function observe(feedback) {
    const sentences =
      now.room === "shop"
        ? [
            "An order book and a calendar are on the counter.",
            ...now.waiting.map((one) => `A ${one} is waiting.`),
          ]
        : now.growing.map((flower) => `The ${flower} is ${colours[flowers.indexOf(flower)]}.`);
    return {
      objective: "Serve the customers.",
      feedback,
      description: [`You are in the ${now.room}.`, ...sentences].join(" "),
      inventory: `You are carrying: ${now.held.map((one) => `a ${colours[flowers.indexOf(one)]} ${one}`).join(", ") || "nothing"}.`,
      admissibleCommands: [...commands().keys()].sort(),
      commandTemplates: [
        "go east",
        "go west",
        "read {thing}",
        "pick {flower}",
        "give {flower} to {customer}",
      ],
      score: 2 - now.waiting.length,
      maxScore: 2,
      won: now.waiting.length === 0,
      lost: now.lost,
    };
  }

  return {
    interfaceVersion: "environment-v1",
    reset() {
      now = { room: "shop", growing: stock, held: [], waiting: customers.slice(0, 2).sort(), lost: false };
      return observe("");
    },
    step(command) {
      if (!now || now.lost || now.waiting.length === 0) throw new Error("Reset the game first.");
      return observe(commands().get(command)?.() ?? "You cannot do that.");
    },
    close() {},
  };
}

export default {
  interfaceVersion: "environment-provider-v1",
  name: "florist",
  find: (sources) => ({
    games: sources.flatMap((source) => {
      const [split, count = "1"] = source.split(":");
      if (!Object.hasOwn(NAMES, split)) throw new Error(`Ask for train:COUNT or test:COUNT, not ${source}.`);
      return Array.from({ length: Number(count) }, (_, place) => `${split}-${place + 1}`).map((id) => ({
        id,
        name: id,
        hash: id,
      }));
    }),
    warnings: [],
  }),
  open: ({ id }) => createGame(id.split("-")[0], Number(id.split("-")[1])),
  close() {},
};
