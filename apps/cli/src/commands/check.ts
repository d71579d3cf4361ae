import { InputError } from "@explorer/core";
import { checkPlugin } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, givenSettings, JSON_HELP } from "../options.js";
import { counted, print, printJson } from "../output.js";

const PARTS = ["ilp", "explorer", "solver", "env"] as const;

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("test a plug-in against the laws of its interface")
    .argument("[games...]", "with --env: the games to test");
  addSettings(command, PARTS, "not tested");
  addSettings(command, ["ilpTimeLimit", "explorerTimeLimit", "solverTimeLimit", "envTimeLimit"])
    .option("--json", JSON_HELP)
    .action(async (games: string[], { json }: { json?: boolean }) => {
      const settings = givenSettings(command);
      const [part, ...others] = PARTS.filter((name) => name in settings);
      if (!part || others.length > 0) {
        throw new InputError(
          `This command tests one part, and ${part ? "several are" : "none is"} named.`,
          "Give one of --ilp, --explorer, --solver and --env.",
        );
      }
      const laws = await checkPlugin({ part, settings, games });
      if (json) return printJson({ laws });
      print(
        ...laws.map((law) => `ok  ${law}`),
        "",
        `${settings[part]} keeps all ${counted(laws.length, "law")}.`,
      );
    });
}
