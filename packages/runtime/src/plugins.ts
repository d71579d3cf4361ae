import { channel } from "node:diagnostics_channel";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkImplementation, ExplorerError, type Interfaces, messageOf, PluginError } from "@explorer/core";
import type { z } from "zod";
import { intercept, whenSettled } from "./intercept.js";
import { RESULTS } from "./plugin-results.js";

/** What a plug-in's factory is called with. */
export interface PluginOptions {
  readonly seed: number;
}

export const MODULE_FILE = /\.[cm]?[jt]s$/i;

/**
 * The diagnostics channel that hears of each module before it is loaded as a plug-in, in this thread or another.
 * @internal
 */
export const PLUGIN_CHANNEL = "explorer:plugin";

/** What the user called each plug-in that this thread has imported, by its URL. */
const imported = new Map<string, string>();

/** The URL of the module that a path or a package name means in the user's folder; null if there is none. */
export async function findModule(specifier: string): Promise<string | null> {
  const { resolve: resolveImport } = await import("import-meta-resolve");
  const from = (folder: string): string => pathToFileURL(join(folder, "package.json")).href;
  const path = resolve(specifier);
  const stats = existsSync(path) ? statSync(path) : null;
  if (stats?.isFile()) return MODULE_FILE.test(path) ? pathToFileURL(path).href : null;
  try {
    if (stats && existsSync(join(path, "package.json"))) {
      // Only a package that has `exports` can be imported by its own name from inside.
      const manifest = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
      if (manifest.exports) return resolveImport(manifest.name, from(path));
      return pathToFileURL(createRequire(from(path)).resolve(path)).href;
    }
    const url = new URL(resolveImport(specifier, from(process.cwd())));
    return url.protocol === "file:" && statSync(url).isFile() ? url.href : null;
  } catch {
    return null;
  }
}

/** As `findModule`, with an error that lists the flag's built-in values. */
export async function requireModule(flag: string, specifier: string, builtIn: string): Promise<string> {
  const url = await findModule(specifier);
  if (url) {
    channel(PLUGIN_CHANNEL).publish(url);
    return url;
  }
  throw new PluginError(
    `${flag} cannot be "${specifier}": that is no built-in name, and no such module or package is in ${process.cwd()}.`,
    `Use ${builtIn}, the path of a JavaScript module or the name of an installed package.`,
  );
}

/** Imports a module whose default export is an implementation, or a function that returns one. */
export async function importPlugin<Kind extends keyof Interfaces>(
  kind: Kind,
  specifier: string,
  url: string,
  options: PluginOptions,
): Promise<Interfaces[Kind]> {
  return checkImplementation(
    kind,
    await importModule(specifier, url, options, kind),
    `The plug-in ${specifier}`,
  );
}

/** As `importPlugin`, for a caller that checks the implementation itself. */
export async function importModule(
  specifier: string,
  url: string,
  options: PluginOptions,
  kind = "IlpBackend or RelationalLearner",
): Promise<unknown> {
  let implementation: unknown;
  imported.set(url, specifier);
  try {
    const exported: unknown = (await import(url)).default;
    implementation = typeof exported === "function" ? await exported(options) : exported;
  } catch (cause) {
    throw new PluginError(
      `The plug-in ${specifier} failed to load: ${sentence(cause)}`,
      "Mend the module, or install what it imports.",
      { cause },
    );
  }
  if (implementation == null) {
    throw new PluginError(
      `The plug-in ${specifier} has no default export that gives an implementation.`,
      `Export an object that implements ${kind} as its default, or a function that returns one.`,
    );
  }
  return implementation;
}

/** A plug-in whose faults are reported as its own, not as ours. */
export function blamed<Kind extends keyof Interfaces>(
  kind: Kind,
  part: Interfaces[Kind],
  specifier: string,
): Interfaces[Kind] {
  return intercept(part, (call, method) =>
    whenSettled(
      call,
      (value) => {
        const schema = RESULTS[kind]?.[method];
        if (schema) checkResult(schema, value, `The plug-in ${specifier}`, method, kind);
        return value;
      },
      (cause) => {
        if (cause instanceof ExplorerError) throw cause;
        throw new PluginError(
          `The plug-in ${specifier} failed in ${method}(): ${sentence(cause)}`,
          "Mend the plug-in, or use another.",
          { cause },
        );
      },
    ),
  );
}

/** An error that nothing caught, as a plug-in's fault if its stack passes through one, and otherwise as it is. */
export function blameUncaught(cause: unknown): unknown {
  const stack = (cause instanceof Error && cause.stack) || "";
  for (const [url, specifier] of imported) {
    // The stack of a CommonJS module has its path.
    if (![url, fileURLToPath(url)].some((file) => stack.includes(`${file}:`))) continue;
    return new PluginError(
      `The plug-in ${specifier} failed in a callback or a promise that nothing awaits: ${sentence(cause)}`,
      "Mend the plug-in, or use another.",
      { cause },
    );
  }
  return cause;
}

/** Checks what a method of a user's implementation of `kind` returned. */
export function checkResult<T>(
  schema: z.ZodType<T>,
  value: unknown,
  who: string,
  method: string,
  kind: keyof Interfaces,
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  throw new PluginError(
    `${who} returned a wrong value from ${method}() (${issue?.path.join(".") || "result"}: ${issue?.message}).`,
    `It must return what the ${kind} interface of @explorer/core describes.`,
  );
}

/** The message of anything thrown, ending as a sentence does. */
export function sentence(error: unknown): string {
  return messageOf(error)
    .trim()
    .replace(/(?<![.!?])$/, ".");
}
