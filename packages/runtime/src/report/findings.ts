// What the report can find. Each function gives its finding, or nothing if the run has no evidence for it.
import { describePolicy, type Progress, type Situation } from "@explorer/agent";
import { bodyAtoms, type Term, textOf } from "@explorer/core";
import { parseRules } from "@explorer/logic";
import type { RunLog } from "../run-log.js";
import type { CheckRecord, Loss, Replay } from "./check-record.js";
import { wordsOf } from "./evidence.js";

/** A situation of training, with the name of its game if that was kept. */
export interface Case extends Omit<Situation, "game"> {
  readonly game: string | null;
}

export interface Side {
  readonly game: string | null;
  readonly label: string;
  /** What the agent had read. Empty in a game of facts. */
  readonly text: readonly string[];
}

export interface NamingRule {
  readonly line: number;
  readonly text: string;
  readonly names: readonly string[];
}

export type Finding = { readonly summary: string; readonly advice: string } & (
  | { readonly kind: "no-win"; readonly tried: number; readonly solved: number; readonly best: number | null }
  | { readonly kind: "unrepeatable"; readonly replay: Replay | null }
  | { readonly kind: "unread"; readonly sentences: readonly { text: string; games: number }[] }
  | {
      readonly kind: "indistinct";
      readonly choice: string;
      readonly facts: readonly string[];
      readonly right: Side;
      readonly wrong: Side;
    }
  | { readonly kind: "overfit"; readonly rules: readonly NamingRule[]; readonly loss: Omit<Loss, "words"> }
  | { readonly kind: "unexplained"; readonly loss: Omit<Loss, "words"> | null }
  | { readonly kind: "fine" }
);

/** Wins in a smaller share of the games that were tried are few. */
const FEW = 0.5;
/** A policy with this score in training games fits them. */
const FITS = 0.8;
/** Labels of waste are less sure than those of harm, and count only if so many of the situations disagree on one. */
const DISPUTED = 0.1;
const SENTENCES = 10;

const withoutWords = ({ words: _, ...loss }: Loss): Omit<Loss, "words"> => loss;

export function fewWins({ episodes, settings }: RunLog, progress: Progress | undefined): Finding | undefined {
  const names = (some: RunLog["episodes"]): number => new Set(some.map(({ game }) => game)).size;
  const searched = progress?.records.filter(
    ({ studies, shortest, isHeldBack }) => !isHeldBack && (studies > 0 || shortest !== null),
  );
  const tried = searched?.length ?? names(episodes);
  const solved =
    searched?.filter(({ shortest }) => shortest !== null).length ?? names(episodes.filter(({ won }) => won));
  if (solved > 0 && solved >= FEW * tried) return undefined;
  const points = [
    ...episodes.map((one) => one.points),
    ...(progress?.text?.plans ?? []).map(([, plan]) => plan.score),
  ];
  const best = points.length > 0 ? points.reduce((most, one) => Math.max(most, one)) : null;
  const effort = progress
    ? `${progress.used.steps} steps of a budget of ${settings.budget}`
    : `${episodes.length} episodes`;
  const reach = best === null ? "" : ` The most points in a game were ${best}.`;
  const more = progress ? "Raise --budget" : "Raise --episodes, or train by search with --budget";
  return {
    kind: "no-win",
    summary: `${progress ? "Search" : "Training"} won ${solved} of the ${tried} games that it tried, in ${effort}.${reach}`,
    advice: `${more}, add smaller games, give points on the way to a win, or show some wins with --demonstrations. If a win takes more than ${settings.maxSteps} commands, raise --max-steps.`,
    tried,
    solved,
    best,
  };
}

export function unrepeatable(check: CheckRecord | null, progress: Progress | undefined): Finding | undefined {
  const { replay = null } = check ?? {};
  if (!replay && !progress?.difference) return undefined;
  const isNoise = replay && [...replay.first, ...replay.second].every((line) => line.startsWith("score "));
  const what = isNoise
    ? "the same commands earned other rewards"
    : replay?.commands.length
      ? "the same commands led to another state"
      : "two resets gave different states";
  const isHidden = !replay && progress?.identity === "history";
  return {
    kind: "unrepeatable",
    summary: replay
      ? `The environment does not repeat: in ${replay.game}, ${what}.`
      : `${progress?.difference}.`,
    advice: isHidden
      ? "States that look alike are not. Add what tells them apart to the facts or the text."
      : "Seed all chance from the game's name at each reset, rewards included, and make each variant a game of its own. Training can then replay and experiment.",
    replay,
  };
}

