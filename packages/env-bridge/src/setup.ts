import { InputError } from "@explorer/core";
import { z } from "zod";
import { type Command, runToEnd } from "./child.js";
import {
  ADAPTER_NAMES,
  type AdapterName,
  chosenPython,
  defaultFolder,
  findPython,
  GET_PYTHON,
  interpreterIn,
  type PythonOptions,
  SYSTEM_PYTHON,
  scriptCommand,
  shippedFile,
} from "./python.js";

export interface Finding {
  readonly name: "python" | "java" | AdapterName;
  /** For a simulator: it is installed, and so is what it needs. */
  readonly ready: boolean;
  readonly version: string | null;
  /** What was found, in a few words. */
  readonly detail: string;
  /** How to get it; null when it is ready. */
  readonly remedy: string | null;
}

export interface SetUpOptions extends PythonOptions {
  /** Gets what Python and pip print, as it comes. */
  readonly onOutput?: (text: string) => void;
}

const PROBE_MS = 60_000;
const INSTALL_MS = 3_600_000;
const GET_JAVA =
  "Install Java 8 or later (on Debian, the package default-jre-headless) and put it on the PATH.";
const versionsSchema = z.object({
  python: z.string(),
  textworld: z.string(),
  "textworld-express": z.string(),
});

/** What is present of Python, Java and each simulator, in that order, and how to get the rest. */
export async function diagnose(options: PythonOptions = {}): Promise<Finding[]> {
  const python = findPython(options);
  const [versions, java] = await Promise.all([versionsIn(python), javaVersion()]);
  const simulator = (name: AdapterName): Finding => {
    const version = versions?.[name] || null;
    if (!version) {
      const remedy = versions ? "Run `explorer setup-simulators`." : GET_PYTHON;
      return finding(name, null, `not installed for ${python}`, remedy);
    }
    if (name === "textworld-express" && !java) return finding(name, version, "needs Java", GET_JAVA);
    return finding(name, version, `installed for ${python}`, null);
  };
  return [
    versions
      ? finding("python", versions.python, python, null)
      : finding("python", null, `${python} does not run as Python 3`, GET_PYTHON),
    java ? finding("java", java, "on the PATH", null) : finding("java", null, "not found", GET_JAVA),
    ...ADAPTER_NAMES.map(simulator),
  ];
}

/**
 * Installs the pinned simulators in a virtual environment: that of the chosen interpreter, or else one made in
 * the user's cache folder. Running it again is harmless.
 */
export async function setUpAdapters(
  options: SetUpOptions = {},
): Promise<{ python: string; findings: Finding[] }> {
  const failureOf = async (what: string, command: Command): Promise<string[]> => {
    const { code, how, output, lastWords } = await runToEnd(command, INSTALL_MS, options.onOutput);
    return code === 0 ? [] : [`${what} ${how}.${lastWords || ` ${output}`}`];
  };

  const folder = defaultFolder();
  const python = chosenPython(options) ?? interpreterIn(folder);
  if (chosenPython(options)) {
    if (!(await versionsIn(python))) throw new InputError(`${python} does not run as Python 3.`, GET_PYTHON);
  } else if ((await runToEnd({ command: python, args: ["-m", "pip", "--version"] }, PROBE_MS)).code !== 0) {
    // --clear mends an environment that was left half made, or whose Python has gone.
    const args = ["-m", "venv", "--clear", folder];
    const [failure] = await failureOf(`${SYSTEM_PYTHON} ${args.join(" ")}`, { command: SYSTEM_PYTHON, args });
    if (failure) throw new InputError(failure, GET_PYTHON);
  }

  // One at a time, so that a machine which cannot build one simulator still gets the other.
  const failures: string[] = [];
  for (const name of ADAPTER_NAMES) {
    const pins = shippedFile(`requirements/${name}.txt`);
    const args = ["-m", "pip", "install", "--require-virtualenv", "--disable-pip-version-check", "-r", pins];
    failures.push(...(await failureOf(`Installing ${name} for ${python}: pip`, { command: python, args })));
  }
  if (failures.length > 0) {
    throw new InputError(
      failures.join("\n"),
      "It takes Python 3.10 to 3.12 in a virtual environment, access to PyPI and, for textworld, a C compiler and make.",
    );
  }
  return { python, findings: await diagnose({ python }) };
}

function finding(
  name: Finding["name"],
  version: string | null,
  detail: string,
  remedy: string | null,
): Finding {
  return { name, ready: remedy === null, version, detail, remedy };
}

async function versionsIn(python: string): Promise<z.infer<typeof versionsSchema> | null> {
  const { output } = await runToEnd(scriptCommand({ python }, "report_versions.py", ADAPTER_NAMES), PROBE_MS);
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
