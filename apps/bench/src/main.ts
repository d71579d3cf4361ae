import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { runAndExit, stdout } from "@explorer/cli/exit";
import { BACKEND_NAMES } from "@explorer/runtime";
import { Command, Option } from "commander";
import { names, repeated, seconds, seeds, wholeNumber } from "./arguments.js";
import { AGENTS, SEARCH_AGENTS } from "./suite/agents.js";
import { SUITE_NAMES } from "./suite/built-in.js";

const MAX_WORKERS = 1024;

/** A mistyped flag or command is repeated in the error, and a queue's URL may be part of it. */
function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*)[^\n]*@/gi, "$1");
}

const data = (): Option =>
  new Option(
    "--data <dir>",
    "the shared data (default: EXPLORER_DATA, ../shared/data if it exists, or the user's cache)",
  );
const json = (): Option => new Option("--json", "print the results as JSON");
const out = (): Option => new Option("--out <dir>", "where results go (default: a folder in bench-results)");
const workers = (): Option =>
  new Option("--workers <n>", "jobs at once")
    .argParser(wholeNumber(MAX_WORKERS))
    .default(availableParallelism(), "every core");
const repeats = (): Option =>
  new Option("--repeats <n>", "runs behind each median time").argParser(wholeNumber(100)).default(3);
const queueName = (): Option =>
  new Option("--queue-name <name>", "the queue's name in Redis").default("explorer-bench");

function withJobOptions(command: Command): Command {
  return command
    .addOption(out())
    .addOption(workers())
    .addOption(json())
    .addOption(data())
    .option("--levels <names>", "only these levels", names)
    .option("--seeds <seeds>", "a count (3), a list (1,4) or a range (2-5), for every row", seeds)
    .option("--episodes <n>", "training episodes, in place of the suite's", wholeNumber(1_000_000))
    .option("--env <name>", "what runs the games, as in explorer train")
    .option("--deadline <seconds>", "the time that one job may take", seconds, 3600)
    .option(
      "--ilp-time-limit <seconds>",
      "the time for one learning task in a game, as in explorer train",
      seconds,
    )
    .option("--force", "run saved jobs again")
    .option("--queue <url>", "give the jobs to workers through Redis: redis://HOST:PORT")
    .addOption(queueName());
}

/** Runs the command line and ends the process. Each command loads only what it needs. */
export function main(args: readonly string[]): Promise<never> {
  let code = 0;
  const program = new Command("explorer-bench")
    .description("Benchmarks Explorer: agents by levels by seeds, ILP back ends, and speed.")
    .version(createRequire(import.meta.url)("../package.json").version)
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      outputError: (text, write) => write(withoutPasswords(text)),
    })
    .exitOverride();

  withJobOptions(program.command("run", { isDefault: true }))
    .description("train and evaluate every agent of a suite, and write tables and a report")
    .argument("[suite]", `${SUITE_NAMES.join(", ")}, or a JSON file`, "quick")
    .option(
      "--agents <names>",
      `only these rows: ${[...AGENTS, ...SEARCH_AGENTS].map(({ name }) => name).join(", ")}`,
      names,
    )
    .option(
      "--ilp <name>",
      `the ILP back end of the rows that learn rules: ${BACKEND_NAMES.join(", ")} or a plug-in`,
    )
    .addOption(
      new Option(
        "--saved-only",
        "run nothing; write the outputs from the saved jobs, of any build",
      ).conflicts("force"),
    )
    .action(async (suite, options) => {
      code = await (await import("./commands/run.js")).run(suite, options);
    });

  program
    .command("data")
    .description("get or regenerate a suite's games from their public source, and check them")
    .argument("<suite>", "a built-in suite, or a JSON file")
    .addOption(data())
    .addOption(workers())
    .option("--levels <names>", "only these levels", names)
    .option("--from <copy>", "a folder or git URL with a copy of the source repository")
    .addOption(new Option("--check", "change nothing; fail unless every game is in place").conflicts("force"))
    .option("--force", "replace games that differ from the suite's")
    .action(async (suite, options) => {
      code = await (await import("./commands/data.js")).data(suite, options);
    });

  program
    .command("worker")
    .description("take jobs from a queue until stopped")
    .requiredOption("--queue <url>", "the Redis server: redis://HOST:PORT")
    .addOption(queueName())
    .addOption(workers())
    .addOption(data())
    .action(async (options) => {
      code = await (await import("./commands/worker.js")).worker(options);
    });

  withJobOptions(program.command("backends"))
    .description("compare ILP back ends on tables and on games")
    .option("--ilp <name>", "a back end; repeat it for each (default: fold and asp)", repeated)
    .option("--suite <suite>", "the games (default: twc-paper, level medium)")
    .option("--tables <names>", "only these tables", names)
    .addOption(new Option("--only <part>", "leave the other part out").choices(["tables", "games"]))
    .option("--time-limit <seconds>", "the time that the fit of one table may take", seconds, 20)
    .addOption(repeats())
    .action(async (options) => {
      code = await (await import("./commands/backends.js")).backends(options);
    });

  program
    .command("planning")
    .description("learn policies for PDDL domains, and solve larger problems with them, beside a planner")
    .argument("[folder]", "a copy of ipc2023-learning/benchmarks (default: the shared data's)")
    .addOption(out())
    .addOption(workers())
    .addOption(json())
    .addOption(data())
    .option("--domains <names>", "only these domains", names)
    .option("--seeds <seeds>", "a count (3), a list (1,4) or a range (default: 21-23)", seeds)
    .option("--ilp <name>", "the learner, as in explorer train")
    .option(
      "--timed <names>",
      "the domains whose speed is compared (default: blocksworld, ferry, miconic, spanner)",
      names,
    )
    .option(
      "--planner <python>",
      "also run Fast Downward's lama-first, with this interpreter's up-fast-downward",
    )
    .option("--planner-time-limit <seconds>", "the planner's time for one problem", seconds, 30)
    .option("--beside <checkout>", "also time this built checkout's training on cooking level 4")
    .action(async (folder, options) => {
      code = await (await import("./commands/planning.js")).planning(folder, options);
    });

  program
    .command("speed")
    .description("time the engine, training and the solvers, beside the real simulators")
    .addOption(out())
    .addOption(json())
    .addOption(data())
    .option(
      "--episodes <n>",
      "episodes of the short runs; the long ones have 10 times as many",
      wholeNumber(100_000),
      100,
    )
    .option(
      "--steps <n>",
      "timed steps of TextWorld and of the agent; our engine makes 100 times as many",
      wholeNumber(100_000),
      1000,
    )
    .addOption(repeats())
    .option("--no-simulators", "measure our side alone")
    .action(async (options) => {
      code = await (await import("./commands/speed.js")).speed(options);
    });

  return runAndExit(
    async () => {
      await program.parseAsync(args, { from: "user" });
      return code;
    },
    { redact: withoutPasswords, outlivesReader: true },
  );
}
