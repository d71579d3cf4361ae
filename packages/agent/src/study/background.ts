import { type Atom, atom, formatAtom, InputError, type Rule, type Solver, textOf } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { type Feature, nthVariable } from "../induce/features.js";
import { readPolicy } from "../policy-file.js";
import { asAtom, type Fact } from "../state/facts.js";
import type { DescriberParts } from "../text/describer.js";
import { BODY_PRED } from "../text/know-how.js";
import { momentOf, TextPolicy } from "../text/pilot.js";
import { THING } from "./language.js";
import type { TextLesson } from "./text-progress.js";

/** For each argument of a declared predicate, whether it is a variable of a rule. The learner picks a constant for any other. */
function variablesIn(rule: Rule): { predicate: string; isVariable: boolean[] } {
  const [first, second, extra] = rule.head.args;
  const pattern = first && asAtom(first);
  const modes =
    second?.kind === "integer"
      ? Array<string>(Math.min(second.value, 9)).fill(THING)
      : pattern?.args.map(textOf);
  if (!pattern || extra || !modes?.every((mode) => mode === THING || mode === "word"))
    throw new InputError(
      `Cannot read the declaration ${formatRule(rule)}`,
      "Write body_pred(NAME, ARITY). or body_pred(NAME(thing, word)).",
    );
  return { predicate: pattern.predicate, isVariable: modes.map((mode) => mode === THING) };
}

export function declarationsIn(background = ""): ReturnType<typeof variablesIn>[] {
  return readPolicy(background).rules.flatMap(({ rule }) =>
    rule.head.predicate === BODY_PRED ? variablesIn(rule) : [],
  );
}

/** The predicates of a user's own that `body_pred` offers to the learner, and their facts in each lesson. */
export async function declaredIn(
  background: string | undefined,
  wording: string,
  lessons: readonly TextLesson[],
  parts: DescriberParts & { solver: Solver },
): Promise<{ features: Feature[]; facts: Fact[][] }> {
  const declarations = declarationsIn(background);
  if (declarations.length === 0) return { features: [], facts: [] };
  const { program, describer } = await TextPolicy.load(
    `${background}\n${wording}`,
    "the background",
    parts,
    true,
  );
  const [features, facts] = [new Map<string, Feature>(), [] as Fact[][]];
  const isDeclared = (one: Atom): boolean => {
    const { isVariable } =
      declarations.find((it) => it.predicate === one.predicate && it.isVariable.length === one.args.length) ??
      {};
    const sorts: string[] = [];
    const args = one.args.map((term, place) =>
      isVariable?.[place] ? nthVariable(sorts.push(THING) - 1) : term,
    );
    const pattern = atom(one.predicate, ...args);
    if (isVariable) features.set(formatAtom(pattern), { pattern, sorts });
    return isVariable !== undefined;
  };
  for (const { knowledge } of lessons) {
    await describer.names.prepare(knowledge);
    const { derived } = await program.solve(
      momentOf(describer.factsOf(knowledge), knowledge.options, parts.table),
    );
    facts.push(derived.filter(isDeclared).map((one) => parts.table.factOf(one)));
  }
  return { features: [...features.values()], facts };
}
