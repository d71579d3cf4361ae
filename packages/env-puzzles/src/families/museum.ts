import { type Family, pointIf } from "../puzzle.js";

export const museum: Family = {
  summary: "a chain of two statements, each in either direction; the absence of a statement",
  build(draw) {
    const makers = draw.words("maker", 3);
    const cabinets = draw.words("colour", 3).map((colour) => `${colour} cabinet`);
    // The last exhibit has no maker and no cabinet.
    const exhibits = draw.words("exhibit", 4);
    const credits = makers.map((maker, place) =>
      draw.pick([`The ${maker} made the ${exhibits[place]}.`, `The ${exhibits[place]} is by the ${maker}.`]),
    );
    const dedications = makers.map((maker, place) =>
      draw.pick([
        `The ${cabinets[place]} honours the ${maker}.`,
        `The ${maker} is shown in the ${cabinets[place]}.`,
      ]),
    );
    const [catalogue, guide] = [draw.shuffle(credits), draw.shuffle(dedications)];
    return {
      objective: "Display each exhibit in its maker's cabinet. Archive any whose maker is not known.",
      maxScore: exhibits.length,
      start: { name: "museum", things: [...exhibits, ...cabinets, "catalogue", "guide"] },
      documents: { catalogue: () => catalogue.join("\n"), guide: () => guide.join("\n") },
      templates: ["display {o} in {c}", "archive {o}"],
      moves: ({ room }) =>
        exhibits.flatMap((exhibit, place) => {
          if (!room.things.includes(exhibit)) return [];
          const right = cabinets[place];
          return [
            {
              command: `archive ${exhibit}`,
              make: () => pointIf(!right, `The ${exhibit} is packed away.`, exhibit),
            },
            ...cabinets.map((cabinet) => ({
              command: `display ${exhibit} in ${cabinet}`,
              make: () => pointIf(cabinet === right, `The ${exhibit} is now on show.`, exhibit),
            })),
          ];
        }),
      solution: [
        "read catalogue",
        "read guide",
        ...exhibits.map((exhibit, place) =>
          cabinets[place] ? `display ${exhibit} in ${cabinets[place]}` : `archive ${exhibit}`,
        ),
      ],
    };
  },
};
