export {
  createAdapterProvider,
  findGoldPaths,
  makeTextWorldGame,
  measureSimulatorSpeed,
  type Speed,
  type SpeedOptions,
} from "./adapters.js";
/** @internal For the tools that @explorer/bench runs. */
export { type Command, type Outcome, type RunOptions, runToEnd } from "./child.js";
/** @internal For the plug-ins of @explorer/runtime, which are framed as simulators are. */
export { Connection } from "./connection.js";
export { PROTOCOL_VERSION } from "./protocol.js";
export { type BridgeOptions, createBridgeProvider, type Timeouts } from "./provider.js";
/** @internal For the generators of @explorer/bench. */
export {
  type ExtraAdapterName,
  findPython,
  isSimulatorName,
  type PythonOptions,
  type SimulatorName,
} from "./python.js";
export { diagnose, diagnoseExtras, type Finding, type SetUpOptions, setUpAdapters } from "./setup.js";
