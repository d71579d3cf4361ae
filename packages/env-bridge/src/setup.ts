import { InputError } from "@explorer/core";
import { z } from "zod";
import { type Command, runToEnd } from "./child.js";
import {
  ADAPTER_NAMES,
  ADAPTERS,
  checkSimulatorName,
  chosenPython,
  defaultFolder,
  EXTRA_ADAPTER_NAMES,
  type ExtraAdapterName,
  findPython,
  GET_PYTHON,
  interpreterIn,
  type PythonOptions,
  type SimulatorName,
  SYSTEM_PYTHON,
  scriptCommand,
  shippedFile,
} from "./python.js";

export interface Finding {
  readonly name: string;
  /** For a simulator: it is installed, and so is what it needs. */
  readonly ready: boolean;
  readonly version: string | null;
  /** What was found, in a few words. */
  readonly detail: string;
  /** How to get it; null when it is ready. */
  readonly remedy: string | null;
}

export interface SetUpOptions extends PythonOptions {
  /** Simulators to install besides TextWorld and TextWorldExpress. */
  readonly extras?: readonly ExtraAdapterName[];
  /** Gets what Python and pip print, as it comes. */
  readonly onOutput?: (text: string) => void;
}

const PROBE_MS = 60_000;
const INSTALL_MS = 3_600_000;
const GET_JAVA =
  "Install Java 8 or later (on Debian, the package default-jre-headless) and put it on the PATH.";
const versionsSchema = z.object({ python: z.string() }).catchall(z.string());

/** What is present of Python, Java, TextWorld and TextWorldExpress, in that order, and how to get the rest. */
export async function diagnose(options: PythonOptions = {}): Promise<Finding[]> {
  const { python, versions, java, simulators } = await inspect(ADAPTER_NAMES, options);
  return [
    versions
      ? finding("python", versions.python, python, null)
      : finding("python", null, `${python} does not run as Python 3`, GET_PYTHON),
    java ? finding("java", java, "on the PATH", null) : finding("java", null, "not found", GET_JAVA),
    ...simulators,
  ];
}

/** The same for the simulators that are installed only on request. */
export async function diagnoseExtras(options: PythonOptions = {}): Promise<Finding[]> {
  return (await inspect(EXTRA_ADAPTER_NAMES, options)).simulators;
}

async function inspect(names: readonly SimulatorName[], options: PythonOptions) {
  const python = findPython(options);
  const [versions, java] = await Promise.all([versionsIn(python, names), javaVersion()]);
  const simulators = names.map((name) => {
    const version = versions?.[name] || null;
    if (!version) {
      const flag = ADAPTER_NAMES.some((each) => each === name) ? "" : ` --with ${name}`;
      const remedy = versions ? `Run \`explorer setup-simulators${flag}\`.` : GET_PYTHON;
      return finding(name, null, `not installed for ${python}`, remedy);
    }
    if (ADAPTERS[name].needsJava && !java) return finding(name, version, "needs Java", GET_JAVA);
    return finding(name, version, `installed for ${python}`, null);
  });
  return { python, versions, java, simulators };
}

/**
 * Installs the pinned simulators in a virtual environment: that of the chosen interpreter, or else one made in
 * the user's cache folder. Running it again is harmless.
 */
export async function setUpAdapters(
  options: SetUpOptions = {},
): Promise<{ python: string; findings: Finding[] }> {
  const names = new Set([...ADAPTER_NAMES, ...(options.extras ?? [])]);
  names.forEach(checkSimulatorName);
  const failureOf = async (what: string, command: Command): Promise<string[]> => {
    const { code, how, output, lastWords } = await runToEnd(command, INSTALL_MS, options);
    return code === 0 ? [] : [`${what} ${how}.${lastWords || ` ${output}`}`];
  };

  const folder = defaultFolder();
  const python = chosenPython(options) ?? interpreterIn(folder);
  if (chosenPython(options)) {
    if (!(await versionsIn(python, [])))
      throw new InputError(`${python} does not run as Python 3.`, GET_PYTHON);
  } else if ((await runToEnd({ command: python, args: ["-m", "pip", "--version"] }, PROBE_MS)).code !== 0) {
    // --clear mends an environment that was left half made, or whose Python has gone.
    const args = ["-m", "venv", "--clear", folder];
    const [failure] = await failureOf(`${SYSTEM_PYTHON} ${args.join(" ")}`, { command: SYSTEM_PYTHON, args });
    if (failure) throw new InputError(failure, GET_PYTHON);
  }

  // One at a time, so that a machine which cannot build one simulator still gets the others.
  const failures: string[] = [];
  for (const name of names) {
    const pins = shippedFile(`requirements/${name}.txt`);
    const args = ["-m", "pip", "install", "--require-virtualenv", "--disable-pip-version-check", "-r", pins];
    failures.push(...(await failureOf(`Installing ${name} for ${python}: pip`, { command: python, args })));
  }
  if (failures.length > 0) {
    throw new InputError(
      failures.join("\n"),
      "It takes Python 3.10 to 3.12 in a virtual environment, access to PyPI and, for textworld, a C compiler and make; for alfworld, a C++ compiler too.",
    );
  }
  return { python, findings: await diagnose({ python }) };
}

function finding(name: string, version: string | null, detail: string, remedy: string | null): Finding {
  return { name, ready: remedy === null, version, detail, remedy };
}

async function versionsIn(
  python: string,
  names: readonly string[],
): Promise<z.infer<typeof versionsSchema> | null> {
  const { output } = await runToEnd(scriptCommand({ python }, "report_versions.py", names), PROBE_MS);
  try {
    return versionsSchema.parse(JSON.parse(output));
  } catch {
    return null;
  }
}

async function javaVersion(): Promise<string | null> {
  const { code, lastWords } = await runToEnd({ command: "java", args: ["-version"] }, PROBE_MS);
  return code === 0 ? (/version "([^"]+)"/.exec(lastWords)?.[1] ?? "unknown") : null;
}
