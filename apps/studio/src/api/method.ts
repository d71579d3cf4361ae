import { parseInput } from "@explorer/core";
import { z } from "zod";
import type { GameShelf } from "../games.js";
import type { Jobs } from "../jobs.js";
import type { Player } from "../player.js";
import type { Runs } from "../runs.js";
import type { Trust } from "../trust.js";

export interface Parts {
  readonly runs: Runs;
  readonly trust: Trust;
  readonly shelf: GameShelf;
  readonly player: Player;
  readonly jobs: Jobs;
}

export const run = z.string();
export const seat = { set: z.string(), game: z.int().positive() };
export const commands = z.array(z.string().max(1000)).max(1000);

/** A call that the page can make. Its input is checked before `answer` sees it. */
export function method<Shape extends z.ZodRawShape, Result>(
  shape: Shape,
  answer: (input: z.output<z.ZodObject<Shape>>, signal: AbortSignal) => Result,
): (input: z.input<z.ZodObject<Shape>>, signal: AbortSignal) => Result {
  const schema = z.object(shape);
  return (input, signal) => answer(parseInput(schema, input, "The request", "Check the address."), signal);
}
