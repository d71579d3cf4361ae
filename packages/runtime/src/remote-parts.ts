// Parts that live in another process, behind the plug-in protocol of docs/extending.md.
import {
  type Atom,
  checkHypothesis,
  type Explorer,
  formatAtom,
  holds,
  type IlpBackend,
  InputError,
  type Json,
  type LearningTask,
  type Literal,
  PluginError,
  type Rule,
  ruleFor,
  unsafeVariables,
  variablesOf,
} from "@explorer/core";
import { parseUnsafeRules } from "@explorer/logic";
import { z } from "zod";

/** The way to a plug-in that has been greeted. */
export interface Channel {
  readonly name: string;
  request<T>(op: string, fields: object, schema: z.ZodType<T>, timeoutMs: number): Promise<T>;
  close(): Promise<void>;
}

/** Time past its limit in which a back end may still hand in the best hypothesis so far. */
export const GRACE_MS = 2000;

const anything = z.unknown();
const choice = z.object({ command: z.string() });
const saved = z.object({ state: z.json().default(null) });
const learned = z.object({
  rules: z.array(z.string()),
  stopReason: z.enum(["complete", "time-limit"]).default("complete"),
  warnings: z.array(z.string()).default([]),
});

export function remoteExplorer(channel: Channel, timeoutMs: number): Explorer {
  const tell = async (op: string, fields: object = {}): Promise<void> => {
    await channel.request(op, fields, anything, timeoutMs);
  };
  return {
    interfaceVersion: "explorer-v1",
    name: channel.name,
    async begin({ observation, training, random }) {
      await tell("begin", { observation, training, seed: random.int(2 ** 31) });
      return {
        choose: async (avoid) =>
          (await channel.request("choose", { avoid: [...avoid] }, choice, timeoutMs)).command,
        observe: ({ command, reward, observation, chosenByExplorer }) =>
          tell("observe", { command, reward, observation, chosenByExplorer }),
        end: () => tell("end"),
      };
    },
    save: async () => (await channel.request("save", {}, saved, timeoutMs)).state as Json,
    load: (state) => tell("load", { state }),
    close: () => channel.close(),
  };
}

export function remoteBackend(channel: Channel, timeLimitMs: number): IlpBackend {
  const { name } = channel;
  return {
    interfaceVersion: "ilp-backend-v1",
    name,
    async learn(task, { negation = true, defaults = false, ...given } = {}) {
      const options = {
        negation,
        defaults,
        timeLimitMs: Math.min(given.timeLimitMs ?? timeLimitMs, timeLimitMs),
      };
      const fields = { task: taskAsText(task), options };
      const result = await channel.request(
        "learn",
        fields,
        learned,
        Math.ceil(options.timeLimitMs) + GRACE_MS,
      );
      const rules = result.rules.flatMap((text) => readRules(text, name)).map((rule) => bind(task, rule));
      const unexplained = rules.length === 0 && result.warnings.length === 0;
      const warnings = unexplained ? [`The ILP back end "${name}" found no rule.`] : result.warnings;
      return checkHypothesis(task, { ...result, rules, warnings }, name);
    },
    close: () => channel.close(),
  };
}

/** Atoms travel as text, which any language can paste into a rule. No field is left out. */
function taskAsText({ goal, domain, predicates, measures = [], examples }: LearningTask): object {
  return {
    goal: formatAtom(goal),
    domain: domain.map(formatAtom),
    predicates: predicates.map(formatAtom),
    measures: measures.map((measure) => ({ atom: formatAtom(measure), variable: variableOf(measure) })),
    examples: examples.map(({ positive, weight = 1, holds, values }) => ({
      positive,
      weight,
      holds,
      values: measures.map((_, place) => values?.[place] ?? null),
    })),
  };
}

const variableOf = (measure: Atom): string | undefined => variablesOf(measure.args).at(-1);

function readRules(text: string, name: string): Rule[] {
  try {
    return parseUnsafeRules(text, "the rule");
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new PluginError(
      `The ILP back end "${name}" returned ${JSON.stringify(text.slice(0, 200))}, which cannot be read: ${cause.problem}`,
      'Write a rule as "goal :- condition, not condition." with the atoms of the task.',
      { cause },
    );
  }
}

/** Adds the measures that a rule compares and the domain atoms that it needs, so that a plug-in need not. */
function bind(task: LearningTask, rule: Rule): Rule {
  const unbound = unsafeVariables(rule);
  const measures = (task.measures ?? []).filter((measure) => unbound.includes(variableOf(measure) ?? ""));
  const body: Literal[] = [...measures.map(holds), ...rule.body];
  return ruleFor(task, body, rule.head);
}
