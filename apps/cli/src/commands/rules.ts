import { describePolicy, type RuleView } from "@explorer/agent";
import { openRun } from "@explorer/runtime";
import type { Command } from "commander";
import { JSON_HELP, RUN_HELP } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { printTableRules } from "./tables.js";

/** A rule that tests nothing and is seldom right only orders the guesses when no other rule applies. */
const isLastResort = ({ text, confidence, positives }: RuleView): boolean =>
  positives !== null && confidence < 0.2 && /:- held\(X\)(, fixed\(Y\))?(, objective\(\w+\))?\.$/.test(text);

function recordOf({ confidence, positives, negatives, line }: RuleView): string {
  const support = positives === null ? "no record" : `support ${positives} for, ${negatives ?? 0} against`;
  return `confidence ${confidence.toFixed(confidence < 0.1 ? 3 : 2)}, ${support}, line ${line}`;
}

function formatView(view: RuleView): string[] {
  if (view.action === "") return [`  ${view.text}  (line ${view.line})`];
  return [`  ${view.reading}`, `    ${[view.text, ...view.exceptions].join("  ")}  (${recordOf(view)})`];
}

/** The rules grouped by action, the surest first, and then the last resorts. */
export function formatRules(views: readonly RuleView[]): string {
  const ranked = views.toSorted((one, other) => other.confidence - one.confidence);
  const groups = [...new Set(views.map(({ action }) => action))].map((action) => [
    action || "Statements in full ASP",
    ...ranked.filter((view) => view.action === action && !isLastResort(view)).flatMap(formatView),
  ]);
  const lastResorts = [
    "Last resorts, for anything in hand",
    ...ranked.filter(isLastResort).map((view) => `  ${view.action}  (${recordOf(view)})`),
  ];
  return [...groups, lastResorts]
    .filter((lines) => lines.length > 1)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("show the rules, with their support and confidence")
    .argument("<run>", RUN_HELP)
    .option("--json", JSON_HELP)
    .action(async (run: string, { json }: { json?: boolean }) => {
      const { policy, policyFile, cautions = [] } = openRun(run);
      cautions.forEach(warn);
      if (await printTableRules(policy, policyFile, json)) return;
      const rules = describePolicy(policy, policyFile);
      if (json) return printJson({ rules });
      print(
        rules.length > 0
          ? formatRules(rules)
          : `${policyFile} has no rules for actions, so the explorer chooses them all.`,
      );
    });
}
