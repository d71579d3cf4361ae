import type { RuleView } from "@explorer/agent";
import { openRun } from "@explorer/runtime";
import type { Command } from "commander";
import { JSON_HELP, RUN_HELP } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { printTableRules } from "./tables.js";

function recordOf({ confidence, positives, negatives, line }: RuleView): string {
  const support = positives === null ? "no record" : `support ${positives} for, ${negatives ?? 0} against`;
  return `confidence ${confidence.toFixed(confidence < 0.1 ? 3 : 2)}, ${support}, line ${line}`;
}

function formatView(view: RuleView): string[] {
  if (view.action === "") return [`  ${view.text}  (line ${view.line})`];
  return [`  ${view.reading}`, `    ${[view.text, ...view.exceptions].join("  ")}  (${recordOf(view)})`];
}

/** The rules for actions in the order that decides, and then what they rest on. */
export function formatRules(views: readonly RuleView[]): string {
  const actions = views
    .filter(({ rank }) => rank)
    .flatMap((view) => [`${view.rank}. ${view.reading}`, ...formatView(view).slice(1)]);
  const listed = (title: string, isCounted: boolean): string[] => {
    const own = views.filter(({ rank, counted = false }) => !rank && counted === isCounted);
    const note = ({ confidence }: RuleView): string => (confidence < 1 ? `confidence ${confidence}, ` : "");
    return own.length > 0
      ? [title, ...own.map((view) => `  ${view.text}  (${note(view)}line ${view.line})`)]
      : [];
  };
  return [
    actions.length > 0 ? ["The first rule that applies chooses the action.", "", ...actions] : [],
    listed("Definitions", false),
    listed("Counted: what verbs do, where things are found, and which words stand for nothing", true),
  ]
    .flatMap((lines) => (lines.length > 0 ? lines.join("\n") : []))
    .join("\n\n");
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("show the rules, with their support and confidence")
    .argument("<run>", RUN_HELP)
    .option("--migrated", "print the policy as it is played, with the definitions that its rules need")
    .option("--json", JSON_HELP)
    .action(async (run: string, { json, ...flags }: { json?: boolean; migrated?: boolean }) => {
      const { policy, policyFile, cautions = [] } = openRun(run);
      cautions.forEach(warn);
      if (await printTableRules(policy, policyFile, json)) return;
      const { describePolicy, isForFacts, migrated } = await import("@explorer/agent");
      if (flags.migrated)
        return print((isForFacts(policy) ? policy : migrated(policy, policyFile)).trimEnd());
      const rules = describePolicy(policy, policyFile);
      if (json) return printJson({ rules });
      print(
        rules.length > 0
          ? formatRules(rules)
          : `${policyFile} has no rules for actions, so the agent plays as if untrained.`,
      );
    });
}
