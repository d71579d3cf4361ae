import { join } from "node:path";
import { ExplorerError } from "@explorer/core";
import { diagnose, makeTextWorldGame, measureSimulatorSpeed, type SimulatorName } from "@explorer/env-bridge";
import { log } from "../progress.js";

/** GATA's level 4. */
const TW_MAKE = "tw-cooking --recipe 3 --take 3 --go 6 --open --cut --cook --split train --seed 1".split(" ");
const EXPRESS_GAME = "cookingworld:train:1:numLocations=6,numIngredients=3";

export interface Simulators {
  /** The six-room game that tw-make wrote, which our engine plays too. */
  readonly game: string | null;
  /** Steps a second. */
  readonly textworld: number | null;
  readonly express: number | null;
  readonly versions: Readonly<Record<string, string>>;
  /** Why a figure is null. */
  readonly notes: readonly string[];
}

export const NO_SIMULATORS: Simulators = {
  game: null,
  textworld: null,
  express: null,
  versions: {},
  notes: ["The real simulators were left out, so only our side is reported."],
};

/** Times the real simulators that are installed. TextWorldExpress is faster, and gets ten times the steps. */
export async function measureSimulators(folder: string, steps: number): Promise<Simulators> {
  const findings = await diagnose();
  const notes: string[] = [];
  const versions: Record<string, string> = {};
  async function attempt(
    name: SimulatorName,
    measure: () => Promise<{ stepsPerSecond: number }>,
  ): Promise<number | null> {
    const finding = findings.find((one) => one.name === name);
    let why = `${finding?.detail}. ${finding?.remedy}`;
    if (finding?.ready) {
      log(`Timing ${name}`);
      versions[name] = finding.version ?? "unknown";
      try {
        return (await measure()).stepsPerSecond;
      } catch (error) {
        if (!(error instanceof ExplorerError)) throw error;
        why = error.message;
      }
    }
    notes.push(`${name} was not measured, so only our side of its rows is reported: ${why}`);
    return null;
  }
  const game = join(folder, "six-rooms.z8");
  const textworld = await attempt("textworld", async () => {
    await makeTextWorldGame(TW_MAKE, game);
    return measureSimulatorSpeed("textworld", game, { steps, warmUp: Math.ceil(steps / 10) });
  });
  const express = await attempt("textworld-express", () =>
    measureSimulatorSpeed("textworld-express", EXPRESS_GAME, { steps: 10 * steps }),
  );
  return { game: textworld === null ? null : game, textworld, express, versions, notes };
}
