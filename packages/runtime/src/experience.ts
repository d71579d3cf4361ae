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
import { firstLine, readJsonLines } from "./json-lines.js";

const MAX_EPISODE_STEPS = 10_000;
const REMEDY =
  "Each line must be an object with action, reward and observation, as in a run's experience.jsonl.";
const BEGIN = "Begin each episode with a line whose action is null.";

const NO_TEXT = { objective: "", feedback: "", description: "", inventory: "" };

/** An observation that has facts may leave its texts out. */
const withTexts = (seen: unknown): unknown =>
  "facts" in Object(seen) ? { ...NO_TEXT, ...Object(seen) } : seen;

const lineSchema = z.object({
  episode: z.unknown().optional(),
  game: z.unknown().optional(),
  action: z.string().nullable(),
  reward: z.number(),
  observation: z.preprocess(
    withTexts,
    z.object({
      objective: z.string(),
      feedback: z.string(),
      description: z.string(),
      inventory: z.string(),
      facts: z.array(z.string()).optional(),
      admissible_commands: z.array(z.string()).default([]),
      command_templates: z.array(z.string()).default([]),
      things: z.array(z.string()).optional(),
      score: z.number(),
      won: z.boolean(),
      lost: z.boolean(),
    }),
  ),
});

/** An episode as lines of logged play: the reset, then each action with its reward and what was seen after it. */
export function formatEpisode(
  { start, steps, decisions }: Episode & { readonly decisions?: readonly Decision[] },
  episode: number,
  game: string,
): string {
  const line = (step: number, action: string | null, reward: number, seen: Observation): string => {
    const { objective, feedback, description, inventory, facts, score, won, lost } = seen;
    const commands = {
      admissible_commands: seen.admissibleCommands,
      command_templates: seen.commandTemplates,
      things: seen.things,
    };
    const observation = { objective, feedback, description, inventory, ...commands, facts, score, won, lost };
    const decision = decisions?.[step - 1];
    const reason = decision && {
      chosen_by: decision.kind,
      rule: decision.rule,
      confidence: decision.confidence,
      explanation: decision.explanation,
    };
    return `${JSON.stringify({ episode, game, step, action, ...reason, reward, observation })}\n`;
  };
  const later = steps.map((step, place) => line(place + 1, step.command, step.reward, step.observation));
  return line(0, null, 0, start) + later.join("");
}

/** Whether a file is blank, or has a step of play on each line, going by its first. */
export function isLoggedPlay(file: string): boolean {
  try {
    const line = firstLine(file);
    return line === undefined || lineSchema.safeParse(JSON.parse(line)).success;
  } catch {
    return false;
  }
}

/**
 * The episodes of a log, one at a time, so that its size does not matter. `bytes` are read, from `offset` on.
 * `commandFor` gives the command that a logged action stands for.
 */
export function* readEpisodes(
  file: string,
  bytes?: number,
  offset?: number,
  commandFor = (action: string, _before: Observation, _where: string): string => action,
): Generator<Episode> {
  let begun: { episode?: unknown; game?: unknown } = {};
  let episode: { start: Observation; steps: Transition[] } | undefined;
  for (const { value, where } of readJsonLines(file, REMEDY, bytes, offset)) {
    const { action, reward, observation: seen, ...labels } = parseInput(lineSchema, value, where, REMEDY);
    const { admissible_commands: admissibleCommands, command_templates: commandTemplates, ...rest } = seen;
    const observation = { ...rest, admissibleCommands, commandTemplates };
    if (action === null) {
      if (episode) yield episode;
      episode = { start: observation, steps: [] };
      begun = labels;
      continue;
    }
    if (!episode) throw new InputError(`${where} has an action, but no episode has begun.`, BEGIN);
    const last = episode.steps.at(-1)?.observation;
    if (last?.won || last?.lost)
      throw new InputError(`${where} has an action that follows the end of a game.`, BEGIN);
    const other = (["episode", "game"] as const).find(
      (key) => labels[key] != null && begun[key] != null && String(labels[key]) !== String(begun[key]),
    );
    if (other)
      throw new InputError(`${where} has an action of another ${other}, which has not begun.`, BEGIN);
    const command = commandFor(action, last ?? episode.start, where);
    if (episode.steps.push({ command, reward, observation }) > MAX_EPISODE_STEPS) {
      throw new LimitError(
        `${where} makes an episode longer than ${MAX_EPISODE_STEPS} steps.`,
        "Cut it short.",
      );
    }
  }
  if (episode) yield episode;
}
