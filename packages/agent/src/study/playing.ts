import { createRandom } from "@explorer/core";
import type { Decision } from "../decision.js";
import { costOf, type Play } from "../teach/judge.js";
import { decisionOf } from "../text/decision.js";
import type { Option } from "../text/options.js";
import { type Heading, Pilot, type TextPolicy } from "../text/pilot.js";
import { GO, keyOf } from "../text/scene.js";
import { isInstrument } from "./browse.js";
import { TUNING } from "./tuning.js";
import type { Spot, Walk } from "./walk.js";

/** Whether more deeds were done than the game's plan has. Taking what a reading needs is no deed of a plan. */
function isRoundabout(walk: Walk, end: Spot): boolean {
  const { experience } = walk;
  const travel = walk.travel(end);
  const deeds = end.memory.events.filter(
    (event) =>
      travel.isDeed(event) &&
      !(travel.knowHow.does(event.verb, "take") && isInstrument(event.args[0] ?? "", experience)),
  );
  return deeds.length > (experience.plans.get(walk.game)?.steps.length ?? deeds.length);
}

/** Whether the rules have led to another room for a deed, and no longer ask for it there. */
export function isFickle(
  before: Heading | undefined,
  { travel, knowledge, solution, optionFor }: Heading,
): boolean {
  const { room } = travel.memory;
  const { option } = before ?? {};
  if (!option || option.verb === GO || option.room !== room || before?.travel.memory.room === room)
    return false;
  const isSame = (other: Option): boolean => keyOf(other) === keyOf(option);
  return knowledge.options.some(isSame) && !solution.firings.some((firing) => isSame(optionFor(firing)));
}

/** Plays as evaluation does, but a reading counts for less against the limit, since readings may yet be dropped. */
export async function play(
  walk: Walk,
  policy: TextPolicy,
  maxSteps: number,
): Promise<Play & { spots: Spot[] }> {
  const { simulator, experience, game, graph } = walk;
  const random = createRandom("play", game, simulator.repeats ? 0 : simulator.used.steps);
  const [pilot, root] = [new Pilot(policy), await walk.start()];
  const [spots, decisions]: [Spot[], Decision[]] = [[root], []];
  const planned = experience.plans.get(game)?.commands.length ?? 0;
  let left = Math.min(maxSteps, Math.max(TUNING.play.steps, TUNING.play.overrun * planned));
  let [spot, faults] = [root, 0];
  let last: Heading | undefined;
  let hasWavered = false;
  while (!spot.memory.sight.isOver && left > 0 && faults <= TUNING.play.faults) {
    const heading = await pilot.heading(spot.memory);
    const command = heading.move?.command ?? pilot.wander(heading, random);
    faults += Number(!heading.move);
    hasWavered ||= isFickle(last, heading);
    last = heading;
    left -= policy.knowHow.does(heading.option?.verb ?? "", "inform") ? TUNING.play.reading : 1;
    decisions.push(decisionOf(heading, command));
    spot = await walk.step(spot, command);
    spots.push(spot);
  }
  const [{ won, lost, score: points }, { maxScore }, steps] = [spot.memory.sight, graph, spot.node.path];
  const score = maxScore > 0 ? Math.min(1, points / maxScore) : Number(won);
  const start = root.memory.sight.observation;
  const transitions = steps.map(({ action, reward, to }) => ({
    command: action.command,
    reward,
    observation: to.state.observation,
  }));
  return {
    game,
    spots,
    steps,
    won,
    wins: Number(won),
    score,
    isFaulty: faults > 0 || hasWavered || score < 1 || !won || isRoundabout(walk, spot),
    cost: costOf(won, steps.length, faults, score),
    episode: () => ({ start, steps: transitions, decisions, score: points, maxScore, won, lost }),
  };
}
