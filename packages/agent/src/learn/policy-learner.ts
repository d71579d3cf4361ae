import {
  checkImplementation,
  type Embedder,
  type Episode,
  type Ontology,
  type Perceiver,
  type Rule,
  textOf,
} from "@explorer/core";
import { Describer } from "../facts/describer.js";
import { Observer } from "../facts/scene.js";
import { readKnowHow } from "../play/know-how.js";
import { readPolicy } from "../policy-file.js";
import { TUNING } from "../tuning.js";
import { predicateFor } from "../vocabulary.js";
import { Experience } from "./experience.js";
import { Curriculum } from "./goals.js";
import { Inducer } from "./induce.js";
import { writePolicy } from "./policy-text.js";
import type { Learners } from "./propose.js";
import { assertedBy } from "./rules.js";
import { TaskBuilder } from "./tasks.js";

export interface PolicyLearnerParts extends Learners {
  readonly perceiver: Perceiver;
  readonly ontology?: Ontology;
  /** Lets rules say that a thing is like another. */
  readonly embedder?: Embedder;
  /** Rules of the user's own, in full ASP. They are copied into every policy, and `body_pred` offers them to the back end. */
  readonly background?: string;
  /** For deriving what is true at one step; 10,000 if absent. */
  readonly solverTimeLimitMs?: number;
}

export interface InducedPolicy {
  /** The text of `policy.lp`. */
  readonly policy: string;
  readonly warnings: string[];
}

/** Learns a policy from records of play. The result depends on the episodes and their order, and on nothing else. */
export interface PolicyLearner {
  record(episode: Episode): void;
  induce(): Promise<InducedPolicy>;
}

/** Only what the objective says can derive an action on something that is not there. */
const isAboutKnownThings = (rule: Rule): boolean =>
  !assertedBy(rule).some(
    ({ predicate, args }) =>
      /^(cue|asks|asked(_of)?|quoted|together)$/.test(predicate) || args.map(textOf).includes("objective"),
  );

export function createPolicyLearner(parts: PolicyLearnerParts): PolicyLearner {
  checkImplementation("IlpBackend", parts.backend, "The ILP back end");
  if (parts.exceptions) checkImplementation("ExceptionLearner", parts.exceptions, "The exception learner");
  if (parts.generalizer) checkImplementation("Generalizer", parts.generalizer, "The generalizer");
  const perceiver = checkImplementation("Perceiver", parts.perceiver, "The perceiver");
  const { background = "" } = parts;
  // Without lifting no hypernym may reach a rule, not even by way of an exception or a relation.
  const describer = new Describer(
    parts.generalizer && parts.generalizer.lifts !== false ? parts.ontology : undefined,
    parts.embedder,
  );
  const own = readPolicy(background, "the background rules").rules.map(({ rule }) => rule);
  const experience = new Experience(perceiver, new Observer(describer, own, parts.solverTimeLimitMs));

  return {
    record: (episode) => experience.record(episode),
    async induce(): Promise<InducedPolicy> {
      const { census, observer, whereabouts } = experience;
      const inducer = new Inducer(new TaskBuilder(observer, new Set(census.verbs)), parts);
      const curriculum = new Curriculum(experience, inducer);
      await curriculum.learn();
      const ruled = [...curriculum.rules]
        .filter(([, rules]) => rules.length > 0)
        .map(([verb]) => verb)
        .sort();
      // A text may ask for a verb that has never paid, and it is not even offered until its tool is fetched.
      const needsTool = (verb: string): boolean => census.knowHow.needs(verb, "holding").length > 0;
      const isUsed = (verb: string): boolean =>
        ruled.includes(verb) ||
        (ruled.includes("") &&
          (census.count(verb, "right") > 1 || census.hasChoice(verb) || needsTool(verb)) &&
          census.count(verb, "has1") > 0) ||
        census.knowHow.does(verb, "take") ||
        (verb === "open" && census.count(verb, "right") > 0) ||
        (census.knowHow.does(verb, "move") && verb !== "go");
      const verbs = census.verbs.filter(isUsed);
      const rules = ruled.flatMap((verb) => curriculum.rules.get(verb) ?? []);
      const mayChase = rules.some(({ rule, counted }) => !counted && !isAboutKnownThings(rule));
      const policy = writePolicy({
        chatter: mayChase ? whereabouts.chatter : [],
        rules: [...rules, ...(await whereabouts.rules(describer))],
        knowHow: verbs.map((verb) => [
          ...census.factsOf(verb),
          ...curriculum.facts.filter((fact) => readKnowHow(fact)?.verb === verb),
        ]),
        links: verbs.flatMap((verb) => {
          const link =
            census.hasChoice(verb) && predicateFor(verb) !== null ? census.linkOf(verb) : undefined;
          return link === undefined ? [] : [[verb, link] as const];
        }),
        background,
      });
      const isSilent = !census.verbs.some(
        (verb) => census.count(verb, "right") + census.count(verb, "lose") > 0,
      );
      const unlearned = census.verbs.filter(
        (verb) =>
          census.share(verb, "paid", "right") > TUNING.tolerance &&
          !ruled.includes(verb) &&
          !ruled.includes(""),
      );
      const warnings = [
        ...(isSilent ? ["No action was rewarded and none lost, so there is nothing to learn from."] : []),
        ...inducer.warnings.filter(
          (warning) =>
            warning.includes("time limit") ||
            unlearned.some((verb) => warning.startsWith(predicateFor(verb) ?? verb)),
        ),
        ...unlearned.map((verb) => `Nothing sets apart the cases where "${verb}" paid.`),
      ];
      return { policy, warnings: [...new Set(warnings)] };
    },
  };
}
