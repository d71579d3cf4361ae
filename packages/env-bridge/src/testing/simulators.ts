import { describeIf } from "@explorer/test-config";
import { EXTRA_ADAPTER_NAMES, type SimulatorName } from "../python.js";
import { diagnose, diagnoseExtras } from "../setup.js";

const findings = (await Promise.all([diagnose(), diagnoseExtras()])).flat();

/** A suite that plays a real simulator. */
export function describeWithSimulator(simulator: SimulatorName, name: string, body: () => void): void {
  const ready = findings.some((finding) => finding.name === simulator && finding.ready);
  const extra = EXTRA_ADAPTER_NAMES.some((each) => each === simulator);
  const variable = extra ? "EXPLORER_REQUIRE_EXTRAS" : "EXPLORER_REQUIRE_SIMULATORS";
  describeIf(ready, `the simulator ${simulator}`, variable, name, body);
}
