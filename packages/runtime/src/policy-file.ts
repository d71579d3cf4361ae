import { dirname, join } from "node:path";
import { unescape as decode } from "node:querystring";
import { InputError, readTextFile } from "@explorer/core";
import { type PartialSettings, type Settings, settingsSchema } from "./settings.js";

const MAX_PROGRAM_BYTES = 1024 * 1024;

/** Where a run keeps its copies of the user's files. */
export const BACKGROUND_COPY = "inputs/background.lp";
export const DOMAIN_COPY = "inputs/domain.pddl";
export const TAXONOMY_COPY = /^inputs\/taxonomy(\.\w+)?$/;

const HEADER = "% Played by default with:";

export function readProgram(path: string, what: string): string {
  return readTextFile(path, what, MAX_PROGRAM_BYTES);
}

/** A first line with the settings that bear on evaluation, so that the file alone plays as its run does. */
export function withHeader(policy: string, settings: Settings): string {
  const { seed, maxSteps, ontology, embeddings, goals, hideCommands } = settings;
  const shown = `${goals === "human" ? " goals=human" : ""}${hideCommands ? " hide_commands=true" : ""}`;
  const taxonomy = TAXONOMY_COPY.test(ontology) ? ` taxonomy=${ontology}` : "";
  const model = typeof embeddings === "string" ? ` embeddings=${encodeURI(embeddings)}` : "";
  return `${HEADER} seed=${seed} max_steps=${maxSteps}${shown}${taxonomy}${model}\n${policy}`;
}

/** The settings in a policy's header. */
export function headerSettings(policy: string, file: string): PartialSettings {
  const lines = policy.split(/\r\n?|\n/).map((line) => line.trim());
  const place = lines.findIndex((line) => line.startsWith(HEADER));
  const settings: { -readonly [Key in keyof Settings]?: Settings[Key] } = {};
  for (const pair of lines[place]?.slice(HEADER.length).match(/\S+/g) ?? []) {
    const [, key, value = ""] = /^(\w+)=(.+)$/.exec(pair) ?? [];
    const setting = key === "seed" ? "seed" : key === "max_steps" ? "maxSteps" : null;
    if (key === "taxonomy" && TAXONOMY_COPY.test(value)) {
      settings.ontology = join(dirname(file), value);
    } else if (key === "embeddings") {
      settings.embeddings = decode(value);
    } else if (key === "goals" && (value === "human" || value === "template")) {
      settings.goals = value;
    } else if (key === "hide_commands" && (value === "true" || value === "false")) {
      settings.hideCommands = value === "true";
    } else if (setting && settingsSchema.shape[setting].safeParse(Number(value)).success) {
      settings[setting] = Number(value);
    } else {
      throw new InputError(
        `${file}:${place + 1}:${(lines[place] ?? "").indexOf(pair) + 1}: "${pair}" is not a valid setting.`,
        "Write it as in seed=1 max_steps=50, or delete the line.",
      );
    }
  }
  return settings;
}
