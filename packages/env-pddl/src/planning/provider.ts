import { existsSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import {
  checkGameUnchanged,
  type EnvironmentProvider,
  type GameRef,
  InputError,
  isGameFolder,
  listGameFolder,
  readTextFile,
  sha256,
} from "@explorer/core";
import type { PddlEnvironment } from "../environment.js";
import { blaming } from "../faults.js";
import { LIMITS } from "../limits.js";
import { type Domain, readDomain } from "../pddl/domain.js";
import { readProblem } from "../pddl/problem.js";
import { PlanningEnvironment } from "./environment.js";
import { isPlainGoal } from "./facts.js";

export interface PlanningOptions {
  /** The domain file of every problem. By default, the `domain.pddl` beside it or in the nearest folder above. */
  readonly domain?: string;
}

/** A provider whose methods answer at once. */
export interface PlanningProvider extends EnvironmentProvider {
  find(sources: readonly string[]): { games: GameRef[]; warnings: string[] };
  open(game: GameRef): PddlEnvironment;
  close(): void;
}

/** Training opens its games again and again. It plays no large ones, which are not worth their memory. */
const KEPT = { games: 200, characters: 20_000 };

const read = (path: string): string => readTextFile(path, "PDDL file", LIMITS.fileBytes);
const isDomain = (text: string): boolean => /^\s*\(\s*define\s*\(\s*domain\b/i.test(text.replace(/;.*/g, ""));

/** Finds ordinary PDDL problems in files and folders. */
export function createPlanningProvider(options: PlanningOptions = {}): PlanningProvider {
  const domains = new Map<string, { text: string; domain: Domain }>();
  const kept = new Map<string, PlanningEnvironment>();

  function domainOf(problem: string): { text: string; domain: Domain } {
    const path = options.domain ?? findDomain(problem);
    let known = domains.get(path);
    if (!known) {
      const text = read(path);
      known = { text, domain: blaming(`${problem}, with the domain ${path},`, () => readDomain(text)) };
      domains.set(path, known);
    }
    return known;
  }

  const hashOf = (path: string, text: string): string => sha256(domainOf(path).text, text);

  return {
    interfaceVersion: "environment-provider-v1",
    name: "planning",
    find(sources) {
      const named = new Set(sources.flatMap(filesOf).map((path) => resolve(path)));
      // A shell's `*.pddl` names the domain too.
      const problems = [...named]
        .map((path) => ({ path, text: read(path) }))
        .filter(({ text }) => !isDomain(text));
      if (problems.length === 0) {
        throw new InputError(
          `There is no PDDL problem in ${sources.join(", ")}.`,
          "Give problem files, or the folder that holds them. Folders are not searched recursively.",
        );
      }
      const games = problems.map(({ path, text }) => ({
        id: path,
        name: parse(path).name,
        hash: hashOf(path, text),
      }));
      const hidden = problems.find(
        ({ path, text }) =>
          /\(\s*(or|imply|exists|forall)\b/i.test(text) &&
          !isPlainGoal(blaming(path, () => readProblem(text, domainOf(path).domain)).goal),
      );
      const warning = `The goal of ${hidden?.path} is more than a conjunction of literals. It decides the win, but only its literals are facts that a rule can test.`;
      return { games, warnings: hidden ? [warning] : [] };
    },
    open(game) {
      const { id, hash } = game;
      const known = kept.get(hash);
      if (known) return known;
      const text = read(id);
      checkGameUnchanged(game, hashOf(id, text));
      const { domain } = domainOf(id);
      const environment = blaming(id, () => new PlanningEnvironment(domain, readProblem(text, domain), id));
      if (text.length < KEPT.characters && kept.size < KEPT.games) kept.set(hash, environment);
      return environment;
    },
    close: () => kept.clear(),
  };
}

function filesOf(source: string): string[] {
  return isGameFolder(source)
    ? listGameFolder(source).files.filter((path) => /\.pddl$/i.test(path))
    : [source];
}

/** Some competitions give each problem a domain of its own, and name it after the problem. */
function findDomain(problem: string): string {
  const { dir, name } = parse(problem);
  const paths = [`${name}-domain.pddl`, `domain_${name}.pddl`, `domain-${name}.pddl`].map((file) =>
    join(dir, file),
  );
  for (let folder = dir, below = ""; folder !== below; [folder, below] = [dirname(folder), folder])
    paths.push(join(folder, "domain.pddl"));
  const found = paths.map(inAnyCase).find((path) => path !== undefined);
  if (found) return found;
  throw new InputError(
    `There is no domain.pddl beside the problem ${problem}, or in a folder above it.`,
    "Name the domain file with --domain.",
  );
}

/** The older competitions have their file names in capitals. */
function inAnyCase(path: string): string | undefined {
  const { dir, base, name } = parse(path);
  return [base, base.toUpperCase(), `${name}.PDDL`]
    .map((file) => join(dir, file))
    .find((one) => existsSync(one));
}
