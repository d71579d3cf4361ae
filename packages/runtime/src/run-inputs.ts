import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type GameRef, InputError, readTextFile } from "@explorer/core";
import { DEMONSTRATIONS_COPY, MAX_DEMONSTRATION_BYTES } from "./demonstrations.js";
import { splitModel } from "./embeddings.js";
import { withLineFeeds } from "./json-lines.js";
import { LEARNING_PARTS, namesOf, type Parts, PLAYING_PARTS } from "./own-parts.js";
import { isTaxonomy } from "./parts.js";
import { BACKGROUND_COPY, DOMAIN_COPY, readProgram } from "./policy-file.js";
import { RUN_FORMAT_VERSION, type RunRecord } from "./run-format.js";
import { flagOf, type Settings } from "./settings.js";
import { packageVersions } from "./versions.js";

const MAX_TAXONOMY_BYTES = 4 * 1024 * 1024;
const MAX_DOMAIN_BYTES = 8 * 1024 * 1024;

/** Settings that do not change what was learned so far, and so may differ when a run is resumed. */
const FREE = new Set([
  "episodes",
  "budget",
  "solver",
  "ilpTimeLimit",
  "solverTimeLimit",
  "envTimeLimit",
  "explorerTimeLimit",
  // A model may move. Its hash is compared.
  "embeddings",
]);

/** All that a run is made from. */
export interface RunInputs {
  readonly record: RunRecord;
  /** The content of the user's files, by their names in the run folder. */
  readonly copies: ReadonlyMap<string, string>;
}

export function gatherInputs(settings: Settings, games: readonly GameRef[], parts: Parts = {}): RunInputs {
  const copies = new Map<string, string>();
  const stored = { ...settings };
  if (settings.background !== null) {
    stored.background = BACKGROUND_COPY;
    copies.set(BACKGROUND_COPY, readProgram(settings.background, "background program"));
  }
  if (settings.demonstrations !== undefined) {
    stored.demonstrations = DEMONSTRATIONS_COPY;
    const play = readTextFile(settings.demonstrations, "file of demonstrations", MAX_DEMONSTRATION_BYTES);
    copies.set(DEMONSTRATIONS_COPY, play);
  }
  if (settings.domain !== undefined) {
    stored.domain = DOMAIN_COPY;
    copies.set(DOMAIN_COPY, readTextFile(settings.domain, "PDDL domain", MAX_DOMAIN_BYTES));
  }
  if (isTaxonomy(settings.ontology)) {
    stored.ontology = `inputs/taxonomy${/^\.\w+$/.exec(extname(settings.ontology))?.[0] ?? ""}`;
    copies.set(stored.ontology, readTextFile(settings.ontology, "taxonomy", MAX_TAXONOMY_BYTES));
  }
  const record: RunRecord = {
    format_version: settings.budget === undefined ? 1 : RUN_FORMAT_VERSION,
    seed: settings.seed,
    settings: stored,
    ...namesOf(parts),
    versions: packageVersions(),
    games: games.map(({ name, hash }) => ({ name, hash })),
  };
  return { record, copies };
}

/** Refuses to go on with a run under inputs that would make it a mixture of two. */
export function checkSameInputs(folder: string, saved: RunRecord, done: number, inputs: RunInputs): void {
  const refuse = (difference: string): never => {
    throw new InputError(
      `Cannot resume ${folder}: ${difference}.`,
      "Repeat the command that began it, or start again with --force or another --out.",
    );
  };
  const { settings, games } = inputs.record;
  for (const [key, now] of Object.entries({ demonstrations: undefined, ...settings })) {
    const before = saved.settings[key as keyof Settings];
    if (FREE.has(key) || before === now) continue;
    if (key === "goals" && (before ?? "template") === now) continue;
    if (key === "hideCommands" && (before ?? false) === now) continue;
    if (key === "hideCommands") refuse(`it was trained ${now ? "without" : "with"} --hide-commands`);
    if (typeof now === "boolean") refuse(`it was trained ${now ? "with" : "without"} --no-${key}`);
    if (key === "demonstrations") refuse(`it was trained ${now ? "without" : "with"} --demonstrations`);
    refuse(`it was trained with ${flagOf(key)} ${before ?? "unset"}, not ${now ?? "unset"}`);
  }
  const { model, hash } = splitModel(saved.settings.embeddings);
  if (hash !== splitModel(settings.embeddings).hash) {
    refuse(
      model
        ? `it was trained with the embeddings of ${model}, not these`
        : "it was trained without --embeddings",
    );
  }
  for (const part of [...PLAYING_PARTS, ...LEARNING_PARTS]) {
    const [before, now] = [saved.parts?.[part], inputs.record.parts?.[part]];
    if (before !== undefined && now === undefined)
      refuse(`it was trained with the object "${before}" as its ${part}`);
    if (before === undefined && now !== undefined) refuse(`it was trained without an object as its ${part}`);
  }
  if ((settings.budget ?? 0) < (saved.settings.budget ?? 0))
    refuse(`its budget is ${saved.settings.budget}, more than --budget ${settings.budget}`);
  if (settings.episodes < done)
    refuse(`it has ${done} episodes already, more than --episodes ${settings.episodes}`);
  if (games.length !== saved.games.length)
    refuse(`it was trained on ${saved.games.length} games, not ${games.length}`);
  const changed = games.findIndex(({ hash }, place) => hash !== saved.games[place]?.hash);
  if (changed >= 0) {
    refuse(
      `game ${changed + 1}, ${games[changed]?.name}, differs from the ${saved.games[changed]?.name} that it was trained on`,
    );
  }
  for (const [name, content] of inputs.copies) {
    const copy = join(folder, name);
    if (!existsSync(copy) || withLineFeeds(readFileSync(copy, "utf8")) !== withLineFeeds(content))
      refuse(`the file given differs from its copy ${copy}`);
  }
}
