import { InputError } from "@explorer/core";
import { checkGameFile, type GameFile } from "./game-file.js";

export const WORDINGS = ["old", "renamed"] as const;
export type Wording = (typeof WORDINGS)[number];

// Made-up words, so that neither English nor WordNet tells a player what they mean.
const VERBS: Readonly<Record<string, string>> = {
  clean: "snerd",
  close: "vunk",
  cool: "frell",
  examine: "quib",
  heat: "blick",
  help: "yorp",
  move: "dax",
  slice: "tulf",
  take: "gorp",
  use: "zev",
};
const APPLIANCES: Readonly<Record<string, string>> = {
  coffeemachine: "plimet",
  desklamp: "wuggle",
  fridge: "toma",
  microwave: "kiffer",
  sinkbasin: "narbin",
  stoveburner: "fendle",
  toaster: "zorbit",
};
const NEW_WORDS = { ...VERBS, ...APPLIANCES };
const WORD = new RegExp(`(?<!action )\\b(?:${Object.keys(NEW_WORDS).join("|")})\\b`, "g");
const IDENTIFIER = /\b([a-z]+)(_bar_\w*?)(_bar_[a-z]+basin)?\b/gi;

/**
 * One of ALFWorld's games in other words, with the same rules and solutions. `old` has "put X in/on Y" for "move X to Y",
 * and no `help`. `renamed` has made-up words for the appliances and for all verbs but `go`, `look`, `inventory` and `open`.
 */
export function rewordAlfworldGame(json: unknown, wording: Wording, name = "(unnamed)"): GameFile {
  const file = checkGameFile(json, name);
  if (!WORDINGS.includes(wording)) {
    throw new InputError(`There is no wording "${wording}".`, `Use ${WORDINGS.join(" or ")}.`);
  }
  if (!/"(?:move \{o\} to|put \{o\} in\/on) \{r\}"/.test(file.grammar)) {
    throw new InputError(
      `The game ${name} is in neither of ALFWorld's wordings.`,
      "Give ALFWorld's games as they were released.",
    );
  }
  return wording === "old" ? older(file) : renamed(file);
}

function older(file: GameFile): GameFile {
  return {
    ...file,
    pddl_domain: file.pddl_domain.replace(/\(:action help\b[\s\S]*?\n\)\n/, ""),
    grammar: file.grammar
      .replace(/\naction help \{[\s\S]*?\n\}\n/, "")
      .replace("You arrive at {r.name}", "You arrive at {lend.name}")
      .replace("You move the {o.name} to the", "You put the {o.name} in/on the")
      .replaceAll("move {o} to {r}", "put {o} in/on {r}"),
  };
}

function renamed(file: GameFile): GameFile {
  return {
    ...file,
    grammar: file.grammar
      .replace(/\bput(?= (?:the )?\{o)/g, "move")
      .replace(WORD, (word) => NEW_WORDS[word] as string),
    pddl_problem: file.pddl_problem.replace(IDENTIFIER, (whole, kind: string, rest: string, basin) => {
      const word = APPLIANCES[kind.toLowerCase() + (basin ? "basin" : "")];
      return word ? word + rest : whole;
    }),
  };
}
