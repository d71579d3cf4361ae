import {
  BACKEND_NAMES,
  ConsentNeeded,
  type ForeignPart,
  foreignParts,
  type PartialSettings,
  settingsSchema,
} from "@explorer/runtime";

/** What the page may choose among. */
export const BUILT_IN = {
  generalize: settingsSchema.shape.generalize.unwrap().options,
  ilp: BACKEND_NAMES,
  explorer: ["curious", "lstm-a2c", "random"],
} as const satisfies Record<string, readonly string[]>;

/** What the user has allowed on the page. The runtime decides what needs allowing. */
export class Trust {
  readonly #allowed = new Set<string>();

  allow(parts: readonly ForeignPart[]): void {
    for (const { setting, value } of parts) this.#allowed.add(`${setting} ${value}`);
  }

  /** `policyFile` is that of the run which the settings were read from. Without one, they are the user's own. */
  pending(settings: PartialSettings, policyFile: string | undefined): ForeignPart[] {
    const foreign = policyFile === undefined ? [] : foreignParts(settings, policyFile);
    return foreign.filter(({ setting, value }) => !this.#allowed.has(`${setting} ${value}`));
  }

  require(settings: PartialSettings, policyFile: string | undefined): void {
    const parts = this.pending(settings, policyFile);
    if (parts.length > 0) throw new ConsentNeeded(parts, "");
  }
}
