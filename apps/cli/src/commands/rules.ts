import { describePolicy, type RuleView } from "@explorer/agent";
import { openRun } from "@explorer/runtime";
import type { Command } from "commander";
import { JSON_HELP, RUN_HELP } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { printTableRules } from "./tables.js";

const WIDTH = 110;

/** Policies of format 1 do not mark their base rates: rules that test nothing and are seldom right. */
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

/** The items under each key, with the keys in the order of their first items. */
function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

const surestFirst = (views: readonly RuleView[]): RuleView[] =>
  views.toSorted((one, other) => other.confidence - one.confidence);

/** Rules that differ only in the place that their head names share an entry. */
function formatRates(views: readonly RuleView[]): string[] {
  const placeOf = ({ action }: RuleView) => /^\w+\(X, ([a-z"].*)\)$/.exec(action)?.[1];
  const patternOf = (view: RuleView): string => {
    const text = placeOf(view)
      ? view.text.replace(view.action, view.action.replace(/, .*/, ", PLACE)"))
      : view.text;
    return [text, ...view.exceptions].join("  ");
  };
  return grouped(views, patternOf).flatMap(([pattern, group]) => {
    const lines = [`  ${pattern} `];
    surestFirst(group).forEach((view, place) => {
      const rate = `${placeOf(view) ?? "confidence"} ${view.confidence}${place < group.length - 1 ? "," : ""}`;
      lines.push(`${lines.at(-1)} ${rate}`.length > WIDTH ? `    ${rate}` : `${lines.pop()} ${rate}`);
    });
    return lines;
  });
}

/** A line for each verb. The reading of each such fact starts with its verb in quotes. */
function formatKnowHow(views: readonly RuleView[]): string[] {
  const verbOf = ({ reading }: RuleView): string => reading.slice(0, reading.indexOf('" ') + 1);
  return grouped(views, verbOf).map(
    ([verb, group]) =>
      `  ${verb} ${group.map(({ reading }) => reading.slice(verb.length + 1, -1)).join("; ")}.`,
  );
}

/** The rules of a policy for facts, whose order decides. */
function formatList(views: readonly RuleView[]): string {
  const actions = views
    .filter(({ rank }) => rank)
    .flatMap((view) => [`${view.rank}. ${view.reading}`, ...formatView(view).slice(1)]);
  const definitions = views.filter(({ rank }) => !rank).map(({ text, line }) => `  ${text}  (line ${line})`);
  return [
    ["The first rule that applies chooses the action.", "", ...actions],
    definitions.length > 0 ? ["Definitions", ...definitions] : [],
  ]
    .flatMap((lines) => (lines.length > 0 ? lines.join("\n") : []))
    .join("\n\n");
}

/** The rules grouped by action, the surest first, and then what was simply counted. */
export function formatRules(views: readonly RuleView[]): string {
  if (views.some(({ rank }) => rank !== undefined)) return formatList(views);
  const isCounted = (view: RuleView): boolean => view.counted === true || isLastResort(view);
  const counted = views.filter(isCounted);
  const ofVerbs = counted.filter(
    ({ action, reading }) => /^(needs|does)\(/.test(action) && reading.startsWith('"'),
  );
  const places = counted.filter(({ action }) => action.startsWith("found_at("));
  const rates = counted.filter((view) => !ofVerbs.includes(view) && !places.includes(view));
  const groups = grouped(
    views.filter((view) => !isCounted(view)),
    ({ action }) => action || "Statements in full ASP",
  );
  return [
    ...groups.map(([action, group]) => [action, ...surestFirst(group).flatMap(formatView)]),
    ["Counted: what each verb needs and does", ...formatKnowHow(ofVerbs)],
    ["Counted: where things were found, with the confidence of each place", ...formatRates(places)],
    ["Counted: base rates, which only order the guesses", ...formatRates(rates)],
  ]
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
