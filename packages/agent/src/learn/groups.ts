import { atom, constant } from "@explorer/core";
import type { Feature } from "../facts/scene.js";
import { actionAtom, X, Y } from "../vocabulary.js";
import type { Sighting } from "./cases.js";
import type { CountedCase, Experience } from "./experience.js";
import { labelOf, withLossesKept, withoutIgnorance } from "./labels.js";
import type { Goal, Label } from "./tasks.js";

/** The cases of one verb with one number of arguments. */
export interface Group {
  readonly verb: string;
  readonly arity: number;
  readonly cases: CountedCase[];
}

const OF_OWN_VERB = new Set(["too_seldom", "worded"]);

/** Experience by verb, and the goal that each verb's rules are learned for. */
export class Groups {
  readonly all: readonly Group[];

  constructor(private readonly experience: Experience) {
    const groups = new Map<string, Group>();
    for (const found of experience.cases) {
      const arity = this.arityOf(found);
      const key = `${found.verb}\n${arity}`;
      const group = groups.get(key) ?? { verb: found.verb, arity, cases: [] };
      groups.set(key, group);
      group.cases.push(found);
    }
    this.all = [...groups.keys()].sort().map((key) => groups.get(key) as Group);
  }

  arityOf({ verb, arity }: Sighting): number {
    return Math.min(arity, this.experience.census.hasChoice(verb) ? 2 : 1);
  }

  featuresOf(action: Sighting, arity: number): Feature[] {
    const all = this.experience.observer.featuresIn(
      arity === 2 ? action.lists : action.lists.slice(0, arity + 1),
    );
    // That some other verb is still wanted, or how, says nothing of this one.
    return all.filter(({ atom: { predicate }, word }) => !OF_OWN_VERB.has(predicate) || word === action.verb);
  }

  goalOf({ verb, arity }: Group, labels: readonly Label[]): Goal {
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

  labelsOf({ cases }: Group): Label[] {
    const labels = cases.map((found) => labelOf(found, this.experience.census));
    return withLossesKept(withoutIgnorance(labels.filter(({ weight }) => weight > 0)));
  }
}
