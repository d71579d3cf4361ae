import { DIRECTIONS, type Exit, type Family, MISTAKE, type Move, type Room } from "../puzzle.js";

type Gate = NonNullable<Exit["door"]>;

export const gates: Family = {
  summary: "a word that two names share; a key, an open gate and a free hand",
  build(draw) {
    const colours = draw.words("colour", 6);
    const direction = draw.pick(DIRECTIONS);
    const yards = ["outer yard", "inner yard"].map((name, place) => {
      const own = colours.slice(place * 3, place * 3 + 3);
      const colour = draw.pick(own);
      const gate: Gate = { name: `${colour} gate`, state: "locked" };
      return { name, gate, key: `${colour} key`, keys: own.map((other) => `${other} key`) };
    });
    const arrival = { text: "The gate falls shut behind you.", reward: 1 };
    const start = yards.reduceRight<Room>(
      (to, { name, gate, keys }) => ({
        name,
        things: [...keys],
        exits: [{ direction, to, door: gate }],
        arrival,
      }),
      { name: "keep", things: [], arrival },
    );

    function gateMoves(gate: Gate, fitting: string, held: readonly string[]): Move[] {
      const become = (state: Gate["state"], verb: string) => {
        gate.state = state;
        return { text: `You ${verb} the ${gate.name}.` };
      };
      if (gate.state === "open") return [];
      if (gate.state === "closed")
        return [{ command: `open ${gate.name}`, make: () => become("open", "open") }];
      return held.map((key) => ({
        command: `unlock ${gate.name} with ${key}`,
        make: () => (key === fitting ? become("closed", "unlock") : MISTAKE),
      }));
    }

    return {
      objective: "Get into the keep. You can carry one key at a time, and a wrong key jams the lock.",
      maxScore: yards.length,
      start,
      portable: yards.flatMap(({ keys }) => keys),
      carryLimit: 1,
      templates: ["unlock {d} with {k}", "open {d}"],
      moves: ({ room, held }) =>
        yards.filter(({ name }) => name === room.name).flatMap(({ gate, key }) => gateMoves(gate, key, held)),
      solution: yards
        .flatMap(({ gate, key }) => [
          `take ${key}`,
          `unlock ${gate.name} with ${key}`,
          `open ${gate.name}`,
          `go ${direction}`,
          `drop ${key}`,
        ])
        .slice(0, -1),
    };
  },
};
