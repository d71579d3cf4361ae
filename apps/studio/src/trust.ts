import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@explorer/core";
import { isSimulatorName } from "@explorer/env-bridge";
import { BACKEND_NAMES, flagOf, type PartialSettings, settingsSchema } from "@explorer/runtime";

/** A setting whose value may start code, or name a file elsewhere. */
export interface ForeignPart {
  readonly setting: string;
  readonly value: string;
}

export class ConsentNeeded extends InputError {
  constructor(readonly parts: readonly ForeignPart[]) {
    const named = parts.map(({ setting, value }) => `${flagOf(setting)} ${value}`).join(" and ");
    super(`This run names ${named}, which the studio does not start or read unasked.`, "");
  }
}

/** The values that name a part of Explorer itself. */
export const BUILT_IN = {
  generalize: settingsSchema.shape.generalize.unwrap().options,
  ilp: BACKEND_NAMES,
  explorer: ["curious", "lstm-a2c", "random"],
  solver: ["auto", "native", "clingo"],
  env: ["builtin"],
} as const satisfies Record<string, readonly string[]>;

const DEFAULTS: Record<string, unknown> = settingsSchema.parse({});
/** The settings whose files a run keeps a copy of. */
const COPIED = ["ontology", "background", "demonstrations"];
const DATA_FILE = /(^|[\\/])[\w-]+(\.(csv|tsv|txt|jsonl?|lp))?$/i;

/** What the user has agreed to start. A setting that is not known to be harmless counts as foreign. */
export class Trust {
  readonly #allowed = new Set<string>();

  allow(parts: readonly ForeignPart[]): void {
    for (const { setting, value } of parts) this.#allowed.add(`${setting} ${value}`);
  }

  /** `policyFile` is the run's, beside which its copied inputs lie. */
  pending(settings: PartialSettings, policyFile?: string): ForeignPart[] {
    const isCopy = (setting: string, path: string): boolean =>
      policyFile !== undefined &&
      COPIED.includes(setting) &&
      resolve(dirname(path)) === resolve(join(dirname(policyFile), "inputs")) &&
      DATA_FILE.test(path) &&
      statSync(path, { throwIfNoEntry: false })?.isFile() === true;
    return Object.entries(settings).flatMap(([setting, value]) =>
      typeof value !== "string" ||
      value === DEFAULTS[setting] ||
      (BUILT_IN as Record<string, readonly string[]>)[setting]?.includes(value) ||
      (setting === "env" && isSimulatorName(value)) ||
      isCopy(setting, value) ||
      this.#allowed.has(`${setting} ${value}`)
        ? []
        : [{ setting, value }],
    );
  }

  require(settings: PartialSettings, policyFile?: string): void {
    const parts = this.pending(settings, policyFile);
    if (parts.length > 0) throw new ConsentNeeded(parts);
  }
}
