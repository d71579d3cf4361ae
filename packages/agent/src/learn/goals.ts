import { type Atom, atom, formatAtom, variablesOf } from "@explorer/core";
import { RELATIONS } from "../facts/describer.js";
import type { Feature } from "../facts/scene.js";
import { doesFact } from "../play/know-how.js";
import { TUNING } from "../tuning.js";
import { avoidAtom, COMMAND, V, X, Y } from "../vocabulary.js";
import { isRight, type Sighting } from "./cases.js";
import type { Experience } from "./experience.js";
import { type Group, Groups } from "./groups.js";
import { type Inducer, weightOf } from "./induce.js";
import { PlaceRanker, type Placing } from "./places.js";
import { learnToRead } from "./reading.js";
import { assertedBy, type ScoredRule } from "./rules.js";
import type { Goal, Label } from "./tasks.js";

const isPlain = ({ stage }: Feature): boolean => stage !== "late" && stage !== "reading";
const isWider = ({ stage }: Feature): boolean => stage !== "reading";
const isTextual = ({ stage, atom: { args } }: Feature): boolean =>
  (stage === "hint" || stage === "plain") && args.includes(X);
/** Whether a feature needs no text: it comes from names, and from what has been done. */
const isCommonSense = ({ stage, atom: { predicate } }: Feature): boolean =>
  stage === "name" || [...RELATIONS, "shares", "shares_with", "unplaced", "is_settled"].includes(predicate);
const namesSubject = ({ stage, atom: { args } }: Feature): boolean => stage === "name" && args[0] === X;

/** Decides which goals there are to learn from experience, and in which order. */
export class Curriculum {
  /** The rules of each verb. Those that hold for any verb are under the empty name. */
  readonly rules = new Map<string, ScoredRule[]>();
  /** What only the learned rules can tell about verbs. */
  readonly facts: Atom[] = [];
  readonly placings: Placing[] = [];
  private readonly groups: Groups;
  /** The sure rules so far, as tests of whether an action would be wanted. */
  private readonly wanted: ((action: Sighting) => boolean)[] = [];

  constructor(
    private readonly experience: Experience,
    private readonly inducer: Inducer,
  ) {
    this.groups = new Groups(experience);
  }

  async learn(): Promise<void> {
    const { knowHow } = this.experience.census;
    const prepares = ({ verb }: Group): boolean => knowHow.does(verb, "take") || this.searches(verb);
    for (const arity of [0, 2, 1]) await this.learnForAnyVerb(arity);
    for (const group of this.groups.all.filter((one) => !prepares(one))) await this.learnToDo(group);
    for (const [verb, rule] of await new PlaceRanker(this.placings, this.inducer).rank())
      this.rules.get(verb)?.push(rule);
    // What to pick up and where to go needs a rule only where the planner would not think of it.
    for (const group of this.groups.all
      .filter(prepares)
      .sort((one, other) => Number(this.searches(one.verb)) - Number(this.searches(other.verb))))
      await this.learnToDo(group);
    const readers = await learnToRead(this.groups, this.rules, this.experience, this.inducer);
    this.facts.push(...readers.map((verb) => doesFact(verb, "inform")));
    for (const group of this.groups.all) if (knowHow.does(group.verb, "lose")) await this.learnToAvoid(group);
  }

  private searches(verb: string): boolean {
    return verb === "open" || this.experience.census.knowHow.does(verb, "move");
  }

  private accept(
    verb: string,
    goal: Goal,
    rules: readonly ScoredRule[],
    applies: (action: Sighting) => boolean,
  ): void {
    this.rules.set(verb, [...(this.rules.get(verb) ?? []), ...rules]);
    for (const rule of rules.filter(({ confidence }) => confidence >= TUNING.sure)) {
      const fires = this.inducer.builder.matcher(rule);
      const offer = assertedBy(rule.rule)
        .filter(({ predicate }) => predicate === "affords")
        .map(formatAtom);
      const isOffered = (features: readonly Feature[]): boolean =>
        offer.every((one) => features.some(({ key }) => key === one));
      this.wanted.push(
        (action) => applies(action) && fires(goal.featuresOf(action)) && isOffered(goal.featuresOf(action)),
      );
    }
  }

