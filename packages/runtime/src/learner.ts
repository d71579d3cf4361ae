import { learnerOverColumns } from "@explorer/agent";
import type { ExceptionLearner, IlpBackend, RelationalLearner } from "@explorer/core";
import { BACKEND_NAMES, RELATIONAL_LEARNER } from "./backends.js";
import { findCommand } from "./command.js";
import type { Parts } from "./own-parts.js";
import {
  ilpTimeLimitMs,
  loadBackend,
  loadExceptions,
  loadOntology,
  PLUGIN_ILP_SECONDS,
  type Resources,
} from "./parts.js";
import { requireModule } from "./plugins.js";
import type { Settings } from "./settings.js";

/** What `--ilp` names, or the object that stands in its place. */
export async function loadNamed(
  settings: Settings,
  resources: Resources,
  parts: Parts,
): Promise<IlpBackend | RelationalLearner> {
  const { ilp, seed } = settings;
  const given = parts.learner ?? parts.backend;
  if (given) return given;
  if (ilp === RELATIONAL_LEARNER) return (await import("@explorer/ilp-relational")).createRelationalLearner();
  if (BACKEND_NAMES.includes(ilp) || (await findCommand(ilp)))
    return resources.own(await loadBackend(ilp, settings));
  const url = await requireModule("--ilp", ilp, [RELATIONAL_LEARNER, ...BACKEND_NAMES].join(", "));
  const { isolateEither } = await import("./isolated-backend.js");
  const limitMs = ilpTimeLimitMs(settings) ?? PLUGIN_ILP_SECONDS * 1000;
  return resources.own(await isolateEither({ specifier: ilp, url, options: { seed } }, limitMs));
}

/** How far above a name each setting lets a rule go. */
const DISTANCES: Partial<Record<Settings["generalize"], number>> = { ig2: 2, ig3: 3, exhaustive: 3 };

/**
 * All that learns a policy. A back end for Boolean columns takes relational tasks through an adapter, and beside a
 * relational learner, `fold` takes the tasks that are Boolean.
 */
export async function loadLearning(
  settings: Settings,
  resources: Resources,
  parts: Parts,
  warn: (message: string) => void,
) {
  const named = await loadNamed(settings, resources, parts);
  const refiner: ExceptionLearner | undefined = parts.exceptions ?? (await loadExceptions(settings));
  const isBoolean = named.interfaceVersion === "ilp-backend-v1";
  const generalizer =
    parts.generalizer ?? (await import("@explorer/generalize")).createGeneralizer(settings.generalize);
  const ontology =
    generalizer.lifts === false
      ? undefined
      : (parts.ontology ?? (await loadOntology(settings.ontology, settings)));
  ontology?.warnings?.forEach(warn);
  return {
    learner: isBoolean ? learnerOverColumns(named, refiner) : named,
    backend: isBoolean ? named : (parts.backend ?? (await loadBackend("fold"))),
    refiner,
    exceptions: refiner !== undefined,
    generalizer,
    lifting: ontology && { ontology, distance: DISTANCES[settings.generalize] },
    timeLimitMs: ilpTimeLimitMs(settings),
  };
}

export type Learning = Awaited<ReturnType<typeof loadLearning>>;

/** The same, as `createPolicyLearner` takes it. */
export const forText = ({ refiner, lifting, ...rest }: Learning) => ({
  ...rest,
  ...lifting,
  exceptions: refiner,
});
