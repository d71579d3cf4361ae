// Where a game lists no commands: how likely it is to accept one that the agent has built.
import type { Experience } from "../study/experience.js";
import { TUNING } from "../study/tuning.js";
import type { Event } from "../text/memory.js";
import { nounOf } from "../text/names.js";
import type { Deed } from "../text/scene.js";

const { acceptance: ACCEPTANCE } = TUNING.online;

export function noteAcceptance(experience: Experience, event: Event): void {
  const { verb, args, changed, reward, isRefused } = event;
  const isAccepted =
    changed || reward !== 0 || (!isRefused && args.length < 2 && experience.of(verb).changed === 0);
  // Until a verb has worked once, nothing tells which of its things a refusal was for.
  const isKnown = isAccepted || experience.tally("accepted", verb) > 0;
  const keys = args.flatMap((arg, place) => [
    ["", nounOf(arg)],
    ...(isKnown ? [[verb, String(place), nounOf(arg)]] : []),
    ...(experience.tally("built", "", nounOf(arg)) === 0 ? [["", ""]] : []),
  ]);
  for (const key of [[verb], ...keys])
    for (const what of isAccepted ? ["built", "accepted"] : ["built"]) experience.count(what, ...key);
}

/** From how often each of its nouns was accepted in that place, and in any command. */
export function acceptanceOf(experience: Experience, { verb, args }: Deed): number {
  const rate = (prior: number, weight: number, ...key: string[]): number =>
    (experience.tally("accepted", ...key) + prior * weight) / (experience.tally("built", ...key) + weight);
  const novel = rate(1, ACCEPTANCE.noun, "", "");
  // A verb that is hardly ever refused will take a new noun too.
  const lenience = rate(0, ACCEPTANCE.noun, verb) ** 2;
  const fits = args.map((arg, place) => {
    const noun = nounOf(arg);
    const isThing = experience.tally("accepted", "", noun) > 0 ? 1 : rate(novel, ACCEPTANCE.noun, "", noun);
    const hasFit = experience.tally("accepted", verb, String(place), noun) > 0;
    const prior = Math.max(isThing * ACCEPTANCE.prior, lenience);
    return hasFit ? 1 : rate(prior, ACCEPTANCE.noun, verb, String(place), noun);
  });
  const isKnown = experience.tally("accepted", verb) > 0;
  return fits.reduce((chance, fit) => chance * fit, isKnown ? 1 : rate(1, ACCEPTANCE.verb, verb));
}
