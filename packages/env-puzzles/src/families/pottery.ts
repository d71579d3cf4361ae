import { type Family, type Move, pointIf } from "../puzzle.js";

const FINISHES = [
  { look: "glossy", verb: "glaze", tool: "brush" },
  { look: "smooth", verb: "rub", tool: "sponge" },
  { look: "patterned", verb: "scratch", tool: "comb" },
];

export const pottery: Family = {
  summary:
    "a property that only an action reveals; a word that stands for a step with a tool; one reward at the end",
  build(draw) {
    const pots = draw.words("pot", 2);
    const whole = draw.pick(pots);
    const wanted = draw.pick(FINISHES);
    const looks = new Map<string, string>();

    function finishing(pot: string): Move[] {
      return FINISHES.map(({ look, verb, tool }) => ({
        command: `${verb} ${pot} with ${tool}`,
        make() {
          looks.set(pot, look);
          return { text: `You ${verb} the ${pot}.` };
        },
      }));
    }

    function potMoves(pot: string): Move[] {
      const sell: Move = {
        command: `sell ${pot}`,
        make: () => pointIf(pot === whole && looks.get(pot) === wanted.look, "The buyer pays in full.", pot),
      };
      return looks.has(pot) ? [...finishing(pot), sell] : finishing(pot);
    }

    return {
      objective: `Sell a ${wanted.look} piece that has no crack.`,
      maxScore: 1,
      start: { name: "pottery", things: [...pots, ...FINISHES.map(({ tool }) => tool)] },
      portable: pots,
      templates: ["flick {o}", ...FINISHES.map(({ verb }) => `${verb} {o} with {t}`), "sell {o}"],
      moves: ({ held }) => [
        ...pots.map((pot) => ({
          command: `flick ${pot}`,
          make: () => ({ text: `The ${pot} sounds ${pot === whole ? "clear" : "dull"}.` }),
        })),
        ...held.flatMap(potMoves),
      ],
      // Whichever piece is flicked, its sound tells which of the two is whole.
      solution: [
        `flick ${pots[0]}`,
        `take ${whole}`,
        `${wanted.verb} ${whole} with ${wanted.tool}`,
        `sell ${whole}`,
      ],
    };
  },
};
