import { InputError, type Rule } from "@explorer/core";
import { parseProgram, type Signature } from "@explorer/logic";
import { z } from "zod";

/** A rule of a policy file, with what its `%!` comment says. */
export interface PolicyRule {
  readonly rule: Rule;
  readonly text: string;
  readonly line: number;
  /** 1 for a rule that states none. */
  readonly confidence: number;
  readonly positives: number | null;
  readonly negatives: number | null;
  /** Whether it was simply counted, and does not come from a learner. */
  readonly counted: boolean;
}

/** A statement in full ASP, which only the solver reads. */
export interface OtherStatement {
  readonly text: string;
  readonly line: number;
  /** The predicates that it may derive. */
  readonly heads: readonly Signature[];
}

const number = z
  .string()
  .regex(/^(\d+([.,]\d*)?|[.,]\d+)$/)
  .transform((text) => Number(text.replace(",", ".")));

const annotationSchema = z.strictObject({
  confidence: number.pipe(z.number().max(1)).optional(),
  positives: number.optional(),
  negatives: number.optional(),
  lifted: number.optional(),
  source: z.literal("counted").optional(),
});

export function readPolicy(
  text: string,
  file = "policy.lp",
): { rules: PolicyRule[]; others: OtherStatement[] } {
  const rules: PolicyRule[] = [];
  const others: OtherStatement[] = [];
  for (const statement of parseProgram(text, file)) {
    const { line, column } = statement;
    const pairs = Object.entries(statement.annotation);
    const parsed = annotationSchema.safeParse(
      Object.fromEntries(pairs.map(([key, value]) => [key.toLowerCase(), value])),
    );
    if (!parsed.success) {
      throw new InputError(
        `${file}:${line}:${column}: cannot read the note "%! ${pairs.map((pair) => pair.join("=")).join(" ")}".`,
        "Write a confidence from 0 to 1, as in %! confidence=0.8; the other keys are positives, negatives, lifted and source=counted.",
      );
    }
    const { confidence, positives = null, negatives = null } = parsed.data;
    if (statement.kind === "rule") {
      rules.push({
        rule: statement.rule,
        text: statement.text,
        line,
        confidence: confidence ?? 1,
        positives,
        negatives,
        counted: parsed.data.source !== undefined,
      });
    } else others.push({ text: statement.text, line, heads: statement.heads });
  }
  return { rules, others };
}
