// The user's own code that a job runs: plug-ins and simulators, with the files that they import.
import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { findCommand, findModule, outsideParts, type Settings } from "@explorer/runtime";

const PROGRAM_SETTINGS = ["explorer", "ilp", "solver", "ontology", "env"];
const JAVASCRIPT = /\.[cm]?[jt]s$/i;
const CODE = /\.([cm]?[jt]s|py|sh|rb|pl|jl|lua|r|jar)$/i;
const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*\)|[^#\n]+)/gm;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Installed packages are left out, and so is Explorer, whose build is in the key already. */
function javascriptImports(file: string, text: string): string[] {
  return Array.from(text.matchAll(JS_IMPORT)).flatMap(([, specifier = ""]) => {
    try {
      const path = createRequire(file).resolve(specifier);
      const isInstalled = !/^[./]/.test(specifier) && path.split(/[\\/]/).includes("node_modules");
      return specifier.startsWith("@explorer/") || isInstalled || isBuiltin(specifier) ? [] : [path];
    } catch {
      return [];
    }
  });
}

/** The files that importing `a.b` from a folder runs: those of `a`, and then of `b`. */
function pythonModule(folder: string, name: string): string[] {
  const parts = name.split(".").filter(Boolean);
  return parts
    .map((_, place) => join(folder, ...parts.slice(0, place + 1)))
    .flatMap((path) => [`${path}.py`, join(path, "__init__.py")]);
}

function pythonImports(file: string, text: string, roots: readonly string[]): string[] {
  return Array.from(text.matchAll(PYTHON_IMPORT)).flatMap(([, dots, from = "", listed = ""]) => {
    const folders = dots ? [resolve(file, ...Array.from(dots, () => ".."))] : roots;
    const names = ["", ...listed.split(",").map((one) => /[\w.]+/.exec(one)?.[0] ?? "")];
    return folders.flatMap((folder) => names.flatMap((name) => pythonModule(folder, `${from}.${name}`)));
  });
}

/** Where a setting's program begins. Of a command's arguments, not every file counts: one may be its log. */
async function entriesOf(value: string): Promise<string[]> {
  const module = await findModule(value);
  if (module) return [fileURLToPath(module)];
  const { command = "", args = [] } = (await findCommand(value)) ?? {};
  const named = args.includes("-m") ? pythonModule(".", `${args[args.indexOf("-m") + 1]}.__main__`) : [];
  const code = [...[command, ...args].filter((word) => CODE.test(word)), ...named].filter(isFile);
  return code.length > 0 ? code : [command, ...args.slice(0, 1)].filter(isFile);
}

/** Changes with the content of the program's files, and not with where they lie. */
function hashFrom(entries: readonly string[]): string {
  const hash = createHash("sha256");
  const files = new Set(entries.map((path) => realpathSync(path)));
  const roots = [...[...files].map(dirname), "."];
  for (const file of files) {
    const content = readFileSync(file);
    hash.update(`${content.length}\n`).update(content);
    const imports = JAVASCRIPT.test(file)
      ? javascriptImports(file, String(content))
      : file.endsWith(".py")
        ? pythonImports(file, String(content), roots)
        : [];
    for (const path of imports.filter(isFile)) files.add(realpathSync(path));
  }
  return hash.digest("hex").slice(0, 24);
}

/** A hash for each setting that names a program of the user's. Undefined if none does. */
export async function programHashes(settings: Settings): Promise<Record<string, string> | undefined> {
  const hashes: [string, string][] = [];
  for (const { setting, value } of outsideParts(settings)) {
    // An ontology may be a file of pairs, which is hashed as it is.
    if (!PROGRAM_SETTINGS.includes(setting) || (setting === "ontology" && !(await findModule(value))))
      continue;
    hashes.push([setting, hashFrom(await entriesOf(value))]);
  }
  return hashes.length > 0 ? Object.fromEntries(hashes) : undefined;
}
