import {
  checkHypothesis,
  checkImplementation,
  type Embedder,
  type ExceptionLearner,
  type Explorer,
  type Generalizer,
  type IlpBackend,
  InputError,
  type Interfaces,
  type Ontology,
  type Perceiver,
  type RelationalLearner,
  type Solver,
} from "@explorer/core";
import { blamed } from "./plugins.js";

/** Objects to use in place of the parts that the settings name. The caller keeps them, and closes them. */
export interface Parts {
  readonly perceiver?: Perceiver;
  readonly explorer?: Explorer;
  readonly solver?: Solver;
  readonly ontology?: Ontology;
  readonly embedder?: Embedder;
  readonly backend?: IlpBackend;
  /** For games that give facts. */
  readonly learner?: RelationalLearner;
  readonly exceptions?: ExceptionLearner;
  readonly generalizer?: Generalizer;
}

/** The parts that a run was given as objects, each with its name. The names serve only in messages. */
export type PartNames = { readonly [Part in keyof Parts]?: string };

const KINDS = {
  perceiver: "Perceiver",
  explorer: "Explorer",
  solver: "Solver",
  ontology: "Ontology",
  embedder: "Embedder",
  backend: "IlpBackend",
  learner: "RelationalLearner",
  exceptions: "ExceptionLearner",
  generalizer: "Generalizer",
} as const satisfies Record<keyof Parts, keyof Interfaces>;

/** Those that change how a trained agent plays. Every solver gives the same answers. */
export const PLAYING_PARTS = ["perceiver", "explorer", "ontology", "embedder"] as const;
export const LEARNING_PARTS = ["backend", "learner", "exceptions", "generalizer"] as const;

/** The caller's parts, checked as plug-ins are. */
export function checkParts(given: Parts = {}): Parts {
  const entries = Object.entries(given).filter(([, part]) => part !== undefined);
  const parts: Parts = Object.fromEntries(
    entries.map(([key, value]) => {
      if (!Object.hasOwn(KINDS, key)) {
        throw new InputError(`There is no part "${key}".`, `The parts are ${Object.keys(KINDS).join(", ")}.`);
      }
      const kind = KINDS[key as keyof Parts];
      return [key, blamed(kind, checkImplementation(kind, value, `parts.${key}`), `parts.${key}`)];
    }),
  );
  const { backend } = parts;
  if (!backend) return parts;
  const learn: IlpBackend["learn"] = async (task, options) =>
    checkHypothesis(task, await backend.learn(task, options), backend.name);
  return { ...parts, backend: { interfaceVersion: "ilp-backend-v1", name: backend.name, learn } };
}

/** What a run records of its parts; nothing if it had no objects. */
export function namesOf(parts: Parts): { parts?: PartNames } {
  const names = Object.entries(parts).map(([key, part]) => [key, String(part.name ?? key)]);
  return names.length > 0 ? { parts: Object.fromEntries(names) } : {};
}

/** A run cannot hold an object, and would silently be another agent without it. */
export function requireParts(recorded: PartNames | undefined, given: Parts): void {
  const missing = PLAYING_PARTS.find((key) => recorded?.[key] !== undefined && !given[key]);
  if (!missing) return;
  throw new InputError(
    `The run was trained with the ${missing} "${recorded?.[missing]}", an object that it cannot hold.`,
    `Give that ${missing} again, or play the run's policy.lp, which uses the built-in parts.`,
  );
}
