import { type Family, pointIf } from "../puzzle.js";

export const regatta: Family = {
  summary: "least and greatest, above or below a number in the objective, units, how many are wanted",
  build(draw) {
    // Whole minutes are even and limits are odd, so no time equals a limit.
    const minutes = draw.numbers(5, 1, 9).map((step) => step * 2);
    minutes.sort((one, other) => one - other);
    const boats = draw.words("boat", minutes.length);
    const results = draw.shuffle(
      minutes.map(
        (time, place) =>
          `The ${boats[place]} took ${draw.pick([`${time} minutes`, `${time * 60} seconds`])}.`,
      ),
    );
    const count = draw.between(1, 3);
    const [fast, slow] = [boats.slice(0, count), boats.slice(-count)];
    const [under, over] = [Math.max(...minutes.slice(0, count)) + 1, Math.min(...minutes.slice(-count)) - 1];
    const ranked = (word: string): string =>
      count === 1 ? `the ${word} boat` : `the ${count} ${word} boats`;
    const { which, winners } = draw.pick([
      { which: ranked("fastest"), winners: fast },
      { which: ranked("slowest"), winners: slow },
      { which: `every boat that took under ${under} minutes`, winners: fast },
      { which: `every boat that took over ${over} minutes`, winners: slow },
    ]);
    return {
      objective: `Signal ${which}, and then finish.`,
      maxScore: count + 1,
      start: { name: "jetty", things: [...boats, "scoreboard"] },
      documents: { scoreboard: () => results.join("\n") },
      templates: ["signal {b}", "finish"],
      moves({ room }) {
        const waiting = boats.filter((boat) => room.things.includes(boat));
        return [
          ...waiting.map((boat) => ({
            command: `signal ${boat}`,
            make: () => pointIf(winners.includes(boat), `The ${boat} sails off.`, boat),
          })),
          {
            command: "finish",
            make: () => pointIf(waiting.length === boats.length - count, "The crowd cheers."),
          },
        ];
      },
      solution: ["read scoreboard", ...winners.map((boat) => `signal ${boat}`), "finish"],
    };
  },
};
