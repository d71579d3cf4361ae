import type { Cell } from "@explorer/ilp";
import { loadBackend, type PartialSettings, resolveSettings } from "@explorer/runtime";

interface Frame {
  readonly names: string[];
  readonly rows: Cell[][];
  /** The columns that hold categories, whatever they look like. */
  readonly text: string[];
}

async function tableOf({ names, rows, text }: Frame) {
  return (await import("@explorer/ilp")).tableFromRows(names, rows, { text, literal: true, file: "X" });
}

/** What `RuleClassifier` asks for. Nothing is kept between requests: the program is the whole model. */
export const tableOperations = {
  async fit(request: Frame & { target: string; keep: string[]; settings: PartialSettings }) {
    const { describeTableRules, formatTableRules, learnTable } = await import("@explorer/ilp");
    const { createExceptionLearner } = await import("@explorer/exceptions");
    const settings = resolveSettings(request.settings);
    const train = await tableOf(request);
    const backend =
      request.settings.ilp === undefined ? undefined : await loadBackend(settings.ilp, settings);
    try {
      const { program, warnings } = await learnTable({
        train,
        target: request.target,
        keep: request.keep,
        backend,
        exceptions: settings.exceptions && backend && createExceptionLearner(),
        timeLimitMs: settings.ilpTimeLimit === null ? undefined : settings.ilpTimeLimit * 1000,
      });
      return { program, warnings, rules: describeTableRules(program).rules, text: formatTableRules(program) };
    } finally {
      await backend?.close?.();
    }
  },

  async predict(request: Frame & { program: string; explain: boolean }) {
    const { predictTable } = await import("@explorer/ilp");
    return predictTable(request.program, await tableOf(request), { explain: request.explain });
  },
};
