import type { Cause, Decision, PlayedEpisode } from "@explorer/agent";
import { InputError } from "@explorer/core";
import { admissibleFor, EVALUATION_SETTINGS, evaluate, openRun, playingSettings } from "@explorer/runtime";
import type { Command } from "commander";
import {
  addSettings,
  givenSettings,
  JSON_HELP,
  RUN_HELP,
  TRUST_HELP,
  wholeNumber,
  withOneGame,
} from "../options.js";
import { counted, onDownload, print, printJson, warn } from "../output.js";
import { endingOf } from "./eval.js";

interface Flags {
  whyNot?: string;
  step?: number;
  trust?: boolean;
  json?: boolean;
}

interface ExplainedStep extends Pick<Decision, "command" | "kind" | "rule" | "confidence"> {
  readonly step: number;
  readonly reward: number;
  readonly explanation: readonly string[];
  readonly causes: readonly Cause[];
  readonly whyNot?: readonly string[];
  readonly whyNotCauses?: readonly Cause[];
}

/** The steps to show: the one asked for, or those where the asked command was possible, or all. */
export function explainSteps({ start, steps, decisions }: PlayedEpisode, flags: Flags): ExplainedStep[] {
  if (flags.step !== undefined && flags.step > steps.length) {
    throw new InputError(
      `--step cannot be ${flags.step}: the episode has ${counted(steps.length, "step")}.`,
      "Leave it out to see them all.",
    );
  }
  const asked = flags.whyNot;
  const all = decisions.map((decision, place) => {
    const { command, kind, rule, confidence, explanation = [] } = decision;
    const shown = {
      step: place + 1,
      command,
      kind,
      rule,
      confidence,
      reward: steps[place]?.reward ?? 0,
      explanation,
      causes: decision.reasonFor?.(command).causes ?? [],
    };
    const before = steps[place - 1]?.observation ?? start;
    const admissible = admissibleFor(asked ?? "", before);
    return { shown, decision, admissible };
  });
  const wanted = all.filter(({ shown, admissible }) =>
    flags.step === undefined ? asked === undefined || admissible !== undefined : shown.step === flags.step,
  );
  if (asked === undefined) return wanted.map(({ shown }) => shown);
  if (wanted.length === 0) {
    throw new InputError(
      `The game did not admit the command "${asked}" at any step of this episode.`,
      "Spell it as `explorer play GAME --commands` lists it.",
    );
  }
  return wanted.map(({ shown, decision, admissible }) => ({
    ...shown,
    whyNot: decision.whyNot?.(admissible ?? asked) ?? [],
    whyNotCauses: decision.reasonFor?.(admissible ?? asked).causes ?? [],
  }));
}

function formatStep({ step, command, reward, explanation, whyNot }: ExplainedStep, asked?: string): string {
  const earned = reward === 0 ? "" : `  (${reward > 0 ? "+" : ""}${reward})`;
  const lines = [`${step}. ${command}${earned}`, ...explanation.map((line) => `   ${line}`)];
  if (whyNot) lines.push(`   Why not "${asked}"?`, ...whyNot.map((line) => `     ${line}`));
  return lines.join("\n");
}

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("play a game, giving the reason for each action")
    .argument("<run>", RUN_HELP)
    .argument("<game>", "a game file")
    .option("--why-not <command>", "say why this command was not chosen, at each step that admits it")
    .option("--step <n>", "show only this step, counted from 1", wholeNumber(1, 10_000));
  addSettings(command, EVALUATION_SETTINGS, "the run's")
    .option("--trust", TRUST_HELP)
    .option("--json", JSON_HELP)
    .action(async (path: string, source: string, flags: Flags) => {
      const [run, given] = [openRun(path), givenSettings(command)];
      await withOneGame(source, playingSettings(run, given, flags), async (games) => {
        const { episodes } = await evaluate({
          ...given,
          run,
          games,
          trust: flags.trust,
          explain: true,
          onWarning: warn,
          onDownload,
        });
        for (const { played, ...outcome } of episodes) {
          if (!played) continue;
          const decisions = explainSteps(played, flags);
          if (flags.json) return printJson({ ...outcome, decisions });
          print(
            [outcome.game, played.start.objective].filter(Boolean).join(": "),
            "",
            ...decisions.map((step) => formatStep(step, flags.whyNot)),
            "",
            `Score ${outcome.points} of ${outcome.maxPoints} after ${counted(outcome.moves, "step")}: ${endingOf(outcome)}.`,
          );
        }
      });
    });
}
