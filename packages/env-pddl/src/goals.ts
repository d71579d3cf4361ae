// A game's goal, as its template words it and as ALFRED's crowd workers did.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type GameRef,
  type GameState,
  InputError,
  parseGameJson,
  parseInput,
  readTextFile,
} from "@explorer/core";
import { z } from "zod";
import { LIMITS } from "./limits.js";

const LEAD = "Your task is to:";
const GOAL_LINE = new RegExp(`${LEAD}[^\\n]*`);

/** ALFWorld's layout is SPLIT/TASK/TRIAL/game.tw-pddl. */
export const TRIAL_FILE = "game.tw-pddl";
const GOALS_FILE = "traj_data.json";

const REMEDY = `ALFWorld's alfworld-download puts a ${GOALS_FILE} beside each ${TRIAL_FILE}. For other games give --goals template.`;

const schema = z.object({
  turk_annotations: z.object({ anns: z.array(z.object({ task_desc: z.string() })) }),
});

/** The line of an opening text that gives the goal. */
export function objectiveIn(opening: string): string {
  return GOAL_LINE.exec(opening)?.[0].trim() ?? "";
}

/** The goals that people wrote for a trial of ALFWorld, each on one line. There is at least one. */
export function readHumanGoals({ id, name }: GameRef): string[] {
  const path = join(dirname(id), GOALS_FILE);
  if (!/\.tw-pddl$/i.test(id) || !existsSync(path)) {
    throw new InputError(
      `The game ${name} has no human goals: it is no trial of ALFWorld with a ${GOALS_FILE}.`,
      REMEDY,
    );
  }
  const json = parseGameJson(readTextFile(path, "file of goals", LIMITS.fileBytes), path);
  const { anns } = parseInput(schema, json, `The file ${path}`, REMEDY).turk_annotations;
  const goals = anns.map(({ task_desc }) => task_desc.replace(/\s+/g, " ").trim()).filter(Boolean);
  if (goals.length > 0) return goals;
  throw new InputError(`The game ${name} has no human goals: ${path} lists none.`, REMEDY);
}

/** A state with another goal in every text that gives one. */
export function withGoal(state: GameState, goal: string): GameState {
  const objective = `${LEAD} ${goal}`;
  const reworded = (text: string) => text.replace(GOAL_LINE, () => objective);
  return {
    ...state,
    objective,
    feedback: reworded(state.feedback),
    description: reworded(state.description),
  };
}
