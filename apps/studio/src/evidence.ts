import type { Decision } from "@explorer/agent";
import {
  type Atom,
  atom,
  constant,
  type Episode,
  formatTerm,
  type Literal,
  type Rule,
  textOf,
} from "@explorer/core";
import { formatRule, parseAtom, parseProgram } from "@explorer/logic";
import type { Run, RunLog } from "@explorer/runtime";
import { carriesOut, wantedBy } from "./actions.js";
import type { Player } from "./player.js";
import { conditionOf, exceptionIn, type StudiedRule, withoutExceptions } from "./rules.js";
import { groundsIn, splitAtNames } from "./text.js";

/** A logged step that a rule's conditions cover. */
export interface Example {
  readonly episode: number;
  /** Counted from 1. */
  readonly step: number;
  readonly command: string;
  readonly reward: number;
  /** `later`: a reward followed in the episode. `instead`: this other command paid for the thing that the rule wanted. */
  readonly outcome: "paid" | "later" | "nothing" | "lost" | "instead";
  /** `excepted`: the default covers it, and `exception` takes it out. */
  readonly verdict: "for" | "against" | "excepted";
  readonly exception: string | null;
}

export interface Evidence {
  readonly examples: readonly Example[];
  /** From the words of the rewarded things up to the rule's hypernyms. */
  readonly paths: readonly (readonly string[])[];
  /** How many episodes were searched, and how many there were. */
  readonly searched: number;
  readonly episodes: number;
}

/** Bounds the wait: episodes that are read, and those among them that are replayed because they offer the action. */
const MAX_READ = 400;
const MAX_REPLAYED = 40;

/** The action in a head, which may be wrapped in `avoid`. */
function actionOf(head: Atom): Atom {
  const [inner] = head.args;
  if (head.predicate !== "avoid" || !inner) return head;
  return inner.kind === "function" ? atom(inner.name, ...inner.args) : atom(formatTerm(inner));
}

/**
 * A policy whose first line is the rule. Each of the next lines holds where one of the `exceptions` does, so the line
 * that derives an action tells what became of it. Last comes all that they depend on.
 */
function probeOf(rule: Rule, policy: string): { policy: string; exceptions: string[] } {
  const rules = parseProgram(policy).flatMap((one) => (one.kind === "rule" ? [one.rule] : []));
  const needed = new Set<Rule>([rule]);
  for (const { body } of needed) {
    const tested = body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom.predicate] : []));
    for (const other of rules)
      if (tested.includes(other.head.predicate) && other.head.predicate !== rule.head.predicate)
        needed.add(other);
  }
  const [, ...helpers] = needed;
  const cases = rule.body.flatMap((literal) =>
    literal.kind === "atom"
      ? helpers
          .filter(({ head }) => exceptionIn(literal).includes(head.predicate))
          .map((definition) => ({ literal, definition }))
      : [],
  );
  const alone = ({ args }: Atom, place: number): Atom => atom(`ab${1_000_000 + place}`, ...args);
  const narrowed = (condition: Literal): Rule => ({
    head: rule.head,
    body: [...withoutExceptions(rule).body, condition],
  });
  const lines = [
    `${formatRule(rule)} %! confidence=0.9`,
    ...cases.map(({ literal }, place) => {
      const condition = { ...literal, negated: false, atom: alone(literal.atom, place) };
      return `${formatRule(narrowed(condition))} %! confidence=0.8`;
    }),
    ...cases.map(({ definition: { head, body } }, place) => formatRule({ head: alone(head, place), body })),
    ...helpers.map(formatRule),
  ];
  return { policy: lines.join("\n"), exceptions: cases.map(({ definition }) => conditionOf(definition)) };
}

