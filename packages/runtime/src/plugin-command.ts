import { type Explorer, type IlpBackend, PluginError } from "@explorer/core";
import { Connection, PROTOCOL_VERSION } from "@explorer/env-bridge";
import { z } from "zod";
import type { ParsedCommand } from "./command.js";
import { type Channel, remoteBackend, remoteExplorer } from "./remote-parts.js";

/** Importing a large library on a busy machine must not count against a short limit for one answer. */
const MIN_START_MS = 60_000;

const greeting = z.object({
  protocol: z.number(),
  interface: z.string().nullish(),
  name: z.string().nullish(),
});

export async function startExplorer(
  specifier: string,
  command: ParsedCommand,
  seed: number,
  limitMs: number,
): Promise<Explorer> {
  return remoteExplorer(
    await start(specifier, command, { interface: "explorer-v1", seed }, limitMs),
    limitMs,
  );
}

export async function startBackend(
  specifier: string,
  command: ParsedCommand,
  seed: number,
  limitMs: number,
): Promise<IlpBackend> {
  return remoteBackend(
    await start(specifier, command, { interface: "ilp-backend-v1", seed }, limitMs),
    limitMs,
  );
}

interface Greeting {
  readonly interface: "explorer-v1" | "ilp-backend-v1";
  readonly seed: number;
}

/** Starts a plug-in's command, and settles that it speaks our protocol and is the kind of part asked for. */
async function start(
  specifier: string,
  command: ParsedCommand,
  wanted: Greeting,
  timeoutMs: number,
): Promise<Channel> {
  const startTimeoutMs = Math.max(timeoutMs, MIN_START_MS);
  const connection = new Connection({
    ...command,
    name: specifier,
    startTimeoutMs,
    missingRemedy: "Check the command's path and that it is executable.",
    role: { noun: "plug-in", Fault: PluginError },
    onLog: (text) => process.stderr.write(text),
  });
  try {
    const hello = { protocol: PROTOCOL_VERSION, ...wanted };
    const answer = await connection.request("hello", hello, greeting, startTimeoutMs);
    if (answer.protocol !== PROTOCOL_VERSION) {
      throw new PluginError(
        `The plug-in ${specifier} speaks version ${answer.protocol} of the protocol, but Explorer speaks version ${PROTOCOL_VERSION}.`,
        `Use one written for version ${PROTOCOL_VERSION}.`,
      );
    }
    if (answer.interface !== wanted.interface) {
      throw new PluginError(
        `The plug-in ${specifier} implements ${JSON.stringify(answer.interface ?? null)}, but "${wanted.interface}" is needed here.`,
        'Check which flag it was given to, and the "interface" in its answer to hello.',
      );
    }
    return {
      name: answer.name || specifier,
      request: (...request) => connection.request(...request),
      close: () => connection.close(),
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
