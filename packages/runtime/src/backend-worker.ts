import { parentPort, workerData } from "node:worker_threads";
import { checkImplementation, type LearnOptions, PluginError } from "@explorer/core";
import { blamed, importModule, type PluginOptions, sentence } from "./plugins.js";

export interface WorkerData {
  /** The interface that the module must implement. `IlpBackend` if absent. */
  readonly kind?: "IlpBackend" | "RelationalLearner" | "either";
  readonly specifier: string;
  readonly url: string;
  readonly options: PluginOptions;
}

export type Request =
  | { readonly kind: "load" | "close" }
  | { readonly kind: "learn"; readonly task: object; readonly options: LearnOptions };

export type Reply = { readonly value: unknown } | { readonly problem: string; readonly remedy: string };

const { kind = "IlpBackend", specifier, url, options } = workerData as WorkerData;

async function load() {
  const plugin = await importModule(specifier, url, options);
  const isRelational = String(Object(plugin).interfaceVersion).startsWith("relational");
  const own = kind !== "either" ? kind : isRelational ? "RelationalLearner" : "IlpBackend";
  return blamed(own, checkImplementation(own, plugin, `The plug-in ${specifier}`), specifier);
}

let loading: ReturnType<typeof load> | undefined;

async function answer(request: Request): Promise<unknown> {
  loading ??= load();
  const backend = await loading;
  if (request.kind === "learn") return backend.learn(request.task as never, request.options);
  if (request.kind === "close") await backend.close?.();
  return {
    name: backend.name,
    interfaceVersion: backend.interfaceVersion,
    features: Object(backend).features,
  };
}

parentPort?.on("message", async (request: Request) => {
  const reply = (message: Reply): void => parentPort?.postMessage(message);
  try {
    reply({ value: await answer(request) });
  } catch (error) {
    if (error instanceof PluginError) reply({ problem: error.problem, remedy: error.remedy });
    else reply({ problem: `The plug-in ${specifier} failed: ${sentence(error)}`, remedy: "Mend it." });
  }
});
