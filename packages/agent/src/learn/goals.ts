import { type Atom, atom, constant, formatAtom, textOf, variablesOf } from "@explorer/core";
import { RELATIONS } from "../facts/describer.js";
import type { Feature } from "../facts/scene.js";
import { doesFact } from "../play/know-how.js";
import { TUNING } from "../tuning.js";
import { actionAtom, avoidAtom, COMMAND, V, X, Y } from "../vocabulary.js";
import { isRight, type Sighting } from "./cases.js";
import type { CountedCase, Experience } from "./experience.js";
import { type Inducer, weightOf } from "./induce.js";
import { labelOf, withoutIgnorance } from "./labels.js";
import { PlaceRanker, type Placing } from "./places.js";
import { assertedBy, type ScoredRule, sum } from "./rules.js";
import type { Goal, Label } from "./tasks.js";

/** The cases of one verb with one number of arguments. */
interface Group {
  readonly verb: string;
  readonly arity: number;
  readonly cases: CountedCase[];
}

const OF_OWN_VERB = new Set(["too_seldom", "worded"]);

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
  private readonly groups: Group[];
  /** The sure rules so far, as tests of whether an action would be wanted. */
  private readonly wanted: ((action: Sighting) => boolean)[] = [];

  constructor(
    private readonly experience: Experience,
    private readonly inducer: Inducer,
  ) {
    const groups = new Map<string, Group>();
    for (const found of experience.cases) {
      const arity = this.arityOf(found);
      const key = `${found.verb}\n${arity}`;
      const group = groups.get(key) ?? { verb: found.verb, arity, cases: [] };
      groups.set(key, group);
      group.cases.push(found);
    }
    this.groups = [...groups.keys()].sort().map((key) => groups.get(key) as Group);
  }

  async learn(): Promise<void> {
    const { knowHow } = this.experience.census;
    const prepares = ({ verb }: Group): boolean => knowHow.does(verb, "take") || this.searches(verb);
    for (const arity of [0, 2, 1]) await this.learnForAnyVerb(arity);
    for (const group of this.groups.filter((one) => !prepares(one))) await this.learnToDo(group);
    for (const [verb, rule] of await new PlaceRanker(this.placings, this.inducer).rank())
      this.rules.get(verb)?.push(rule);
    // What to pick up and where to go needs a rule only where the planner would not think of it.
    for (const group of this.groups
      .filter(prepares)
      .sort((one, other) => Number(this.searches(one.verb)) - Number(this.searches(other.verb))))
      await this.learnToDo(group);
    await this.learnToRead();
    for (const group of this.groups) if (knowHow.does(group.verb, "lose")) await this.learnToAvoid(group);
  }

  private arityOf({ verb, arity }: Sighting): number {
    return Math.min(arity, this.experience.census.hasChoice(verb) ? 2 : 1);
  }

  private searches(verb: string): boolean {
    return verb === "open" || this.experience.census.knowHow.does(verb, "move");
  }

  private featuresOf(action: Sighting, arity: number): Feature[] {
    const all = this.experience.observer.featuresIn(
      arity === 2 ? action.lists : action.lists.slice(0, arity + 1),
    );
    // That some other verb is still wanted, or how, says nothing of this one.
    return all.filter(({ atom: { predicate }, word }) => !OF_OWN_VERB.has(predicate) || word === action.verb);
  }

  private goalOf({ verb, arity }: Group, labels: readonly Label[]): Goal {
    const variables = [X, Y].slice(0, arity);
    const { knowHow } = this.experience.census;
    const isInPlace = arity === 1 && !knowHow.needsInHand(verb, 0) && !knowHow.does(verb, "take");
    const binder = knowHow.does(verb, "move")
      ? atom("is_exit", X)
      : isInPlace
        ? atom("affords", constant(verb), X)
        : atom("thing", X);
    const domain = [binder, atom("thing", Y)].slice(0, arity);
    return {
      head: actionAtom(verb, variables),
      domain,
      labels,
      featuresOf: (source) => this.featuresOf(source, arity),
    };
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

  private labelsOf({ cases }: Group): Label[] {
    return withoutIgnorance(
      cases.map((found) => labelOf(found, this.experience.census)).filter(({ weight }) => weight > 0),
    );
  }

  /** Rules such as "do what the text spells out", which hold for verbs that training never met. */
  private async learnForAnyVerb(arity: number): Promise<void> {
    const { observer } = this.experience;
    const isOwn = ({ atom: { args } }: Feature): boolean => args.includes(arity === 0 ? X : V);
    const featuresOf = (action: Sighting): Feature[] => {
      const all = this.featuresOf(action, Math.max(1, arity)).filter(isTextual);
      const general =
        arity === 0 ? [] : all.flatMap((one) => (one.word === action.verb ? [observer.forAnyVerb(one)] : []));
      return arity === 0 || general.length > 0 ? [...general, ...all] : [];
    };
    const applies = (action: Sighting): boolean => this.arityOf(action) === arity;
    const all = this.groups.filter((group) => group.arity === arity).flatMap((group) => this.labelsOf(group));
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
    const labels = this.markExplained(this.labelsOf(group));
    const goal = this.goalOf(group, labels);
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
          ({ stage, atom: { predicate } }) =>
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
    this.accept(verb, goal, kept, (action) => action.verb === verb && this.arityOf(action) === arity);
    if (isLoose) this.placings.push({ verb, goal, mayGuess: !knowHow.does(verb, "lose") });
  }

  /** Reading or probing is right when its answer bears on something that a rule tests. */
  private async learnToRead(): Promise<void> {
    const { observer } = this.experience;
    const readers = new Set<string>();
    for (let round = 0, size = -1; round < 2 && size !== readers.size; round++) {
      size = readers.size;
      const tested = [...this.rules].flatMap(([verb, rules]) =>
        rules.flatMap((one) =>
          one.confidence < TUNING.sure ||
          one.positives < Math.min(this.experience.wins * TUNING.tolerance, 10)
            ? []
            : this.inducer.builder.testedBy(readers.has(verb) ? { ...one, helpers: [] } : one),
        ),
      );
      const used = new Set(
        tested
          .filter((one) => one.stage !== "name" && !["after", "affords"].includes(one.atom.predicate))
          .map((one) => observer.topicOf(one)),
      );
      const supplies = ({ news = [] }: CountedCase): boolean =>
        news.some(
          (one) =>
            used.has(observer.topicOf(one)) ||
            (one.atom.args.length > 1 &&
              this.experience.census.count(textOf(one.atom.args[0] ?? X), "right") > 0 &&
              used.has(observer.topicOf(observer.forAnyVerb(one)))),
        );
      for (const group of this.groups) {
        const { verb, cases } = group;
        const count = (test: (found: CountedCase) => boolean): number =>
          sum(cases.map((found) => (test(found) ? found.count : 0)));
        if (
          count(supplies) === 0 ||
          count(({ outcome }) => outcome === "paid" || outcome === "needed") >
            count(supplies) * TUNING.tolerance
        )
          continue;
        const labels = cases.map((source): Label => {
          const positive = supplies(source);
          return {
            source,
            positive,
            weight: source.count * (positive ? TUNING.eager : source.outcome === "passed" ? 1 : 2),
          };
        });
        const goal = this.goalOf(group, labels);
        const isAboutThing = ({ stage, key, atom: { predicate, args } }: Feature): boolean =>
          stage === "name" ||
          (stage === "reading" &&
            key !== formatAtom(goal.domain[0] ?? goal.head) &&
            !this.experience.census.knowHow.needsInHand(textOf(args[0] ?? X), 0)) ||
          ["mentions", "just_heard", "linked_to"].includes(predicate);
        const { wins } = this.experience;
        const support = TUNING.eager * Math.max(Math.min(3, wins + 1), wins * TUNING.leastShare);
        const { rules } = await this.inducer.learn(goal, {
          plain: isAboutThing,
          least: TUNING.sure,
          support,
          isShort: true,
        });
        if (rules.length === 0) continue;
        this.rules.set(verb, [...rules]);
        readers.add(verb);
      }
    }
    this.facts.push(...[...readers].map((verb) => doesFact(verb, "inform")));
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
    const goal = this.goalOf(group, labels);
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
