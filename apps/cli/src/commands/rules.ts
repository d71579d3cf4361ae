import { describePolicy, type RuleView } from "@explorer/agent";
import { openRun } from "@explorer/runtime";
import type { Command } from "commander";
import { JSON_HELP, RUN_HELP } from "../options.js";
import { print, printJson } from "../output.js";

function formatView({
  text,
  exceptions,
  reading,
  confidence,
  positives,
  negatives,
  line,
}: RuleView): string[] {
  const support = positives === null ? "no record" : `support ${positives} for, ${negatives ?? 0} against`;
  return [
    `  ${reading}`,
    ...[text, ...exceptions].map((rule) => `    ${rule}`),
    `    confidence ${confidence.toFixed(2)}, ${support}, line ${line}`,
  ];
}

/** The rules grouped by action, the surest first. */
export function formatRules(views: readonly RuleView[]): string {
  const actions = [...new Set(views.map(({ action }) => action))];
  const groups = actions.map((action) => {
    const group = views.filter((view) => view.action === action).sort((a, b) => b.confidence - a.confidence);
    return [action || "Other statements", ...group.flatMap(formatView)].join("\n");
  });
  return groups.join("\n\n");
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("show the rules, with their support and confidence")
    .argument("<run>", RUN_HELP)
    .option("--json", JSON_HELP)
    .action((run: string, { json }: { json?: boolean }) => {
      const { policy, policyFile } = openRun(run);
      const rules = describePolicy(policy, policyFile);
      if (json) return printJson({ rules });
      print(
        rules.length > 0
          ? formatRules(rules)
          : `${policyFile} has no rules for actions, so the explorer chooses them all.`,
      );
    });
}
