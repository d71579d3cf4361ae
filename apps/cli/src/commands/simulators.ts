import type { ExtraAdapterName, Finding } from "@explorer/env-bridge";
import { packageVersions } from "@explorer/runtime";
import type { Command } from "commander";
import { JSON_HELP } from "../options.js";
import { print, printable, printJson } from "../output.js";

function formatFinding({ name, ready, version, detail, remedy }: Finding): string {
  const line = `${ready ? "ok     " : "missing"}  ${name}${version ? ` ${version}` : ""}: ${detail}`;
  return remedy ? `${line}\n         ${remedy}` : line;
}

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("say what is installed, and how to get the rest")
    .option("--json", JSON_HELP)
    .action(async ({ json }: { json?: boolean }) => {
      const { diagnose, diagnoseExtras } = await import("@explorer/env-bridge");
      const present = { ready: true, remedy: null };
      const findings = [
        { name: "node", version: process.versions.node, detail: process.execPath, ...present },
        {
          name: "builtin",
          version: packageVersions()["@explorer/env-textworld"] ?? null,
          detail: "plays TextWorld's .json and ALFWorld's .tw-pddl games",
          ...present,
        },
        ...(await diagnose()),
        ...(await diagnoseExtras()),
      ];
      if (json) return printJson({ findings });
      print(...findings.map(formatFinding), "", "Python, Java and the simulators are needed only for --env.");
    });
}

export function addSetupSimulators(program: Command): void {
  program
    .command("setup-simulators")
    .description("install TextWorld and TextWorldExpress from PyPI, in a virtual environment")
    .option("--python <path>", "the interpreter of a virtual environment of your own")
    .option("--with <simulators...>", "also install alfworld, which compiles for minutes, or scienceworld")
    .action(async (flags: { python?: string; with?: ExtraAdapterName[] }) => {
      const { diagnoseExtras, setUpAdapters } = await import("@explorer/env-bridge");
      const onOutput = (text: string) => process.stderr.write(printable(text));
      const { python, findings } = await setUpAdapters({
        python: flags.python,
        extras: flags.with,
        onOutput,
      });
      print(...[...findings, ...(await diagnoseExtras({ python }))].map(formatFinding));
      if (flags.python !== undefined) print(`To use it, set EXPLORER_PYTHON to ${python}.`);
    });
}
