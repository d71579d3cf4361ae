import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@explorer/core";
import type { Command } from "./child.js";

/** The simulators that have an adapter. Each name is also that of the simulator's package on PyPI. */
export const ADAPTER_NAMES = ["textworld", "textworld-express"] as const;

/** The same for those that are installed only on request. */
export const EXTRA_ADAPTER_NAMES = ["alfworld", "scienceworld"] as const;
export type ExtraAdapterName = (typeof EXTRA_ADAPTER_NAMES)[number];
export type SimulatorName = (typeof ADAPTER_NAMES)[number] | ExtraAdapterName;

export const ADAPTERS: Readonly<
  Record<SimulatorName, { script: string; needsJava: boolean; hasGoldPaths?: boolean }>
> = {
  textworld: { script: "textworld_adapter.py", needsJava: false },
  "textworld-express": { script: "express_adapter.py", needsJava: true, hasGoldPaths: true },
  alfworld: { script: "alfworld_adapter.py", needsJava: false },
  scienceworld: { script: "scienceworld_adapter.py", needsJava: true, hasGoldPaths: true },
};

export function isSimulatorName(name: string): name is SimulatorName {
  return Object.hasOwn(ADAPTERS, name);
}

export function checkSimulatorName(name: string): void {
  if (isSimulatorName(name)) return;
  throw new InputError(
    `There is no adapter named "${name}".`,
    `Use one of ${Object.keys(ADAPTERS).join(", ")}.`,
  );
}

export interface PythonOptions {
  /** The interpreter. The default is EXPLORER_PYTHON, then the one from `setUpAdapters`, then the system's. */
  readonly python?: string;
}

const windows = process.platform === "win32";
export const SYSTEM_PYTHON = windows ? "python" : "python3";
export const GET_PYTHON =
  "Install Python 3.10 to 3.12 and run `explorer setup-simulators`, or set EXPLORER_PYTHON to an interpreter that has the simulators.";

/** Where `setUpAdapters` puts its virtual environment. */
export function defaultFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "explorer", "venv");
}

export function interpreterIn(folder: string): string {
  return windows ? join(folder, "Scripts", "python.exe") : join(folder, "bin", "python");
}

/** The interpreter that the user asked for, if any. */
export function chosenPython(options: PythonOptions): string | undefined {
  return options.python || process.env.EXPLORER_PYTHON || undefined;
}

export function findPython(options: PythonOptions): string {
  const ours = interpreterIn(defaultFolder());
  return chosenPython(options) ?? (existsSync(ours) ? ours : SYSTEM_PYTHON);
}

/** The path of a file in this package's `python` folder. */
export function shippedFile(name: string): string {
  return fileURLToPath(new URL(`../python/${name}`, import.meta.url));
}

export function scriptCommand(options: PythonOptions, script: string, args: readonly string[] = []): Command {
  // -B, because the package's folder is no place for byte code.
  return { command: findPython(options), args: ["-B", shippedFile(script), ...args] };
}