  private markExplained(labels: readonly Label[]): Label[] {
    const isWanted = (action: Sighting | undefined): boolean =>
      action !== undefined && this.wanted.some((test) => test(action));
    return labels.map((label) =>
      label.positive && (isWanted(label.source) || isWanted(label.source.serves))
        ? { ...label, isExplained: true }
        : label,
    );
  }

  /** Rules such as "do what the text spells out", which hold for verbs that training never met. */
  private async learnForAnyVerb(arity: number): Promise<void> {
    const { observer } = this.experience;
    const isOwn = ({ atom: { args } }: Feature): boolean => args.includes(arity === 0 ? X : V);
    const featuresOf = (action: Sighting): Feature[] => {
      const all = this.groups.featuresOf(action, Math.max(1, arity)).filter(isTextual);
      const general =
        arity === 0 ? [] : all.flatMap((one) => (one.word === action.verb ? [observer.forAnyVerb(one)] : []));
      return arity === 0 || general.length > 0 ? [...general, ...all] : [];
    };
    const applies = (action: Sighting): boolean => this.groups.arityOf(action) === arity;
    const all = this.groups.all
      .filter((group) => group.arity === arity)
      .flatMap((group) => this.groups.labelsOf(group));
    const labels = all.filter(
      ({ source, positive }) =>
        !positive ||
        (featuresOf(source).length > 0 && !this.experience.census.knowHow.does(source.verb, "move")),
    );
    const verbsOf = (some: readonly Label[]): number =>
      new Set(some.flatMap(({ source, positive }) => (positive ? [source.verb] : []))).size;
    if (verbsOf(labels) < 2) return;
    const head = atom(COMMAND, ...(arity === 0 ? [X] : [V, X, Y].slice(0, arity + 1)));
    const goal = {
      head,
      domain: [atom("is_verb", arity === 0 ? X : V), atom("thing", X), atom("thing", Y)].slice(0, arity + 1),
      labels,
      featuresOf,
    };
    const { builder } = this.inducer;
    const { rules } = await this.inducer.learn(goal, {
      plain: () => true,
      least: 1 - 2 * TUNING.tolerance,
      isAllowed: (candidate) => {
        const fires = builder.matcher(candidate);
        const positives = labels.filter(({ source, positive }) => positive && fires(featuresOf(source)));
        const tested = builder.testedBy({
          rule: { head, body: candidate.rule.body.filter((one) => one.kind === "atom" && !one.negated) },
          helpers: [],
        });
        return tested.some(isOwn) && verbsOf(positives) > 1;
      },
    });
    this.accept("", goal, rules, applies);
  }

