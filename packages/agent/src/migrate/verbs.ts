import { formatAtom, formatTerm, type Rule } from "@explorer/core";
import { atomsIn } from "../act/demand.js";
import { actionOf } from "../act/program.js";
import { CHOOSE } from "../state/actions.js";
import { DOES, NEEDS, SETTINGS, WATCH } from "../text/know-how.js";
import { EXPLORE, OBEY, REVISIT } from "../text/options.js";
import { GO, OPEN } from "../text/scene.js";
import { AVOID } from "../vocabulary.js";
import { tests } from "./heads.js";

const OWN = [OBEY, GO, `${GO}_to`, OPEN, EXPLORE, REVISIT];

export const verbOf = ({ head }: Rule): string => actionOf(head).predicate;

/** What a policy says of its verbs, and what its rules show of them. */
export class Verbs {
  /** The rules that ask for an action. */
  readonly actions: readonly Rule[];
  /** Whether it has `does` facts. Without them, the rest is found out in play. */
  readonly isStated: boolean;
  /** The verb that collects things, in a policy that does not say so. */
  readonly collecting: string | undefined;
  /** The facts that it lacks. */
  readonly inferred: string[];
  private readonly facts: string[];

  constructor(rules: readonly Rule[]) {
    const tested = new Set(rules.flatMap(atomsIn).map(({ predicate }) => predicate));
    this.actions = rules.filter(
      ({ head: { predicate } }) =>
        ![...SETTINGS, AVOID, "no_thing"].includes(predicate) && !tested.has(predicate),
    );
    this.isStated = rules.some(({ head }) => head.predicate === DOES);
    const unstated = this.isStated ? [] : this.actions.filter((rule) => !OWN.includes(verbOf(rule)));
    const collector = unstated.find(
      (rule) => rule.head.args.length === 1 && tests(rule, /^(named|unplaced)$/),
    );
    this.collecting = collector && verbOf(collector);
    this.inferred = [
      ...(!this.isStated && this.actions.length > 0 ? [`${WATCH}.`] : []),
      ...(collector ? [`${DOES}(${this.collecting}, take).`] : []),
      ...unstated.flatMap((rule) => {
        const [verb, isPair] = [verbOf(rule), actionOf(rule.head).args.length === 2];
        const effects = isPair ? ["help", "choose", ...(tests(rule, /^told$/) ? [] : ["release"])] : ["help"];
        return [
          ...effects.map((effect) => `${DOES}(${verb}, ${effect}).`),
          ...(isPair ? [`${NEEDS}(${verb}, held(1)).`] : []),
        ];
      }),
    ];
    this.facts = [...rules.map(({ head }) => `${formatAtom(head)}.`), ...this.inferred];
  }

  /** The verbs of the facts whose second argument begins so, as `held` does in `needs(V, held(1))`. */
  with(predicate: typeof DOES | typeof NEEDS, start = ""): string[] {
    return this.facts.flatMap((fact) => new RegExp(`^${predicate}\\((\\w+), ${start}`).exec(fact)?.[1] ?? []);
  }

  does(verb: string, effect: string): boolean {
    return this.with(DOES, `${effect}\\)`).includes(verb);
  }

  /** Today's facts for what formats 1 and 2 left to their planner. */
  get implied(): string[] {
    const tested = this.actions
      .flatMap(atomsIn)
      .flatMap(({ predicate, args: [verb] }) =>
        predicate === "affords" && verb?.kind === "symbol" ? verb.name : [],
      );
    const known = [...this.actions.map(verbOf), ...tested, ...this.with(NEEDS), ...this.with(DOES)];
    const deeds = known.filter((verb) => !OWN.includes(verb) && !this.does(verb, "inform"));
    const counting = this.actions
      .filter((rule) => tests(rule, /^too_seldom$/) && !this.with(NEEDS, "near").includes(verbOf(rule)))
      .map(verbOf);
    const repeated = deeds.filter(
      (verb) =>
        verb === CHOOSE ||
        counting.includes(verb) ||
        this.with(DOES, "go_stale").some((one) => this.does(one, "inform")),
    );
    return [
      ...deeds.filter((verb) => !this.does(verb, "help")).map((verb) => `${DOES}(${verb}, help).`),
      ...this.with(NEEDS, "near").map((verb) => `${DOES}(${verb}, choose).`),
      ...repeated.map((verb) => `${DOES}(${verb}, repeat).`),
    ];
  }

  /** Whether a fact is about moving, which is the agent's own business now. */
  static isAboutMoving({
    head: {
      predicate,
      args: [verb],
    },
  }: Rule): boolean {
    return predicate === DOES && verb !== undefined && [GO, `${GO}_to`].includes(formatTerm(verb));
  }
}
