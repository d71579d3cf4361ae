// In formats 1 and 2 a planner stood between rules and commands. What it did is written out here as rules.
import { atom, holds, type Literal, not, type Rule, textOf, variable } from "@explorer/core";
import { atomsIn } from "../act/demand.js";
import { actionOf } from "../act/program.js";
import { asTerm } from "../state/facts.js";
import { DOES, NEEDS } from "../text/know-how.js";
import { EXPLORE, OBEY } from "../text/options.js";
import { STALE, UNREAD } from "../text/predicates.js";
import { GO, OPEN } from "../text/scene.js";
import { AVOID } from "../vocabulary.js";
import { type Noted, noted, tests } from "./heads.js";
import { Verbs, verbOf } from "./verbs.js";

/** The planner's order, as confidences. `keeping` and `concluding` multiply those of the rules. */
const RANKS = {
  reading: 1,
  fetching: 0.9,
  seeking: 0.85,
  keeping: 0.81,
  concluding: 0.8,
  exploring: 0.5,
  opening: 0.05,
};

export class Planner {
  /** Whether it ranks guesses, as the policies for putting things away do. */
  private readonly isGuessing: boolean;

  constructor(
    private readonly rules: readonly Noted[],
    private readonly verbs: Verbs,
  ) {
    this.isGuessing = rules.some(
      ({ rule, confidence }) => verbs.actions.includes(rule) && confidence < RANKS.exploring,
    );
  }

  /** A reading comes first and is made once, a thing that was put away stays, and what ends the game comes last. */
  ranked({ rule, confidence }: Noted): Noted {
    const [{ verbs }, action, verb] = [this, actionOf(rule.head), verbOf(rule)];
    const narrowed = (test: Literal): Rule => ({ head: rule.head, body: [...rule.body, test] });
    const isAction = verbs.actions.includes(rule);
    const isWandering = isAction && verb === GO && rule.body.length === 1 && tests(rule, /^is_exit$/);
    if (isWandering || Verbs.isAboutMoving(rule)) return { rule, confidence: 0 };
    if (!verbs.isStated || !(isAction || rule.head.predicate === AVOID)) return { rule, confidence };
    if (isAction && verbs.does(verb, "inform")) {
      const test = atom(verbs.does(verb, "go_stale") ? STALE : UNREAD, asTerm(action));
      return { rule: narrowed(holds(test)), confidence: RANKS.reading };
    }
    if (isAction && verbs.does(verb, "take") && action.args[0] && !tests(rule, /placed$/))
      return { rule: narrowed(not(atom("is_put", action.args[0]))), confidence };
    const isLast = verbs.does(verb, "conclude") || verbs.does(verb, "release") || action.args.length === 0;
    return { rule, confidence: isLast && !this.isGuessing ? RANKS.concluding * confidence : confidence };
  }

  get added(): Noted[] {
    return [
      ...noted(this.verbs.implied),
      ...this.fetching,
      ...this.freeing,
      ...this.keeping,
      ...this.searching,
    ];
  }

  /** Picks up what a wanted action needs in hand, and makes room for it. */
  private get fetching(): Noted[] {
    const { verbs } = this;
    const [taking] = verbs.with(DOES, "take");
    const hasTaking = verbs.actions.some((rule) => verbs.does(verbOf(rule), "take")) || !verbs.isStated;
    const aims = verbs.actions.flatMap((rule): Rule[] => {
      const [{ body }, { predicate, args }] = [rule, actionOf(rule.head)];
      const [verb, thing, other] = predicate === OBEY ? args : [asTerm(atom(predicate)), ...args];
      const hasNeeds = predicate === OBEY || verbs.with(NEEDS, "h").includes(predicate);
      if (!verb || !thing || !hasNeeds || (hasTaking && verbs.does(predicate, "release"))) return [];
      const word = atomsIn(rule).find((one) => one.predicate === "told")?.args[0];
      return [
        { head: atom("aims", verb, thing, other ?? thing), body: [...body, not(atom("done", verb, thing))] },
        ...(other?.kind === "variable" ? [{ head: atom("names_tool", verb), body }] : []),
        ...(word && word.kind !== "variable" && textOf(word) !== predicate
          ? [{ head: atom("asks_for", word, verb), body: [] }]
          : []),
      ];
    });
    const rules = [
      ...(taking ? [`${taking}(X) :- to_hold(X), not is_put(X).`] : []),
      ...(verbs.does("drop", "release") ? ["drop(X) :- in_the_way(X)."] : []),
    ];
    const seeking = verbs.with(NEEDS, "near").length > 0 ? [`${EXPLORE} :- lacks_place.`] : [];
    return aims.length === 0
      ? []
      : [
          ...aims.map((rule) => ({ rule, confidence: 1 })),
          ...noted(rules, RANKS.fetching),
          ...noted(seeking, RANKS.seeking),
        ];
  }

  /** With no word of how much can be carried, a thing is dropped when one to be collected is here and cannot be. */
  private get freeing(): Noted[] {
    const { collecting, actions } = this.verbs;
    const wishes = actions.filter((rule) => verbOf(rule) === collecting);
    if (wishes.length === 0) return [];
    return [
      ...wishes.map(({ head, body }) => ({
        rule: { head: atom("to_collect", ...head.args.slice(0, 1)), body },
        confidence: 1,
      })),
      ...noted([`hands_full :- to_collect(X), here(X), not held(X), not now(can, ${collecting}).`]),
      ...noted(["drop(X) :- hands_full, held(X), not to_collect(X)."], RANKS.fetching),
    ];
  }

  /** Of places that are equally good, it keeps to one that it has used. */
  private get keeping(): Noted[] {
    const { verbs } = this;
    return (verbs.isStated && !this.isGuessing ? this.rules : []).flatMap(
      ({ rule: { head, body }, confidence }) => {
        if (!head.args[1] || !verbs.does(head.predicate, "release")) return [];
        const used = holds(atom("did", asTerm(atom(head.predicate)), variable("_"), head.args[1]));
        return [{ rule: { head, body: [...body, used] }, confidence: RANKS.keeping * confidence }];
      },
    );
  }

  /** It looks at unseen rooms before a mere guess, and into containers once it knows what it is after. */
  private get searching(): Noted[] {
    const { verbs } = this;
    if (this.isGuessing) return [...noted(["haste(40)."]), ...noted([`${EXPLORE}.`], RANKS.exploring)];
    const reads = verbs.with(DOES, "inform").length > 0 || !verbs.isStated;
    return [
      ...noted(["haste(15)."]),
      ...(reads
        ? noted([`${EXPLORE}(${OPEN}) :- has_read.`], RANKS.opening)
        : noted([`${DOES}(${OPEN}, reveal).`])),
    ];
  }
}
