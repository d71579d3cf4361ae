import type { Parser, Random } from "@explorer/core";
import type { Memory } from "../text/memory.js";
import { Pilot, type TextPolicy } from "../text/pilot.js";
import { GO, OPEN } from "../text/scene.js";
import { type Browsing, browse } from "./browse.js";
import { Guesser, weighted } from "./guesser.js";
import { needsOpening } from "./plans.js";
import { play } from "./playing.js";
import { Rollouts } from "./rollouts.js";
import type { Plan, TextLesson } from "./text-progress.js";
import { lessonsOfTrace, noteTrace } from "./traces.js";
import { trim } from "./trim.js";
import { TUNING } from "./tuning.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

/** What the teacher brings to a game. */
export interface Kit {
  readonly parse: Parser;
  readonly random: Random;
  readonly maxSteps: number;
  /** The rules so far. */
  readonly policy: TextPolicy | undefined;
  readonly wants: Browsing["wants"];
}

/** Gives commands at random, those of the least tried verbs first, to see what the verbs do and whether the game repeats. */
export async function fumble(walk: Walk, random: Random): Promise<void> {
  const { experience, simulator } = walk;
  let spot = await walk.start();
  for (let step = 0; step < TUNING.survey.steps; step++) {
    if (spot.memory.sight.isOver) spot = await walk.start();
    if (spot.memory.sight.isOver) return;
    const { acts, exits } = spot.memory.scene;
    const choices = [...acts, ...exits.flatMap(({ command }) => (command ? [{ verb: GO, command }] : []))];
    const weightOf = ({ verb }: { verb: string }): number =>
      1 / choices.filter((one) => one.verb === verb).length / Math.sqrt(1 + experience.of(verb).tries);
    const choice = weighted(choices, weightOf, random);
    if (!choice) break;
    spot = await walk.step(spot, choice.command);
  }
  if (simulator.repeats) await simulator.replay(walk.graph, spot.node.path);
}

/** The known win of a game, or the best plan that the rules or a search find now. `tries` counts the earlier searches, and each doubles the steps. */
export async function solve(
  walk: Walk,
  tries: number,
  { parse, random, maxSteps, policy, wants }: Kit,
  least: number = TUNING.search.steps,
): Promise<Plan | undefined> {
  const { simulator, experience, game } = walk;
  const root = await walk.start();
  if (root.memory.sight.isOver) return undefined;
  const toured = await browse(walk, root, { moves: TUNING.tour.search, containers: true, wants });
  if (tries === 0) experience.notePlaces(walk.chart, root.memory.scene.objective);
  const known = experience.plans.get(game);
  // The rooms that only the plan opens are charted on the way.
  let retraced = root;
  for (const command of known?.commands ?? []) retraced = await walk.step(retraced, command);
  if (known?.won) return known;

  const guesser = new Guesser(walk, parse, random);
  const rollouts = new Rollouts(walk, guesser, random);
  guesser.salience.read(toured.memory, policy?.knowHow.meanings);
  const played = policy ? (await play(walk, policy, maxSteps)).spots : [];
  for (const spot of [root, retraced, ...played.slice(0, played.findIndex(isHurt) >>> 0)])
    rollouts.enter(spot);
  const steps = least * 2 ** tries * (experience.wins === 0 ? TUNING.search.first : 1);
  await simulator.allow(steps, () => rollouts.run(TUNING.play.overrun * maxSteps));
  const best = rollouts.best as Spot;
  const { won, score } = best.memory.sight;
  if (!won) experience.count("unsolved");
  experience.update();
  const trimmed = won || score > root.memory.sight.score ? await trim(walk, best) : undefined;
  if (!trimmed) return undefined;
  const { plan, end } = trimmed;
  const { objective } = root.memory.scene;
  experience.notePlan(game, plan, walk.chart, objective, needsOpening(plan, end.memory, experience.knowHow));
  experience.update();
  return plan;
}

/** One episode of a game that cannot be returned to: the rules, with some choices at random. */
export async function sample(
  walk: Walk,
  { parse, random, maxSteps, policy, wants }: Kit,
): Promise<{ plan: Plan; lessons: TextLesson[] }> {
  const { experience, simulator } = walk;
  const root = await walk.start();
  const [guesser, pilot] = [new Guesser(walk, parse, random), policy && new Pilot(policy)];
  const browsing = { moves: TUNING.tour.lesson, containers: experience.knowHow.does(OPEN, "reveal"), wants };
  let spot = root;
  while (!spot.memory.sight.isOver && spot.node.depth < TUNING.play.overrun * maxSteps) {
    const { depth } = spot.node;
    spot = await browse(walk, spot, browsing);
    if (spot.memory.sight.isOver) break;
    if (spot.node.depth > depth) guesser.salience.read(spot.memory);
    const heading = random.next() < TUNING.search.noise ? undefined : await pilot?.heading(spot.memory);
    const option = heading?.option ?? guesser.choose(spot.memory);
    const next = option ? (await walk.perform(spot, option)).spot : spot;
    spot =
      next.node === spot.node
        ? await walk.step(spot, random.pick(spot.memory.sight.observation.admissibleCommands))
        : next;
  }
  // Each episode counts as a game of its own, under a number that no game has.
  const game = TUNING.games.most ** 3 + simulator.used.episodes;
  const plan = noteTrace(game, spot.memory, walk.survey);
  const memories = [root.memory];
  for (const { action, to } of spot.node.path)
    memories.push((memories.at(-1) as Memory).after(action.command, to.state));
  return { plan, lessons: lessonsOfTrace(game, memories, experience.knowHow) };
}
