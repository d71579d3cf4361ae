import { type Finding, type Report, reportOf } from "@explorer/runtime";
import type { Command } from "commander";
import { JSON_HELP } from "../options.js";
import { counted, print, printJson, table } from "../output.js";

/** Longer lists are cut short in the terminal. */
const LINES = 20;
const COLUMN = 48;

const indented = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.split("\n")).map((line) => `  ${line}`);

function few(lines: readonly string[]): string[] {
  const more = lines.length - LINES;
  return more > 0 ? [...lines.slice(0, LINES), `... and ${more} more, which --json has`] : [...lines];
}

/** Two columns of text. Long lines are broken between words. */
function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const piece = new RegExp(`\\S.{0,${COLUMN - 1}}(?=\\s|$)|\\S{${COLUMN}}`, "gmu");
  const [one = [], other = []] = [left, right].map((lines) =>
    lines.flatMap((line) => line.match(piece) ?? []),
  );
  return Array.from({ length: Math.max(one.length, other.length) }, (_, row) =>
    `${(one[row] ?? "").padEnd(COLUMN)} | ${other[row] ?? ""}`.trimEnd(),
  );
}

const FAULTS = {
  harm: "lost the game or cost points",
  "no-rule": "was the first that no rule chose",
  loop: "was the first to repeat an earlier one",
  last: "was the last, and none before it is known to be wrong",
};

function lossLines(loss: Extract<Finding, { kind: "unexplained" }>["loss"]): string[] {
  if (!loss) return [];
  return [
    `In ${loss.game}, step ${loss.step} ${FAULTS[loss.fault]}:`,
    ...indented([...few(loss.state), `> ${loss.command}`, ...indented(loss.explanation)]),
  ];
}

function evidenceOf(finding: Finding): string[] {
  switch (finding.kind) {
    case "unrepeatable": {
      if (!finding.replay) return [];
      const { commands, first, second } = finding.replay;
      const steps = commands.length > 0 ? [`After: ${commands.join(", ")}`] : [];
      return [
        ...steps,
        ...sideBySide(["The first time", ...few(first)], ["The second time", ...few(second)]),
      ];
    }
    case "unread":
      return finding.sentences.map(
        ({ text, games }) => `${JSON.stringify(text)}, in ${counted(games, "game")}`,
      );
    case "indistinct": {
      const { choice, right, wrong, facts } = finding;
      const [left = [], other = []] = [right, wrong].map(({ game, label, text }) => [
        `${choice} is ${label}${game === null ? "" : ` in ${game}`}`,
        "",
        ...few(text.length > 0 ? text : facts),
      ]);
      return sideBySide(left, other);
    }
    case "overfit":
      return [
        ...few(
          finding.rules.map(({ line, text, names }) => `Line ${line} names ${names.join(", ")}: ${text}`),
        ),
        ...lossLines(finding.loss),
      ];
    case "unexplained":
      return lossLines(finding.loss);
    default:
      return [];
  }
}

function shares(title: string, amounts: Report["steps"], format: (amount: number) => string): string[] {
  const used = Object.entries(amounts).filter(([, amount]) => amount > 0);
  const total = used.reduce((sum, [, amount]) => sum + amount, 0);
  const rows = used.map(([name, amount]) => [
    `  ${name}`,
    format(amount),
    `${Math.round((100 * amount) / total)}%`,
  ]);
  return ["", table([[title, format(total), ""], ...rows])];
}

function formatReport({ verdict, findings, steps, times }: Report): string[] {
  return [
    verdict,
    ...findings.flatMap((one) => ["", one.summary, ...indented([...evidenceOf(one), one.advice])]),
    ...shares("Steps", steps, String),
    ...(times
      ? shares("Seconds", times, (ms) => (ms / 1000).toFixed(1))
      : ["", "Times are known only on the machine and in the folder where a run was finished."]),
  ];
}

export function addReport(program: Command): void {
  program
    .command("report")
    .description("say whether a training worked, which stage failed, and what to try")
    .argument("<run>", "a run folder")
    .option("--json", JSON_HELP)
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const report = await reportOf(folder);
      if (json) printJson(report);
      else print(...formatReport(report));
    });
}
