import { DIRECTIONS, type Exit, type Family, type Room } from "../puzzle.js";

const DEAD_END = { text: "There is no way on, and no way back. The game is lost.", lost: true };

export const caves: Family = {
  summary: "rooms that a text says are connected",
  build(draw) {
    const names = draw.words("cave", 7);
    const goal = draw.pick(names.slice(3));

    /** The caves form a binary tree, in which cave n leads to caves 2n + 1 and 2n + 2. */
    function cave(number: number): Room {
      const name = names[number] as string;
      const below = [2 * number + 1, 2 * number + 2].filter((child) => child < names.length);
      if (below.length === 0) {
        return {
          name,
          things: [],
          arrival: name === goal ? { text: "You see daylight.", reward: 1 } : DEAD_END,
        };
      }
      const directions = draw.shuffle(DIRECTIONS);
      const exits = below.map((child, place) => ({ direction: directions[place], to: cave(child) }) as Exit);
      return { name, things: number === 0 ? ["map"] : [], exits };
    }

    const start = cave(0);
    const map = draw.shuffle(passages(start)).join("\n");
    return {
      objective: `Climb down to the ${goal}. You cannot climb back up.`,
      maxScore: 1,
      start,
      documents: { map: () => map },
      templates: [],
      moves: () => [],
      solution: ["read map", ...(route(start, goal) ?? [])],
    };
  },
};

function passages({ name, exits = [] }: Room): string[] {
  return exits.flatMap(({ to }) => [`The ${name} connects to the ${to.name}.`, ...passages(to)]);
}

function route({ name, exits = [] }: Room, goal: string): string[] | undefined {
  if (name === goal) return [];
  for (const { direction, to } of exits) {
    const rest = route(to, goal);
    if (rest) return [`go ${direction}`, ...rest];
  }
  return undefined;
}
