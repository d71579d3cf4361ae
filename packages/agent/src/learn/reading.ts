import { formatAtom, textOf } from "@explorer/core";
import type { Feature } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { X } from "../vocabulary.js";
import type { CountedCase, Experience } from "./experience.js";
import type { Groups } from "./groups.js";
import type { Inducer } from "./induce.js";
import { type ScoredRule, sum } from "./rules.js";
import type { Label } from "./tasks.js";

/**
 * Reading or probing is right when its answer bears on something that a rule tests. Adds the rules for it to
 * `known`, and gives their verbs.
 */
export async function learnToRead(
  groups: Groups,
  known: Map<string, ScoredRule[]>,
  experience: Experience,
  inducer: Inducer,
): Promise<string[]> {
  const { observer } = experience;
  const readers = new Set<string>();
  for (let round = 0, size = -1; round < 2 && size !== readers.size; round++) {
    size = readers.size;
    const tested = [...known].flatMap(([verb, rules]) =>
      rules.flatMap((one) =>
        one.confidence < TUNING.sure || one.positives < Math.min(experience.wins * TUNING.tolerance, 10)
          ? []
          : inducer.builder.testedBy(readers.has(verb) ? { ...one, helpers: [] } : one),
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
            experience.census.count(textOf(one.atom.args[0] ?? X), "right") > 0 &&
            used.has(observer.topicOf(observer.forAnyVerb(one)))),
      );
    for (const group of groups.all) {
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
      const goal = groups.goalOf(group, labels);
      const isAboutThing = ({ stage, key, atom: { predicate, args } }: Feature): boolean =>
        stage === "name" ||
        (stage === "reading" &&
          key !== formatAtom(goal.domain[0] ?? goal.head) &&
          !experience.census.knowHow.needsInHand(textOf(args[0] ?? X), 0)) ||
        ["mentions", "just_heard", "linked_to"].includes(predicate);
      const { wins } = experience;
      const support = TUNING.eager * Math.max(Math.min(3, wins + 1), wins * TUNING.leastShare);
      const { rules } = await inducer.learn(goal, {
        plain: isAboutThing,
        least: TUNING.sure,
        support,
        isShort: true,
      });
      if (rules.length === 0) continue;
      known.set(verb, [...rules]);
      readers.add(verb);
    }
  }
  return [...readers];
}
