import { DIRECTIONS, type Family, inOrder } from "../puzzle.js";

export const rehearsal: Family = {
  summary: "an order given in the objective or in a text, with directions, in other words than the commands'",
  build(draw) {
    const partners = draw.words("maker", 2);
    const gestures = partners.flatMap((partner) => [
      { command: `greet ${partner}`, cue: `say hello to the ${partner}` },
      { command: `embrace ${partner}`, cue: `give the ${partner} a hug` },
    ]);
    const turns = DIRECTIONS.map((direction) => ({
      command: `face ${direction}`,
      cue: `turn to the ${direction}`,
    }));
    const scene = draw.shuffle([...draw.shuffle(gestures).slice(0, 3), draw.pick(turns)]);
    const wanted = scene.map(({ command }) => command);
    const script = `First ${scene.map(({ cue }) => cue).join(". Then ")}.`;
    const written = draw.pick([true, false]);
    const moves = inOrder(
      [...gestures, ...turns].map(({ command }) => command),
      wanted,
      () => "The director nods.",
    );
    return {
      objective: written ? "Play the scene in the script." : `Play this scene. ${script}`,
      maxScore: scene.length,
      start: { name: "stage", things: written ? [...partners, "script"] : partners },
      documents: { script: () => script },
      templates: ["greet {p}", "embrace {p}", ...turns.map(({ command }) => command)],
      moves: () => moves,
      solution: written ? ["read script", ...wanted] : wanted,
    };
  },
};
