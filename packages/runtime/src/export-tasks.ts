import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatAtom, type IlpBackend, InputError, type LearningTask, type Rule } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { RELATIONAL_LEARNER } from "./backends.js";
import { type ConsentOptions, consentedSettings } from "./consent.js";
import { learnFromPlay } from "./learn-play.js";
import { recordedIn } from "./open-run.js";
import { writeOutput } from "./outputs.js";
import { checkParts, type Parts, requireParts } from "./own-parts.js";
import { loadBackend, withResources } from "./parts.js";
import { plainName, popperFiles } from "./popper-layout.js";
import { FILES, readRunRecord } from "./run-format.js";
import { type PartialSettings, resolveSettings } from "./settings.js";
import { writingTo } from "./writing.js";

export interface ExportOptions extends ConsentOptions {
  /** A run folder, or a file of logged play. */
  readonly source: string;
  /** A folder that is empty or does not exist yet. It gets a folder for each task. */
  readonly out: string;
  /** Adds the complement of every predicate, for systems that have no negation. */
  readonly negations?: boolean;
  /** For a run folder, a setting that is left out is the run's. */
  readonly settings?: PartialSettings;
  readonly parts?: Parts;
}

export interface ExportedTask {
  readonly folder: string;
  readonly goal: string;
  readonly predicates: number;
  /** Counts of distinct examples, whatever their weights. */
  readonly positives: number;
  readonly negatives: number;
}

/** Learns from the play once more, and writes each task that the back end is given in Popper's layout. */
export function exportTasks(options: ExportOptions): Promise<ExportedTask[]> {
  return withResources(async (resources) => {
    const { source, out, negations = false, parts = {}, trust } = options;
    if (existsSync(out) && writingTo(out, () => readdirSync(out)).length > 0) {
      throw new InputError(`${out} is not empty.`, "Choose another --out, or remove that folder.");
    }
    const record = statSync(source, { throwIfNoEntry: false })?.isDirectory()
      ? readRunRecord(source)
      : undefined;
    requireParts({ ...record?.parts, explorer: undefined }, checkParts(parts));
    const settings = record
      ? consentedSettings(recordedIn(source, record), options.settings, {
          trust,
          unused: ["env", "explorer"],
        })
      : resolveSettings(options.settings);
    const name = settings.ilp === RELATIONAL_LEARNER ? "fold" : settings.ilp;
    const inner = parts.backend ?? resources.own(await loadBackend(name, settings));

    const seen = new Map<string, { task: LearningTask; rules: readonly Rule[] }>();
    const backend: IlpBackend = {
      interfaceVersion: "ilp-backend-v1",
      name: inner.name,
      async learn(task, learnOptions) {
        const hypothesis = await inner.learn(task, learnOptions);
        if (task.examples.some(({ positive }) => positive))
          seen.set(JSON.stringify(task), { task, rules: hypothesis.rules });
        return hypothesis;
      },
    };
    const file = record ? join(source, FILES.experience) : source;
    const { warnings } = await learnFromPlay({ file, settings, parts: { ...parts, backend } });
    if (seen.size === 0) {
      throw new InputError(
        `${source} gives no learning task. ${warnings.join(" ")}`,
        "Give play that was rewarded.",
      );
    }

    return [...seen.values()].map(({ task, rules }, place) => {
      const number = String(place + 1).padStart(String(seen.size).length, "0");
      const folder = join(out, `${number}-${plainName(task.goal)}`);
      const found = rules.map((rule) => `${formatRule(rule)}\n`).join("");
      for (const [name, text] of Object.entries({ ...popperFiles(task, negations), "found.lp": found }))
        writeOutput(join(folder, name), text);
      const positives = task.examples.filter(({ positive }) => positive).length;
      const negatives = task.examples.length - positives;
      return {
        folder,
        goal: formatAtom(task.goal),
        predicates: task.predicates.length,
        positives,
        negatives,
      };
    });
  });
}