  private async learnToDo(group: Group): Promise<void> {
    const { verb, arity } = group;
    const { census } = this.experience;
    const { knowHow } = census;
    if (!group.cases.some(isRight)) return;
    const labels = this.markExplained(this.groups.labelsOf(group));
    const goal = this.groups.goalOf(group, labels);
    const places = arity === 2 && knowHow.does(verb, "release");
    const isProven = census.share(verb, "paid", "right") > TUNING.usual;
    const follows = (candidate: { rule: ScoredRule["rule"] }): boolean =>
      assertedBy(candidate.rule).some(
        ({ predicate, args }) =>
          variablesOf(args).length > 0 && !goal.domain.some((one) => one.predicate === predicate),
      );
    // What never pays itself must be seen in several games, and in some share of them.
    const support = isProven
      ? TUNING.tried * Math.min(2, this.experience.wins / 10)
      : TUNING.tried * Math.max(3, this.experience.wins * TUNING.leastShare);
    const isHabit = census.mayBeHabit(verb);
    const paysAtOnce =
      census.isPrompt(verb) || (!knowHow.does(verb, "help") && !knowHow.does(verb, "conclude"));
    const isRanked = places && paysAtOnce && weightOf(labels) > 0;
    // Any remark or relation may fit a few names without a miss, and is no law for all that.
    const names = new Set(
      labels.flatMap(({ source, positive }) => (positive ? [source.things[0]?.name] : [])),
    );
    const isScant = names.size < TUNING.few && !knowHow.does(verb, "lose");
    const isToldOf = ({ source }: Label): boolean =>
      goal
        .featuresOf(source)
        .some(
          ({ stage, atom: { predicate, args } }) =>
            args.includes(X) &&
            /^(mentions|named|said|told|asks|linked|chained|matches|least|greatest)$/.test(predicate) &&
            stage !== "name" &&
            !(isScant && predicate === "said"),
        );
    const isUntold = isRanked && weightOf(labels.filter(isToldOf)) < weightOf(labels) * TUNING.usual;
    const { rules, errors } = await this.inducer.learn(
      goal,
      this.searches(verb) && !isProven
        ? {
            plain: (feature) => isTextual(feature) && !feature.isWord,
            wider: knowHow.does(verb, "lose") ? isTextual : undefined,
            least: 1 - 2 * TUNING.tolerance,
            support,
            isAllowed: follows,
          }
        : {
            // What a thing is decides among places only by degrees, which `PlaceRanker` weighs.
            plain: (feature) =>
              isPlain(feature) && !(places && namesSubject(feature)) && !(isUntold && feature.isWord),
            wider: isUntold
              ? undefined
              : (feature, left) =>
                  isWider(feature) &&
                  !(places && namesSubject(feature) && left > 1 - TUNING.usual) &&
                  (knowHow.does(verb, "lose") ||
                    !/^(after|often_enough)$/.test(feature.atom.predicate) ||
                    (isProven && feature.atom.predicate !== "after")),
            least: knowHow.does(verb, "take") && !isProven ? 1 - TUNING.usual : TUNING.sure,
            isShort: isHabit,
            splits: isProven,
            support,
          },
    );
    const isLoose = isRanked && (isUntold ? isScant || errors > TUNING.leastShare : errors > TUNING.usual);
    const kept = isLoose
      ? rules.filter(
          (rule) =>
            !isUntold &&
            !this.inducer.builder.testedBy(rule).some((one) => isCommonSense(one) && one.atom.args[0] === X),
        )
      : rules;
    this.accept(verb, goal, kept, (action) => action.verb === verb && this.groups.arityOf(action) === arity);
    if (isLoose) this.placings.push({ verb, goal, mayGuess: !knowHow.does(verb, "lose") });
  }

  /** A warning keeps the explorer and mere guesses off, and never overrules a sure rule. */
  private async learnToAvoid(group: Group): Promise<void> {
    const { verb } = group;
    const { knowHow } = this.experience.census;
    const tried = group.cases.filter(({ outcome }) => outcome !== "passed");
    const labels = tried.map((source) => ({
      source,
      positive: source.outcome === "lost",
      weight: source.count * TUNING.tried,
    }));
    const goal = this.groups.goalOf(group, labels);
    const domain = goal.domain.map((one, place) =>
      knowHow.needsInHand(verb, place) ? atom("held", ...one.args) : one,
    );
    const { rules } = await this.inducer.learn(
      { ...goal, head: avoidAtom(goal.head), domain },
      { plain: isPlain, least: TUNING.sure },
    );
    const own = this.rules.get(verb) ?? [];
    const sure = [...own, ...(this.rules.get("") ?? [])].flatMap(({ confidence }) =>
      confidence >= TUNING.sure ? [confidence - 0.01] : [],
    );
    const most = Math.min(1, ...sure);
    this.rules.set(verb, [
      ...own,
      ...rules.map((rule) => ({ ...rule, confidence: Math.min(rule.confidence, most) })),
    ]);
  }
}
