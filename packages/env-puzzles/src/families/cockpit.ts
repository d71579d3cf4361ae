import { type Family, inOrder } from "../puzzle.js";

export const cockpit: Family = {
  summary: "a command quoted in the feedback; a text that changes and must be read again",
  build(draw) {
    const levers = draw.words("colour", 3).map((colour) => `${colour} lever`);
    const commands = levers.flatMap((lever) => [`raise ${lever}`, `lower ${lever}`]);
    const orders = draw
      .shuffle([true, true, false, false])
      .map((spoken) => ({ spoken, command: draw.pick(commands) }));
    const wanted = orders.map(({ command }) => command);
    let screen = "";

    /** Every order is on the screen, so that a spoken one is not lost to a player who did something else. */
    function announce(done: number): string {
      const order = orders[done];
      if (!order) return "You have landed.";
      screen = `The screen shows "${order.command}".`;
      return order.spoken ? `The tower says "${order.command}".` : "A new message appears on the screen.";
    }

    const moves = inOrder(commands, wanted, announce);
    return {
      objective: "Land the plane by doing as you are told.",
      maxScore: orders.length,
      start: { name: "cockpit", things: [...levers, "screen"] },
      greeting: announce(0),
      documents: { screen: () => screen },
      templates: ["raise {l}", "lower {l}"],
      moves: () => moves,
      solution: orders.flatMap(({ spoken, command }) => (spoken ? [command] : ["read screen", command])),
    };
  },
};
