// The functions that need the agent. Each imports it when it is first called, so that a table or a task never waits for it.
import type * as Checking from "./check.js";
import type * as Evaluating from "./evaluate.js";
import type * as Exporting from "./export-tasks.js";
import type * as Learning from "./learn-play.js";
import type * as Opening from "./open-agent.js";
import type * as Reporting from "./report/report.js";
import type * as Training from "./train.js";

/** Learns a policy by playing. */
export const train: typeof Training.train = async (options) => (await import("./train.js")).train(options);

/** Plays each game once with a frozen policy. */
export const evaluate: typeof Evaluating.evaluate = async (options) =>
  (await import("./evaluate.js")).evaluate(options);

/** A trained agent, for a loop of the caller's own. */
export const openAgent: typeof Opening.openAgent = async (options) =>
  (await import("./open-agent.js")).openAgent(options);

/** A policy from logged play. */
export const learnFromPlay: typeof Learning.learnFromPlay = async (options) =>
  (await import("./learn-play.js")).learnFromPlay(options);

/** Writes the learning tasks of logged play in Popper's layout. */
export const exportTasks: typeof Exporting.exportTasks = async (options) =>
  (await import("./export-tasks.js")).exportTasks(options);

/** Whether a run's training worked, and what to try if not. */
export const reportOf: typeof Reporting.reportOf = async (folder) =>
  (await import("./report/report.js")).reportOf(folder);

/** Tests a part against the laws of its interface. */
export const checkPlugin: typeof Checking.checkPlugin = async (options) =>
  (await import("./check.js")).checkPlugin(options);

/** @internal */
export const checkSettings: typeof Checking.checkSettings = async (settings) =>
  (await import("./check.js")).checkSettings(settings);
