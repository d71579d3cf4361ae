import { type AgentParts, createAgent, describePolicy, type SteppedAgent } from "@explorer/agent";
import type { ConsentOptions } from "./consent.js";
import { type DownloadOptions, loadEmbedder } from "./embeddings.js";
import { keepsState, openRun, playingSettings, type Run } from "./open-run.js";
import { checkParts, type Parts, requireParts } from "./own-parts.js";
import { loadExplorer, loadOntology, loadPerceiver, loadSolver, Resources } from "./parts.js";
import type { PartialSettings, Settings } from "./settings.js";

export interface OpenAgentOptions
  extends Pick<
      PartialSettings,
      "solver" | "ontology" | "embeddings" | "solverTimeLimit" | "explorerTimeLimit"
    >,
    ConsentOptions,
    DownloadOptions {
  /** The result of `train`, or the path of a run folder or of a `.lp` file. */
  readonly run: Run | string;
  readonly parts?: Parts;
}

export interface OpenedAgent {
  readonly agent: SteppedAgent;
  readonly settings: Settings;
  /** Closes the parts that were loaded for it. Safe to call twice. */
  close(): Promise<void>;
}

/** A trained agent, for a loop of the caller's own. */
export async function openAgent({
  run: given,
  parts,
  onDownload,
  signal,
  trust,
  ...overrides
}: OpenAgentOptions): Promise<OpenedAgent> {
  const run = typeof given === "string" ? openRun(given) : given;
  const settings = playingSettings(run, overrides, { trust, parts, hasGames: true });
  const resources = new Resources();
  try {
    const agent = await createAgent(
      await trainedParts(run, settings, parts, resources, { onDownload, signal }),
    );
    return { agent, settings, close: () => resources.close() };
  } catch (error) {
    await resources.close();
    throw error;
  }
}

export async function trainedParts(
  run: Run,
  settings: Settings,
  given: Parts | undefined,
  resources: Resources,
  options: DownloadOptions & { warn?(message: string): void },
): Promise<AgentParts> {
  const parts = checkParts(given);
  requireParts(run.parts, parts);
  // The rules know what the default explorer had learned, so it plays only where there are none.
  const isNeeded =
    keepsState(run) ||
    parts.explorer ||
    !describePolicy(run.policy, run.policyFile).some(({ rank, action }) => rank || action === "");
  const explorer = isNeeded
    ? (parts.explorer ?? resources.own(await loadExplorer({ ...settings, seed: run.settings.seed })))
    : undefined;
  // What one explorer saved means nothing to another that is tried in its place.
  const isRuns = parts.explorer === undefined || run.parts?.explorer !== undefined;
  if (isRuns && keepsState(run) && run.explorerState !== null) await explorer?.load(run.explorerState);
  const model = parts.embedder ? undefined : await loadEmbedder(settings, options, run.settings.embeddings);
  if (model) resources.own(model);
  const ontology = parts.ontology ?? (await loadOntology(settings.ontology, settings));
  for (const warning of ontology.warnings ?? []) options.warn?.(warning);
  return {
    embedder: parts.embedder ?? model,
    perceiver: parts.perceiver ?? (await loadPerceiver()),
    solver: parts.solver ?? resources.own(await loadSolver(settings)),
    explorer,
    ontology,
    policy: run.policy,
    policyFile: run.policyFile,
  };
}
