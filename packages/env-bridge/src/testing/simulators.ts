import { describeIf } from "@explorer/test-config";
import type { AdapterName } from "../python.js";
import { diagnose } from "../setup.js";

const findings = await diagnose();

/** A suite that plays a real simulator. */
export function describeWithSimulator(simulator: AdapterName, name: string, body: () => void): void {
  const ready = findings.some((finding) => finding.name === simulator && finding.ready);
  describeIf(ready, `the simulator ${simulator}`, "EXPLORER_REQUIRE_SIMULATORS", name, body);
}
