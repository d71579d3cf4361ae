import { setImmediate as nextTurn } from "node:timers/promises";
import type { Decision, SteppedAgent } from "@explorer/agent";
import { createRandom, type Environment, type Episode, InputError, sha256 } from "@explorer/core";
import { type OpenedAgent, openAgent, playIn, type Run, withGame } from "@explorer/runtime";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { GameShelf } from "./games.js";
import type { Trust } from "./trust.js";

/** An episode, with what the agent made of each situation in it. */
export interface Trace extends Episode {
  readonly game: string;
  readonly maxScore: number;
  /** One before each step, and one after the last if the game could go on. It need not be what was played. */
  readonly decisions: readonly Decision[];
}

/** One game of a set on the shelf. */
export interface Seat {
  readonly set: string;
  readonly game: number;
}

/** Plays and replays episodes, one at a time: neither a solver nor a simulator takes overlapping calls. */
export class Player {
  readonly #inTurn = pLimit(1);
  readonly #agents = new LRUCache<string, OpenedAgent>({
    max: 3,
    dispose: (agent) => void agent.close(),
  });

  constructor(
    private readonly shelf: GameShelf,
    private readonly trust: Trust,
  ) {}

  /** Rejects if the solver refuses the policy. */
  check(run: Run): Promise<void> {
    return this.#with({ ...rulesOnly(run), policy: "" }, (agent) => agent.setPolicy(run.policy));
  }

  /** Plays as `explorer eval` does. */
  async play(run: Run, seat: Seat, explain: boolean): Promise<Trace> {
    const { maxSteps, seed } = run.settings;
    const random = createRandom(seed, "evaluation");
    return this.#with(run, (agent) =>
      this.#seated(seat, async (environment, game) => ({
        ...(await agent.play(environment, { maxSteps, random, explain })),
        game,
      })),
    );
  }

  /** Gives a game a person's commands. */
  enter(seat: Seat, commands: readonly string[]): Promise<Omit<Trace, "decisions">> {
    return this.#inTurn(() =>
      this.#seated(seat, async (environment, game) => {
        const { start, steps, end } = await playIn(environment, commands);
        return { start, steps, game, maxScore: end.maxScore };
      }),
    );
  }

  /** What the agent would decide in each situation of an episode that someone else played. */
  follow(run: Run, { start, steps }: Episode): Promise<Decision[]> {
    return this.#with(rulesOnly(run), async (agent) => {
      const episode = agent.begin({ random: createRandom(run.settings.seed, "evaluation"), explain: true });
      const decisions: Decision[] = [];
      for (const { observation, command } of [{ observation: start, command: undefined }, ...steps]) {
        if (
          observation.won ||
          observation.lost ||
          observation.admissibleCommands.length + observation.commandTemplates.length === 0
        )
          break;
        decisions.push(await episode.act(observation, command));
      }
      await episode.end();
      return decisions;
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.close()));
  }

  #with<T>(run: Run, use: (agent: SteppedAgent) => Promise<T>): Promise<T> {
    const { explorer, solver, ontology, embeddings } = run.settings;
    this.trust.require({ explorer, solver, ontology, embeddings }, run.policyFile);
    return this.#inTurn(async () => {
      // Playing need never wait, and would otherwise keep other requests out.
      await nextTurn();
      // The parts that an agent gets may depend on its policy, so each policy has its own.
      const key = sha256(JSON.stringify(run));
      const opened = this.#agents.get(key) ?? (await openAgent({ run }));
      this.#agents.set(key, opened);
      await opened.agent.setPolicy(run.policy);
      return use(opened.agent);
    });
  }

  async #seated<T>(
    { set, game }: Seat,
    use: (environment: Environment, name: string) => Promise<T>,
  ): Promise<T> {
    const { provider, games } = await this.shelf.open(set);
    const ref = games[game - 1];
    if (!ref)
      throw new InputError(`There is no game ${game}: the set has ${games.length}.`, "Choose another.");
    return withGame(provider, ref, (environment) => use(environment, ref.name));
  }
}

/** Asking the rules takes no explorer of the run's, which may be a plug-in or a large network. */
function rulesOnly(run: Run): Run {
  return { ...run, settings: { ...run.settings, explorer: "curious" }, explorerState: null };
}
