import type { Embedder } from "./embedder.js";
import type { Environment, EnvironmentProvider } from "./environment.js";
import { PluginError } from "./errors.js";
import type { Explorer } from "./explorer.js";
import type { ExceptionLearner, Generalizer, IlpBackend } from "./learning.js";
import type { Ontology } from "./ontology.js";
import type { Perceiver } from "./perception.js";
import type { RelationalLearner } from "./relational.js";
import type { Solver } from "./solver.js";

/** The swappable interfaces, by name. */
export interface Interfaces {
  Environment: Environment;
  EnvironmentProvider: EnvironmentProvider;
  Perceiver: Perceiver;
  IlpBackend: IlpBackend;
  RelationalLearner: RelationalLearner;
  ExceptionLearner: ExceptionLearner;
  Generalizer: Generalizer;
  Ontology: Ontology;
  Solver: Solver;
  Explorer: Explorer;
  Embedder: Embedder;
}

const CONTRACTS: {
  [Kind in keyof Interfaces]: {
    version: Interfaces[Kind]["interfaceVersion"];
    methods: (keyof Interfaces[Kind] & string)[];
  };
} = {
  Environment: { version: "environment-v1", methods: ["reset", "step", "close"] },
  EnvironmentProvider: { version: "environment-provider-v1", methods: ["find", "open", "close"] },
  Perceiver: { version: "perceiver-v1", methods: ["begin"] },
  IlpBackend: { version: "ilp-backend-v1", methods: ["learn"] },
  RelationalLearner: { version: "relational-learner-v1", methods: ["learn"] },
  ExceptionLearner: { version: "exception-learner-v1", methods: ["refine"] },
  Generalizer: { version: "generalizer-v1", methods: ["lift"] },
  Ontology: { version: "ontology-v1", methods: ["lookup"] },
  Solver: { version: "solver-v1", methods: ["load", "close"] },
  Explorer: { version: "explorer-v1", methods: ["begin", "save", "load"] },
  Embedder: { version: "embedder-v1", methods: ["embed"] },
};

/**
 * Checks an implementation's version and methods. `origin` says in errors where it came from.
 * @internal
 */
export function checkImplementation<Kind extends keyof Interfaces>(
  kind: Kind,
  value: unknown,
  origin: string,
): Interfaces[Kind] {
  const { version, methods } = CONTRACTS[kind];
  const found = Object(value) as Record<string, unknown>;
  if (found.interfaceVersion !== version) {
    const has =
      found.interfaceVersion === undefined
        ? "no interfaceVersion"
        : `the interfaceVersion "${found.interfaceVersion}"`;
    throw new PluginError(
      `${origin} has ${has}, but ${kind} needs "${version}".`,
      `Use an implementation written for "${version}".`,
    );
  }
  const missing = methods.filter((method) => typeof found[method] !== "function");
  if (missing.length > 0) {
    throw new PluginError(
      `${origin} lacks the method ${missing.join(", ")}.`,
      `${kind} needs ${methods.join(", ")}.`,
    );
  }
  return value as Interfaces[Kind];
}
