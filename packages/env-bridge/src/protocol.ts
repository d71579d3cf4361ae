import { gameStateSchema } from "@explorer/core";
import { z } from "zod";

/** The version of the JSON Lines protocol that docs/simulators.md describes. */
export const PROTOCOL_VERSION = 1;

/** The longest line that a child may print. */
export const MAX_LINE_CHARS = 16 * 2 ** 20;

export interface Requests {
  hello: { protocol: number };
  find: { sources: readonly string[] };
  open: { game: string };
  reset: Record<string, never>;
  step: { command: string };
  /** Only the adapters in this package answer it; it is no part of the public protocol. */
  measure: { steps: number; warmUp: number; maxSteps: number; seed: number };
  /** The same. */
  gold: Record<string, never>;
}

export const RESULTS = {
  hello: z.object({ protocol: z.number() }),
  find: z.object({
    games: z.array(z.object({ id: z.string(), name: z.string(), hash: z.string() })),
    warnings: z.array(z.string()),
  }),
  open: z.object({}),
  reset: gameStateSchema,
  step: gameStateSchema,
  measure: z.object({ seconds: z.number() }),
  gold: z.object({ commands: z.array(z.string()) }),
} satisfies Record<keyof Requests, z.ZodType>;

export type Result<Op extends keyof Requests> = z.infer<(typeof RESULTS)[Op]>;

const replySchema = z.object({
  id: z.number(),
  result: z.unknown().optional(),
  error: z
    .object({
      kind: z.enum(["input", "simulator", "fault"]),
      problem: z.string(),
      remedy: z.string().nullish(),
    })
    .nullish(),
});

export type Reply<T> =
  | { readonly kind: "result"; readonly result: T }
  | {
      readonly kind: "input" | "simulator" | "fault";
      readonly problem: string;
      readonly remedy?: string | null;
    }
  | { readonly kind: "rubbish"; readonly problem: string };

/** Reads the line that should answer request `id`. The problem with rubbish continues "The simulator ...". */
export function readReply<T>(line: string, id: number, op: string, schema: z.ZodType<T>): Reply<T> {
  const rubbish = (cause: string): Reply<T> => ({
    kind: "rubbish",
    problem: `answered "${op}" with ${excerpt(line)}, ${cause}`,
  });
  const invalid = ({ issues: [issue] }: z.ZodError, ...path: string[]): Reply<T> =>
    rubbish(
      `which is not valid at ${[...path, ...(issue?.path ?? [])].join(".") || "the top"}: ${issue?.message}`,
    );

  let value: unknown;
  try {
    // trim() also removes a byte-order mark, which some languages put before their first line.
    value = JSON.parse(line.trim());
  } catch {
    return rubbish("which is not JSON");
  }
  const reply = replySchema.safeParse(value);
  if (!reply.success) return invalid(reply.error);
  if (reply.data.id !== id) return rubbish(`whose id should be ${id}`);
  if (reply.data.error) return reply.data.error;
  const result = schema.safeParse(reply.data.result);
  return result.success ? { kind: "result", result: result.data } : invalid(result.error, "result");
}

/** The start of a child's line, quoted so that control characters do not reach the terminal. */
export function excerpt(line: string): string {
  return JSON.stringify(line.length > 80 ? `${line.slice(0, 80)}...` : line);
}
