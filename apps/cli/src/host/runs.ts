import type { AgentEpisode } from "@explorer/agent";
import {
  createRandom,
  type Environment,
  type GameState,
  InputError,
  type Observation,
  observationSchema,
  PluginError,
  parseInput,
} from "@explorer/core";
import {
  type Channel,
  EVALUATION_SETTINGS,
  evaluate,
  type OpenedAgent,
  openAgent,
  openRun,
  type PartialSettings,
  type Parts,
  type Run,
  remoteBackend,
  remoteExplorer,
  reportOf,
  resolveSettings,
  train,
} from "@explorer/runtime";
import { explainSteps } from "../commands/explain.js";
import type { Python } from "./python.js";

interface Request {
  /** Paths and descriptions, or the number of games that Python plays itself. */
  readonly games: string[] | number;
  readonly settings: PartialSettings;
  readonly trust?: boolean;
  /** The names of the parts that are Python objects. */
  readonly parts: { readonly explorer?: string; readonly backend?: string };
}

type RunRequest = Request & { readonly run: Run | string };

const ILP_SECONDS = 20;

/** Training, evaluation and a stepped agent. Python's own objects have no deadline, since they run in its thread. */
export function createRunOperations(python: Python) {
  const { signal } = python;
  const onWarning = (message: string): void => python.tell("warning", { message });

  const channel = (part: string, name: string): Channel => ({
    name,
    async request(op, fields, schema) {
      const result = schema.safeParse(await python.call(part, op, fields));
      if (result.success) return result.data;
      const problem = `The plug-in ${name} gave a wrong answer to "${op}": ${result.error.issues[0]?.message}.`;
      throw new PluginError(problem, "Mend it, or use another.");
    },
    async close() {},
  });

  function partsOf({ parts: { explorer, backend }, settings }: Request): Parts {
    const limitMs = (resolveSettings(settings).ilpTimeLimit ?? ILP_SECONDS) * 1000;
    return {
      explorer: explorer === undefined ? undefined : remoteExplorer(channel("explorer", explorer), 0),
      backend: backend === undefined ? undefined : remoteBackend(channel("backend", backend), limitMs),
    };
  }

  function gamesOf({ games }: Request): string[] | Environment[] {
    if (typeof games !== "number") return games;
    return Array.from(
      { length: games },
      (_, game): Environment => ({
        interfaceVersion: "environment-v1",
        reset: () => python.call("games", "reset", { game }) as Promise<GameState>,
        step: (command) => python.call("games", "step", { game, command }) as Promise<GameState>,
        close() {},
      }),
    );
  }

  function playingOptions(request: RunRequest) {
    const unknown = Object.keys(request.settings).find(
      (key) => !EVALUATION_SETTINGS.some((one) => one === key),
    );
    if (unknown !== undefined) {
      throw new InputError(
        `A trained agent has no setting "${unknown}".`,
        `Its settings are ${EVALUATION_SETTINGS.join(", ")}.`,
      );
    }
    return { ...request.settings, run: request.run, trust: request.trust, parts: partsOf(request) };
  }

  let opened: OpenedAgent | undefined;
  let episode: AgentEpisode | undefined;

  return {
    train: (request: Request & { out?: string; resume: boolean; force: boolean }) =>
      train({
        ...request,
        games: gamesOf(request),
        parts: partsOf(request),
        onEpisode: (metrics, { episodes, budget }) =>
          python.tell("episode", { metrics, total: budget === undefined ? episodes : undefined }),
        onWarning,
        signal,
      }),

    evaluate: (request: RunRequest & { log?: string }) =>
      evaluate({
        ...playingOptions(request),
        games: gamesOf(request),
        log: request.log,
        onEpisode: (metrics, total) => python.tell("episode", { metrics, total }),
        onWarning,
        signal,
      }),

    async explain(request: RunRequest & { whyNot?: string }) {
      const options = { ...playingOptions(request), games: gamesOf(request), onWarning, signal };
      const { episodes } = await evaluate({ ...options, explain: true });
      return episodes.flatMap(({ game, played }) =>
        played ? explainSteps(played, { whyNot: request.whyNot }).map((step) => ({ game, ...step })) : [],
      );
    },

    report: ({ run }: { run: string }) => reportOf(run),

    async rules({ run }: RunRequest) {
      const { describePolicy } = await import("@explorer/agent");
      const { policy, policyFile } = typeof run === "string" ? openRun(run) : run;
      return describePolicy(policy, policyFile);
    },

    async openAgent(request: RunRequest): Promise<void> {
      opened = await openAgent(playingOptions(request));
    },

    async act(request: { observation: Observation; command?: string; begins: boolean }) {
      const { agent, settings } = opened as OpenedAgent;
      const seen = parseInput(observationSchema, request.observation, "The observation", "Mend that field.");
      if (request.begins || !episode) {
        await episode?.end();
        // As in `evaluate`, so that both play a game alike.
        episode = agent.begin({ random: createRandom(settings.seed, "evaluation"), explain: true });
      }
      const decision = await episode.act(seen, request.command);
      const { command, kind, rule, confidence, explanation = [] } = decision;
      return {
        command,
        kind,
        rule,
        confidence,
        explanation,
        causes: decision.reasonFor?.(command).causes ?? [],
      };
    },
  };
}