/** The steps of an episode that the probe speaks of, each with the things that it is about. */
function* covered(
  { steps }: Episode,
  decisions: readonly Decision[],
  avoid: boolean,
  exceptions: readonly string[],
) {
  const lastPaid = steps.findLastIndex(({ reward }) => reward > 0);
  for (const [place, { command, reward, observation }] of steps.entries()) {
    const insight = decisions[place]?.insight;
    if (!insight) continue;
    const derived = insight.ranking
      .filter((one) => one.avoid === avoid)
      .map(({ action, line }) => ({
        action: parseAtom(action),
        exception: exceptions[(line ?? 1) - 2] ?? null,
      }));
    const tried = derived.find(({ action }) => carriesOut(command, wantedBy(action), insight));
    const subject = splitAtNames(
      command.toLowerCase(),
      insight.things.map(({ name }) => name),
    )[1];
    const passedOver = derived.find(
      ({ action, exception }) => exception && wantedBy(action).args[0] === subject,
    );
    const found = tried ?? (reward > 0 && !avoid ? passedOver : undefined);
    if (!found) continue;
    const unpaid = observation.lost ? "lost" : place < lastPaid ? "later" : "nothing";
    const outcome: Example["outcome"] = !tried
      ? "instead"
      : reward !== 0 && !observation.lost
        ? "paid"
        : unpaid;
    yield {
      step: place + 1,
      command,
      reward,
      outcome,
      exception: found.exception,
      things: found.action.args,
    };
  }
}

/**
 * Finds a rule's examples by replaying the log under that rule alone. The episodes that came just before one of the
 * `moments` of its life are searched first, since they are what changed it.
 */
export async function evidenceFor(
  { rule }: StudiedRule,
  { run, log, player }: { run: Run; log: RunLog; player: Player },
  { moments, until }: { moments: readonly number[]; until: number },
  signal: AbortSignal,
): Promise<Evidence> {
  const action = actionOf(rule.head);
  const avoid = action !== rule.head;
  const fixed = wantedBy({
    ...action,
    args: action.args.map((term) => (term.kind === "variable" ? constant("") : term)),
  });
  const wait = (episode: number): number =>
    Math.min(...[...moments, until].map((moment) => (moment >= episode ? moment - episode : until)));
  const numbers = log.episodes
    .filter(({ episode, error }) => episode <= until && error === undefined)
    .map(({ episode }) => episode)
    .sort((one, other) => wait(one) - wait(other));

  const { policy, exceptions } = probeOf(rule, run.policy);
  const found = [];
  const proofLines = new Set<string>();
  let [searched, replayed] = [0, 0];
  for (const episode of numbers.slice(0, MAX_READ)) {
    if (replayed === MAX_REPLAYED) break;
    signal.throwIfAborted();
    const played = await log.play(episode);
    searched++;
    const offered = played.steps.flatMap(({ command, observation }) => [
      command,
      ...observation.admissibleCommands,
    ]);
    const text = offered.join("\n").toLowerCase();
    if (![fixed.verb, ...fixed.args].every((words) => text.includes(words))) continue;
    replayed++;
    const decisions = await player.follow({ ...run, policy }, played);
    for (const line of decisions.flatMap(({ explanation = [] }) => explanation)) proofLines.add(line.trim());
    for (const step of covered(played, decisions, avoid, exceptions)) found.push({ episode, ...step });
  }

  // An action that never pays by itself is learned for what it makes possible.
  const isMeans = !avoid && !found.some(({ outcome, reward }) => outcome === "paid" && reward > 0);
  const rewarded = new Set<string>();
  const examples = found.map(({ things, ...step }): Example => {
    const outcome = step.outcome === "later" && (!isMeans || step.exception) ? "nothing" : step.outcome;
    const bearsOut = avoid ? outcome === "lost" || step.reward < 0 : step.reward > 0 || outcome === "later";
    const verdict = step.exception ? "excepted" : bearsOut ? "for" : "against";
    if (verdict === "for")
      for (const thing of things.filter((term) => !fixed.args.includes(textOf(term))))
        rewarded.add(formatTerm(thing));
    return { ...step, outcome, verdict };
  });
  examples.sort((one, other) => one.episode - other.episode || one.step - other.step);
  return { examples, paths: pathsIn(proofLines, rewarded), searched, episodes: numbers.length };
}

/** The hypernym paths that end proof lines about these things. */
function pathsIn(lines: Iterable<string>, things: ReadonlySet<string>): string[][] {
  const paths = new Set<string>();
  for (const line of lines) {
    const { path } = groundsIn(line);
    const isAbout = (thing: string) => line.includes(`(${thing})`) || line.includes(`(${thing},`);
    if (path && [...things].some(isAbout)) paths.add(path.join("\n"));
  }
  return [...paths].sort().map((path) => path.split("\n"));
}
