import { learnerOverColumns } from "@explorer/agent";
import type { RelationalLearner } from "@explorer/core";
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

const IDLE: RelationalLearner = {
  interfaceVersion: "relational-learner-v1",
  name: "none",
  features: ["situations", "weights", "boundHead"],
  learn: () => ({ rules: [], stopReason: "complete", warnings: [] }),
};

/** What `--ilp` names, as a relational learner. A back end for Boolean columns serves through an adapter. */
export async function loadLearner(
  settings: Settings,
  resources: Resources,
  parts: Parts,
): Promise<RelationalLearner> {
  const { ilp, seed } = settings;
  if (parts.learner) return parts.learner;
  const exceptions = parts.exceptions ?? (await loadExceptions(settings));
  if (parts.backend) return learnerOverColumns(parts.backend, exceptions);
  if (ilp === "none") return IDLE;
  if (ilp === RELATIONAL_LEARNER) return (await import("@explorer/ilp-relational")).createRelationalLearner();
  if (BACKEND_NAMES.includes(ilp) || (await findCommand(ilp)))
    return learnerOverColumns(resources.own(await loadBackend(ilp, settings)), exceptions);
  const url = await requireModule("--ilp", ilp, [RELATIONAL_LEARNER, ...BACKEND_NAMES].join(", "));
  const { isolateEither } = await import("./isolated-backend.js");
  const plugin = resources.own(
    await isolateEither(
      { specifier: ilp, url, options: { seed } },
      ilpTimeLimitMs(settings) ?? PLUGIN_ILP_SECONDS * 1000,
    ),
  );
  return plugin.interfaceVersion === "ilp-backend-v1" ? learnerOverColumns(plugin, exceptions) : plugin;
}

/** How far above a name each setting lets a rule go. The learner's own gain picks among the hypernyms. */
const DISTANCES: Partial<Record<Settings["generalize"], number>> = { ig2: 2, ig3: 3, exhaustive: 3 };

/** The hypernyms that rules about facts may test. */
export async function loadLifting(settings: Settings, parts: Parts, warn: (message: string) => void) {
  if (settings.generalize === "none") return undefined;
  const ontology = parts.ontology ?? (await loadOntology(settings.ontology, settings));
  ontology.warnings?.forEach(warn);
  return { ontology, distance: DISTANCES[settings.generalize] };
}
