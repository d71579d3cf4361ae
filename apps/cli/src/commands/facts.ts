import { InputError } from "@explorer/core";
import { EVALUATION_SETTINGS, evaluate, factsOfTable, openRun, playingSettings } from "@explorer/runtime";
import type { Command } from "commander";
import {
  addSettings,
  givenSettings,
  RUN_HELP,
  refuseFlags,
  TRUST_HELP,
  wholeNumber,
  withOneGame,
} from "../options.js";
import { checkOutput, deliver } from "../out-file.js";
import { counted, onDownload, warn } from "../output.js";
import { ENCODING_HELP } from "./tables.js";

interface Flags {
  step: number;
  all?: boolean;
  prelude?: boolean;
  trust?: boolean;
  out?: string;
  encoding?: string;
}

const GAME_FLAGS = ["step", "all", "trust", ...EVALUATION_SETTINGS];

const comment = (text: string): string => `% ${text.replace(/\s+/g, " ")}`;

/** A line each, with those of one predicate together. */
function linesOf(facts: readonly string[]): string[] {
  return facts.map((fact) => `${fact}.`).sort();
}

async function factsOfStep(path: string, source: string, { step, all, trust }: Flags, command: Command) {
  const { isForFacts, migrated } = await import("@explorer/agent");
  const [run, given] = [openRun(path), givenSettings(command)];
  const lines: string[] = [];
  const names = new Set((isForFacts(run.policy) ? run.policy : migrated(run.policy)).match(/\w+/g));
  const isTested = (fact: string): boolean =>
    /^admissible\(/.test(fact) || names.has(/^\w+/.exec(fact)?.[0] ?? "");
  await withOneGame(source, playingSettings(run, given, { trust }), async (games) => {
    const { episodes } = await evaluate({
      ...given,
      run,
      games,
      trust,
      explain: true,
      onWarning: warn,
      onDownload,
    });
    for (const { game, played } of episodes) {
      const decision = played?.decisions[step - 1];
      if (!decision) {
        throw new InputError(
          `--step cannot be ${step}: the episode has ${counted(played?.steps.length ?? 0, "step")}.`,
          "See them with `explorer explain`.",
        );
      }
      lines.push(comment(`${game}, before step ${step}: ${decision.command}`));
      const { facts = [], derived = [] } = decision.insight ?? {};
      lines.push(linesOf(all ? facts : facts.filter(isTested)).join("\n"));
      if (all) lines.push("", comment("Derived from the above"), linesOf(derived).join("\n"));
    }
  });
  return `${lines.join("\n")}\n`;
}

/** Rules from a table say so in their header. Any other `.lp` file that comes with a table gets the table's message. */
async function isAboutTable(run: string, source: string): Promise<boolean> {
  const { isTableProgram } = await import("@explorer/ilp");
  return /\.[ct]sv$/i.test(source) || isTableProgram(openRun(run).policy);
}

export function addFacts(program: Command): void {
  const command = program
    .command("facts")
    .description("write the facts of a game's step, or a table's rows, for clingo")
    .argument("[run]", `${RUN_HELP}, or what \`explorer learn\` wrote for a table`)
    .argument("[game|table]", "a game file, or a CSV table with the same columns")
    .option("--step <n>", "game: the step, counted from 1", wholeNumber(1, 10_000), 1)
    .option("--all", "game: all that a rule could test, and not only what this policy needs")
    .option("--trust", TRUST_HELP)
    .option("--prelude", "write the definitions that a policy for text may use, and nothing else")
    .option("--out <file.lp>", "write to this file instead of printing")
    .option("--encoding <name>", `table: ${ENCODING_HELP}`);
  addSettings(command, EVALUATION_SETTINGS, "the run's").action(
    async (run: string | undefined, source: string | undefined, flags: Flags) => {
      const { out, encoding, prelude } = flags;
      checkOutput(out, [run, source]);
      if (prelude) {
        refuseFlags(command, [...GAME_FLAGS, "encoding"], "does not change the prelude");
        if (run !== undefined)
          throw new InputError("--prelude is the same for every run.", `Leave out ${run}.`);
        const { preludeText } = await import("@explorer/agent");
        return deliver(preludeText(), out);
      }
      if (run === undefined || source === undefined) {
        throw new InputError(
          "facts needs a run and a game, or rules and a table.",
          "Give both, or --prelude alone.",
        );
      }
      if (await isAboutTable(run, source)) {
        refuseFlags(command, GAME_FLAGS, "is for a game, not for a table");
        return deliver(await factsOfTable(run, source, { encoding }), out);
      }
      refuseFlags(command, ["encoding"], "is for a table, not for a game");
      deliver(await factsOfStep(run, source, flags, command), out);
    },
  );
}