/** A sentence that every game has cannot tell one from another, so it is left out. */
export function unreadText(cases: readonly Case[]): Finding | undefined {
  const games = new Map<string, Set<string | null>>();
  for (const { game, unread } of cases)
    for (const text of unread) games.set(text, (games.get(text) ?? new Set()).add(game));
  const all = new Set(cases.map(({ game }) => game)).size;
  const varying = Array.from(games, ([text, { size }]) => ({ text, games: size })).filter(
    (one) => one.games < all || all === 1,
  );
  if (varying.length === 0) return undefined;
  return {
    kind: "unread",
    summary: `Some text gave no facts, so no rule can test it: ${varying.length} different ${varying.length === 1 ? "sentence" : "sentences"} in ${all} games.`,
    advice: "If it matters, let the environment say it in words or give it as facts.",
    sentences: varying.sort((one, other) => other.games - one.games).slice(0, SENTENCES),
  };
}

/** Two situations with the very same facts, in one of which a choice was right and in the other wrong. */
export function indistinct(cases: readonly Case[]): Finding | undefined {
  const groups = new Map<string, Case[]>();
  for (const one of cases) {
    const key = one.facts.toSorted().join("\n");
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  const disputes = [...groups.values()].flatMap((group) => {
    const marks = group.flatMap((one) => one.labels.map(([choice, label]) => ({ one, choice, label })));
    const rights = new Map(
      marks.flatMap(({ one, choice, label }) => (label === "right" ? [[choice, one] as const] : [])),
    );
    return marks.flatMap(({ one, choice, label }) => {
      const right = rights.get(choice);
      return right && (label === "harmful" || label === "wasteful")
        ? [{ right, wrong: one, choice, label }]
        : [];
    });
  });
  const count = new Set(disputes.map(({ wrong }) => wrong)).size;
  const shown =
    disputes.find(({ label }) => label === "harmful") ??
    (count >= DISPUTED * cases.length ? disputes[0] : undefined);
  if (!shown) return undefined;
  const { right, wrong, choice, label } = shown;
  return {
    kind: "indistinct",
    summary: `The facts cannot tell a right choice from a wrong one. In ${count} of ${cases.length} labelled states, a choice was wrong that was right in another with the same facts.`,
    advice: "Let the environment show what decides it, in its facts or in plain words.",
    choice,
    facts: right.facts,
    right: { game: right.game, label: "right", text: right.text },
    wrong: { game: wrong.game, label, text: wrong.text },
  };
}

function constantsIn(terms: readonly Term[]): string[] {
  return terms.flatMap((term) => {
    if (term.kind === "function") return constantsIn(term.args);
    return term.kind === "symbol" || term.kind === "string" ? [textOf(term)] : [];
  });
}

/** The learned rules with a name that training showed, and the lost game never did. */
function namingRules(policy: string, cases: readonly Case[], loss: Loss): NamingRule[] {
  const trained = new Set(
    wordsOf([...new Set(cases.flatMap(({ text, facts }) => (text.length > 0 ? text : facts)))]),
  );
  const met = new Set(loss.words);
  const isOfTraining = (name: string): boolean =>
    wordsOf([name]).every((word) => trained.has(word)) && !wordsOf([name]).every((word) => met.has(word));
  return describePolicy(policy).flatMap(({ line, text, exceptions, positives, rank }) => {
    if (positives === null || rank === null) return [];
    const atoms = parseRules([text, ...exceptions].join("\n")).flatMap((rule) => [
      rule.head,
      ...bodyAtoms(rule),
    ]);
    const names = [...new Set(constantsIn(atoms.flatMap(({ args }) => args)))].filter(isOfTraining);
    return names.length > 0 ? [{ line, text, names }] : [];
  });
}

export function overfit(
  check: CheckRecord | null,
  policy: string,
  cases: readonly Case[],
): Finding | undefined {
  if (!check?.loss || check.fitted === null || check.fitted < FITS || check.fitted <= check.score)
    return undefined;
  const rules = namingRules(policy, cases, check.loss);
  return {
    kind: "overfit",
    summary: `The rules fit the training games and fail on others: they score ${check.fitted.toFixed(2)} in the first and ${check.score.toFixed(2)} in the second.`,
    advice:
      rules.length > 0
        ? "Train on more games, with other names in each. If only its name tells what a thing is good for, say that in the game or give it with --ontology."
        : "Train on more games, and vary them: a rule may hold in a few by chance.",
    rules,
    loss: withoutWords(check.loss),
  };
}

export function unexplained({ loss }: CheckRecord): Finding {
  return {
    kind: "unexplained",
    summary: loss
      ? "Training found wins, but no rules that win as well."
      : "The games are won as well without the rules.",
    advice: loss
      ? "These games may have no short policy in the terms that rules have. Train for longer, or give the missing idea as a fact or with --background."
      : "Train on harder games, or on more.",
    loss: loss && withoutWords(loss),
  };
}

export const FINE: Finding = {
  kind: "fine",
  summary: "Nothing is wrong.",
  advice: "Try the policy on other games with `explorer eval`.",
};
