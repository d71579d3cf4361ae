// Which of the things that a stored run names may be started, loaded or downloaded. Every way to use a run asks here.
import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { InputError } from "@explorer/core";
import { BACKEND_NAMES, RELATIONAL_LEARNER } from "./backends.js";
import { DEMONSTRATIONS_COPY } from "./demonstrations.js";
import { isRecorded, ledgerFolder, record } from "./ledger.js";
import { isTaxonomy } from "./parts.js";
import { BACKGROUND_COPY, DOMAIN_COPY, TAXONOMY_COPY } from "./policy-file.js";
import { FILES, type RunRecord } from "./run-format.js";
import { flagOf, type PartialSettings, resolveSettings, type Settings, settingsSchema } from "./settings.js";

export interface ConsentOptions {
  /** Lets a run that was made elsewhere start the commands, load the modules and download the model that it names. */
  readonly trust?: boolean;
}

/** A recorded setting that would start code, download a model or read a file outside its run. */
export interface ForeignPart {
  readonly setting: string;
  readonly value: string;
}

export class ConsentNeeded extends InputError {
  constructor(
    readonly parts: readonly ForeignPart[],
    remedy = "If you trust where it came from, allow that with --trust (in a program, the option trust). Or give a value of your own.",
  ) {
    const named = parts.map(({ setting, value }) => `${flagOf(setting)} ${value}`).join(" and ");
    super(
      `This run names ${named}, which would be started or loaded with your rights, and it is not known to have been trained here.`,
      remedy,
    );
  }
}

/** The values that name a part of Explorer itself. Any other text counts as foreign, unless its setting is a choice from a list. */
const BUILT_IN: Readonly<Record<string, readonly string[]>> = {
  ilp: [...BACKEND_NAMES, RELATIONAL_LEARNER],
  explorer: ["curious", "lstm-a2c", "random"],
  solver: ["auto", "native", "clingo"],
  ontology: ["wordnet"],
  env: ["builtin", "textworld", "textworld-express", "alfworld", "scienceworld"],
};

function isChoice(setting: string): boolean {
  const schema = Object(settingsSchema.shape)[setting];
  return (schema?.unwrap?.() ?? schema)?.type === "enum";
}

/**
 * The settings that name something outside Explorer.
 * @internal
 */
export function outsideParts(settings: PartialSettings): ForeignPart[] {
  return Object.entries(settings).flatMap(([setting, given]) => {
    const names = typeof given === "string" || (setting === "embeddings" && given === true);
    const value = String(given);
    return names && !isChoice(setting) && !BUILT_IN[setting]?.includes(value) ? [{ setting, value }] : [];
  });
}

/** Whether it is one of the run's own copies, which are read as data. `inputs/taxonomy.js` would be imported. */
function isCopy({ setting, value }: ForeignPart, folder: string): boolean {
  const name = relative(folder, value).replaceAll(sep, "/");
  if (setting === "ontology") return TAXONOMY_COPY.test(name) && isTaxonomy(value);
  return (
    name ===
    { background: BACKGROUND_COPY, demonstrations: DEMONSTRATIONS_COPY, domain: DOMAIN_COPY }[setting]
  );
}

/** A run is known by its `run.json`, wherever the folder has moved and whatever has become of its line ends. */
function identityOf(folder: string): string | undefined {
  try {
    return JSON.stringify(JSON.parse(readFileSync(join(folder, FILES.run), "utf8")));
  } catch {
    return undefined;
  }
}

/** Whether a word of the value is found in the working folder, as a file, a package or a Python module. */
function dependsOnWorkingFolder(value: string): boolean {
  const words = [value, ...value.split(/["']/), ...value.split(/[\s"'=]+/)];
  return words
    .filter((word) => word.trim() !== "" && !isAbsolute(word))
    .flatMap((word) => [word, `${word}.js`, `${word.replaceAll(".", "/")}.py`, join("node_modules", word)])
    .some(existsSync);
}

/** A model is named with its hash, and by a lone policy too, so it is the user's own whichever run names it. */
const MODELS = "models";

function isOwn({ setting, value }: ForeignPart, identity: string | undefined): boolean {
  if (setting === "embeddings") return isRecorded(MODELS, [value]);
  if (identity === undefined) return false;
  if (isRecorded(identity, [setting, value, process.cwd()])) return true;
  // In another folder, `./plugin.js` is another program.
  return isRecorded(identity, [setting, value]) && !dependsOnWorkingFolder(value);
}

/**
 * What needs consent among the settings that were read from the run or lone policy of `policyFile`.
 * @internal
 */
export function foreignParts(settings: PartialSettings, policyFile: string): ForeignPart[] {
  const folder = dirname(policyFile);
  const named = outsideParts(settings).filter((part) => !isCopy(part, folder));
  const identity = named.length > 0 ? identityOf(folder) : undefined;
  return named.filter((part) => !isOwn(part, identity));
}

/** Notes that the user chose these settings, for the run of `run` if there is one. Returns warnings. */
export function recordOwn(settings: Settings, run?: RunRecord): string[] {
  const noted = outsideParts(settings)
    .filter(
      ({ value }) =>
        ![BACKGROUND_COPY, DEMONSTRATIONS_COPY, DOMAIN_COPY].includes(value) && !TAXONOMY_COPY.test(value),
    )
    .map(({ setting, value }) => {
      if (setting === "embeddings") return isRecorded(MODELS, [value]) || record(MODELS, [value]);
      const identity = JSON.stringify(run);
      return (
        !run || (record(identity, [setting, value]) && record(identity, [setting, value, process.cwd()]))
      );
    });
  if (noted.every(Boolean)) return [];
  return [
    `${ledgerFolder()} cannot be written, so using this result will take --trust. Set XDG_STATE_HOME to a folder that can.`,
  ];
}

/**
 * A stored run's settings, with the caller's in their place. It refuses a foreign part that would be used without
 * `trust`. What the caller gives is the caller's own, and `unused` names the settings that it will not load.
 */
export function consentedSettings(
  run: { readonly settings: Settings; readonly foreign?: readonly ForeignPart[] },
  given: PartialSettings = {},
  { trust, unused = [] }: ConsentOptions & { readonly unused?: readonly string[] } = {},
): Settings {
  const pending = (run.foreign ?? []).filter(({ setting, value }) => {
    const key = setting as keyof Settings;
    return !unused.includes(setting) && given[key] === undefined && String(run.settings[key]) === value;
  });
  if (pending.length > 0 && trust !== true) throw new ConsentNeeded(pending);
  return resolveSettings(run.settings, given);
}
