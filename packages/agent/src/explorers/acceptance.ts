// Where a game lists no commands: how likely it is to accept one that the agent has built.
import { hashText } from "../state/hash.js";
import type { Experience } from "../study/experience.js";
import { TUNING } from "../study/tuning.js";
import type { Event } from "../text/memory.js";
import { nounOf } from "../text/names.js";
import type { Deed } from "../text/scene.js";

const { acceptance: ACCEPTANCE } = TUNING.online;

/** Which of a command's things are in hand. */
const gripOf = ({ args }: Deed, held: ReadonlySet<string>): string => args.map((arg) => held.has(arg)).join();

/** A parser has one or two answers for a word that it does not know, and many for a thing that is of no use. */
function noteWording(experience: Experience, { args: [thing, second], answer }: Event): void {
  if (thing === undefined || second !== undefined) return;
  const [noun, wording] = [nounOf(thing), String(hashText(answer))];
  if (
    experience.tally("wordings", noun) >= ACCEPTANCE.wordings ||
    experience.tally("worded", noun, wording) > 0
  )
    return;
  experience.count("worded", noun, wording);
  experience.count("wordings", noun);
}

export function noteAcceptance(experience: Experience, event: Event): void {
  noteWording(experience, event);
  const { verb, args, before, changed, reward, isRefused } = event;
  const outcome =
    changed || reward !== 0 ? "accepted" : !isRefused && args.length < 2 ? "replied" : undefined;
  // Until a verb has worked once, nothing tells which of its things a refusal was for.
  const isKnown = outcome !== undefined || acceptedOf(experience, verb) > 0;
  const keys = args.flatMap((arg, place) => [
    ["", nounOf(arg)],
    ...(isKnown ? [[verb, String(place), nounOf(arg)]] : []),
    ...(experience.tally("built", "", nounOf(arg)) === 0 ? [["", ""]] : []),
  ]);
  for (const key of [[verb], ...(isKnown ? [[verb, gripOf(event, before.held)]] : []), ...keys])
    for (const what of outcome ? ["built", outcome] : ["built"]) experience.count(what, ...key);
}

/** A mere reply is all that a reading gives, but from a verb that can change things it is a polite refusal. */
function acceptedOf(experience: Experience, verb: string, ...key: string[]): number {
  const replies = experience.verbs.get(verb)?.changed ? 0 : experience.tally("replied", verb, ...key);
  return experience.tally("accepted", verb, ...key) + replies;
}

/** From how often each of its nouns was accepted in that place and in any command, and its verb with such things in hand. */
export function acceptanceOf(experience: Experience, deed: Deed, held: ReadonlySet<string>): number {
  const { verb, args } = deed;
  const rate = (prior: number, weight: number, verb: string, ...key: string[]): number =>
    (acceptedOf(experience, verb, ...key) + prior * weight) /
    (experience.tally("built", verb, ...key) + weight);
  const fitOf = (prior: number, weight: number, verb: string, ...key: string[]): number =>
    acceptedOf(experience, verb, ...key) > 0 ? 1 : rate(prior, weight, verb, ...key);
  const novel = rate(1, ACCEPTANCE.noun, "", "");
  // A verb that is hardly ever refused will take a new noun too.
  const lenience = rate(0, ACCEPTANCE.noun, verb) ** 2;
  const fits = args.map((arg, place) => {
    const isVaried = experience.tally("wordings", nounOf(arg)) >= ACCEPTANCE.wordings;
    const isThing = Math.max(fitOf(novel, ACCEPTANCE.noun, "", nounOf(arg)), isVaried ? novel : 0);
    const prior = Math.max(isThing * ACCEPTANCE.prior, lenience);
    return fitOf(prior, ACCEPTANCE.noun, verb, String(place), nounOf(arg));
  });
  const grip = fitOf(1, ACCEPTANCE.noun, verb, gripOf(deed, held));
  return fits.reduce((chance, fit) => chance * fit, grip * fitOf(1, ACCEPTANCE.verb, verb));
}
