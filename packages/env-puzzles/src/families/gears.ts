import { type Family, inOrder } from "../puzzle.js";

export const gears: Family = {
  summary: "the four operations",
  build(draw) {
    // From 3 on, the four results always differ.
    const [small, quotient] = [draw.between(3, 7), draw.between(3, 9)];
    const large = small * quotient;
    const results = {
      plus: large + small,
      minus: large - small,
      times: large * small,
      "divided by": quotient,
    };
    const colours = draw.words("colour", 4);
    const choices = Object.entries(results).map(([operation, teeth], place) => ({
      operation,
      teeth,
      gear: `${colours[place]} gear`,
    }));
    const { operation, gear: wanted } = draw.pick(choices);
    const labels = draw.shuffle(choices).map(({ gear, teeth }) => `The ${gear} has ${teeth} teeth.`);
    const names = choices.map(({ gear }) => gear);
    const moves = inOrder(
      names.map((gear) => `fit ${gear}`),
      [`fit ${wanted}`],
      () => "The clock begins to tick.",
    );
    return {
      objective: "Mend the clock.",
      maxScore: 1,
      start: { name: "clock tower", things: [...names, "manual", "parts list"] },
      documents: {
        manual: () => `The number of teeth must be ${large} ${operation} ${small}.`,
        "parts list": () => labels.join("\n"),
      },
      templates: ["fit {g}"],
      moves: () => moves,
      solution: ["read manual", "read parts list", `fit ${wanted}`],
    };
  },
};
