import type { Decision } from "@explorer/agent";
import {
  type Episode,
  InputError,
  LimitError,
  type Observation,
  parseInput,
  type Transition,
} from "@explorer/core";
import { z } from "zod";
import { readJsonLines } from "./json-lines.js";

const MAX_EPISODE_STEPS = 10_000;
const REMEDY =
  "Each line must be an object with action, reward and observation, as in a run's experience.jsonl.";

const lineSchema = z.object({
  action: z.string().nullable(),
  reward: z.number(),
  observation: z.object({
    objective: z.string(),
    feedback: z.string(),
    description: z.string(),
    inventory: z.string(),
    admissible_commands: z.array(z.string()),
    command_templates: z.array(z.string()).default([]),
    score: z.number(),
    won: z.boolean(),
    lost: z.boolean(),
  }),
});

/** An episode as lines of logged play: the reset, then each action with its reward and what was seen after it. */
export function formatEpisode(
  { start, steps, decisions }: Episode & { readonly decisions?: readonly Decision[] },
  episode: number,
  game: string,
): string {
  const line = (step: number, action: string | null, reward: number, seen: Observation): string => {
    const { objective, feedback, description, inventory, score, won, lost } = seen;
    const commands = {
      admissible_commands: seen.admissibleCommands,
      command_templates: seen.commandTemplates,
    };
    const observation = { objective, feedback, description, inventory, ...commands, score, won, lost };
    const decision = decisions?.[step - 1];
    const reason = decision && {
      chosen_by: decision.kind,
      rule: decision.rule,
      confidence: decision.confidence,
    };
    return `${JSON.stringify({ episode, game, step, action, ...reason, reward, observation })}\n`;
  };
  const later = steps.map((step, place) => line(place + 1, step.command, step.reward, step.observation));
  return line(0, null, 0, start) + later.join("");
}

/** The episodes of a log, one at a time, so that its size does not matter. `bytes` are read, from `offset` on. */
export function* readEpisodes(file: string, bytes?: number, offset?: number): Generator<Episode> {
  let episode: { start: Observation; steps: Transition[] } | undefined;
  for (const { value, where } of readJsonLines(file, REMEDY, bytes, offset)) {
    const { action, reward, observation: seen } = parseInput(lineSchema, value, where, REMEDY);
    const { admissible_commands: admissibleCommands, command_templates: commandTemplates, ...rest } = seen;
    const observation = { ...rest, admissibleCommands, commandTemplates };
    if (action === null) {
      if (episode) yield episode;
      episode = { start: observation, steps: [] };
    } else if (!episode) {
      throw new InputError(
        `${where} has an action, but no episode has begun.`,
        "Begin each episode with a line whose action is null.",
      );
    } else if (episode.steps.push({ command: action, reward, observation }) > MAX_EPISODE_STEPS) {
      throw new LimitError(
        `${where} makes an episode longer than ${MAX_EPISODE_STEPS} steps.`,
        "Cut it short.",
      );
    }
  }
  if (episode) yield episode;
}
