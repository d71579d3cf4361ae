import { appendFileSync, closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Decision } from "@explorer/agent";
import {
  type Episode,
  InputError,
  LimitError,
  messageOf,
  type Observation,
  parseInput,
  type Transition,
} from "@explorer/core";
import { z } from "zod";
import { writingTo } from "./writing.js";

const MAX_LINE_LENGTH = 8 * 1024 * 1024;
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

/** Adds lines to a log, after a line break if its last line lacks one. */
export function appendToLog(file: string, lines: string): void {
  writingTo(file, () => {
    const descriptor = openSync(file, "a+");
    try {
      const { size } = fstatSync(descriptor);
      const last = Buffer.from("\n");
      if (size > 0 && lines !== "") readSync(descriptor, last, 0, 1, size - 1);
      appendFileSync(descriptor, last.toString() === "\n" ? lines : `\n${lines}`);
    } finally {
      closeSync(descriptor);
    }
  });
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

/** The values in the first `bytes` of a JSON Lines file. Blank lines are skipped. */
export function* readJsonLines(
  file: string,
  remedy: string,
  bytes = Number.POSITIVE_INFINITY,
  offset?: number,
): Generator<{ value: unknown; where: string }> {
  let number = 0;
  for (const line of readLines(file, bytes, offset)) {
    const where = `Line ${++number} of ${file}`;
    if (line.trim() !== "") yield { value: parseJson(line, where, remedy), where };
  }
}

export function parseJson(text: string, what: string, remedy: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${what} is not valid JSON (${messageOf(cause)}).`, remedy, { cause });
  }
}

function* readLines(file: string, bytes: number, offset?: number): Generator<string> {
  const attempt = <T>(read: () => T): T => {
    try {
      return read();
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
        throw new InputError(`${file} is not UTF-8 text.`, "Save it as UTF-8.", { cause });
      const reason = code === "ENOENT" ? "it does not exist" : messageOf(cause);
      throw new InputError(`Cannot read ${file}: ${reason}.`, "Check the path.", { cause });
    }
  };
  const descriptor = attempt(() => openSync(file, "r"));
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    const buffer = Buffer.allocUnsafe(1 << 18);
    // Null reads on from where the last read ended, which a pipe needs.
    let [left, count, rest, position] = [bytes, 0, "", offset ?? null];
    do {
      const text = attempt(() => {
        count = readSync(descriptor, buffer, 0, Math.min(buffer.length, left), position);
        return decoder.decode(buffer.subarray(0, count), { stream: count > 0 });
      });
      left -= count;
      if (position !== null) position += count;
      const lines = (rest + text).split(/\r?\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      if (rest.length > MAX_LINE_LENGTH) {
        throw new LimitError(
          `${file} has a line of more than ${MAX_LINE_LENGTH} characters.`,
          "Write one step a line.",
        );
      }
      yield* lines;
    } while (count > 0);
    yield rest;
  } finally {
    closeSync(descriptor);
  }
}
