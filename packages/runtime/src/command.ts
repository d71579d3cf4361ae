import { findModule, MODULE_FILE } from "./plugins.js";

export interface ParsedCommand {
  readonly command: string;
  readonly args: readonly string[];
}

/** The command that a setting gives, split at spaces outside quotes; null if it names a module, or nothing. */
export async function findCommand(specifier: string): Promise<ParsedCommand | null> {
  if (await findModule(specifier)) return null;
  const [command = specifier, ...args] = (await import("string-argv")).parseArgsStringToArgv(specifier);
  if (args.length > 0) return { command, args };
  if (MODULE_FILE.test(specifier)) return null;
  const { default: which } = await import("which");
  return (await which(command, { nothrow: true })) === null ? null : { command, args };
}
