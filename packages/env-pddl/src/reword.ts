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
const IDENTIFIER = /\b([a-z]+)(_bar_\w*?)(_bar_\w+basin)?\b/gi;

/**
 * One of ALFWorld's games in other words, with the same rules and solutions. `old` is the wording before its release
 * 0.4. `renamed` has made-up words for the appliances and for all verbs but `go`, `look`, `inventory` and `open`.
 */
export function rewordAlfworldGame(json: unknown, wording: Wording, name = "(unnamed)"): GameFile {
  const file = checkGameFile(json, name);
  if (!WORDINGS.includes(wording)) {
    throw new InputError(`There is no wording "${wording}".`, `Use ${WORDINGS.join(" or ")}.`);
  }
  if (!file.grammar.includes('"move {o} to {r}"')) {
    throw new InputError(
      `The game ${name} is not in ALFWorld's present wording: it has no command "move {o} to {r}".`,
      "Give games of ALFWorld 0.4 or later.",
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
    grammar: file.grammar.replace(WORD, (word) => NEW_WORDS[word] as string),
    pddl_problem: file.pddl_problem.replace(IDENTIFIER, (whole, kind: string, rest: string, basin) => {
      const word = APPLIANCES[kind.toLowerCase() + (basin ? "basin" : "")];
      return word ? word + rest : whole;
    }),
  };
}
