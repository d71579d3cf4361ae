// Each part is imported only when it is asked for: loading them all takes longer than a training run.
import { existsSync, statSync } from "node:fs";
import type {
  Awaitable,
  ExceptionLearner,
  Explorer,
  IlpBackend,
  Interfaces,
  Ontology,
  Perceiver,
  Solver,
} from "@explorer/core";
import { InputError } from "@explorer/core";
import { BACKEND_NAMES, BACKENDS, RELATIONAL_LEARNER } from "./backends.js";
import { findCommand } from "./command.js";
import { importOptional } from "./optional.js";
import { blamed, importPlugin, MODULE_FILE, requireModule } from "./plugins.js";
import { type PartialSettings, resolveSettings, type Settings } from "./settings.js";

export const PLUGIN_ILP_SECONDS = 20;
const PLUGIN_EXPLORER_SECONDS = 60;
const A_COMMAND = 'a command such as "python plugin.py"';

/** Closes what was opened, last first. */
export class Resources {
  readonly #open: { close?(): Awaitable<void> }[] = [];

  own<Part extends object>(part: Part): Part {
    this.#open.push(part);
    return part;
  }

  async close(): Promise<void> {
    for (const part of this.#open.splice(0).reverse()) {
      try {
        await part.close?.();
      } catch {
        // The work is done or has failed for a reason of its own, which this must not hide.
      }
    }
  }
}

/** Runs `work`, and then closes whatever it opened. */
export async function withResources<T>(work: (resources: Resources) => Promise<T>): Promise<T> {
  const resources = new Resources();
  try {
    return await work(resources);
  } finally {
    await resources.close();
  }
}

async function loadPlugin<Kind extends keyof Interfaces>(
  kind: Kind,
  setting: "solver" | "explorer" | "ontology",
  settings: Settings,
  builtIn: string,
): Promise<Interfaces[Kind]> {
  const specifier = settings[setting];
  const url = await requireModule(`--${setting}`, specifier, builtIn);
  return blamed(kind, await importPlugin(kind, specifier, url, { seed: settings.seed }), specifier);
}

/** A built-in back end, or a user's command or module, which runs apart under `ilpTimeLimit`. The caller closes it. */
export async function loadBackend(name: string, settings?: PartialSettings): Promise<IlpBackend> {
  const builtIn = BACKENDS.get(name);
  if (builtIn) return builtIn();
  if (name === RELATIONAL_LEARNER) {
    throw new InputError(
      `--ilp ${name} is for relational tasks, and for games.`,
      `Use ${BACKEND_NAMES.join(", ")} or a plug-in.`,
    );
  }
  const { seed, ilpTimeLimit } = resolveSettings(settings);
  const limitMs = (ilpTimeLimit ?? PLUGIN_ILP_SECONDS) * 1000;
  const command = await findCommand(name);
  if (command) {
    const { startBackend } = await import("./plugin-command.js");
    return startBackend(name, command, seed, limitMs);
  }
  const url = await requireModule("--ilp", name, [...BACKEND_NAMES, A_COMMAND].join(", "));
  const { isolateBackend } = await import("./isolated-backend.js");
  return isolateBackend({ specifier: name, url, options: { seed } }, limitMs);
}

export async function loadSolver(settings: Settings): Promise<Solver> {
  const { solver, solverTimeLimit } = settings;
  if (solver === "auto" || solver === "native" || solver === "clingo") {
    return (await import("@explorer/logic")).createSolver(solver, { timeLimitMs: solverTimeLimit * 1000 });
  }
  return loadPlugin("Solver", "solver", settings, "auto, native, clingo");
}

/** The explorer that the settings name. The caller closes it. */
export async function loadExplorer(settings: Settings): Promise<Explorer> {
  switch (settings.explorer) {
    case "curious":
      return (await import("@explorer/agent")).createCuriousExplorer();
    case "random":
      return (await import("@explorer/agent")).createRandomExplorer();
    case "lstm-a2c": {
      const load = () => import("@explorer/neural");
      const { createLstmA2c } = await importOptional("@explorer/neural", "The explorer lstm-a2c", load);
      return createLstmA2c({ seed: settings.seed });
    }
  }
  const command = await findCommand(settings.explorer);
  if (!command)
    return loadPlugin("Explorer", "explorer", settings, `curious, lstm-a2c, random, ${A_COMMAND}`);
  const { startExplorer } = await import("./plugin-command.js");
  const limitMs = (settings.explorerTimeLimit ?? PLUGIN_EXPLORER_SECONDS) * 1000;
  return startExplorer(settings.explorer, command, settings.seed, limitMs);
}

/** Whether the `ontology` setting names a file of is-a pairs, rather than WordNet or a plug-in. */
export function isTaxonomy(ontology: string): boolean {
  if (ontology === "wordnet" || MODULE_FILE.test(ontology)) return false;
  return existsSync(ontology) ? statSync(ontology).isFile() : /\.(csv|tsv|txt|json|lp)$/i.test(ontology);
}

/** `wordnet`, WordNet with a file of is-a pairs, or a user's module. */
export async function loadOntology(name: string, settings?: PartialSettings): Promise<Ontology> {
  if (name !== "wordnet" && !isTaxonomy(name)) {
    const named = resolveSettings(settings, { ontology: name });
    return loadPlugin("Ontology", "ontology", named, "wordnet, a file of is-a pairs");
  }
  const { createWordNet, loadTaxonomy } = await import("@explorer/generalize");
  return name === "wordnet" ? createWordNet() : loadTaxonomy(name, createWordNet());
}

export async function loadPerceiver(): Promise<Perceiver> {
  return (await import("@explorer/perception")).createPerceiver();
}

export function ilpTimeLimitMs({ ilpTimeLimit }: Settings): number | undefined {
  return ilpTimeLimit === null ? undefined : ilpTimeLimit * 1000;
}

export async function loadExceptions({ exceptions }: Settings): Promise<ExceptionLearner | undefined> {
  return exceptions ? (await import("@explorer/exceptions")).createExceptionLearner() : undefined;
}
