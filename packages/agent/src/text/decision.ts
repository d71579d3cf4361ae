import { explainChoice, explainRejection, type Grounds, insightInto } from "../act/explain.js";
import type { Program } from "../act/program.js";
import type { Decision } from "../decision.js";
import { Action } from "../state/actions.js";
import { knowledgeOf } from "./knowledge.js";
import { EXPLORE, optionOf, pursue, REVISIT } from "./options.js";
import type { Heading } from "./pilot.js";
import { GO, keyOf } from "./scene.js";

const LOOKING: Readonly<Record<string, string>> = {
  [EXPLORE]: "looks for a place that it has not seen",
  [REVISIT]: "goes back to a room that may have changed",
};

export function decisionOf({ advice: { chosen }, option, move }: Heading, command: string): Decision {
  const isLooking = Object.hasOwn(LOOKING, option?.verb ?? "");
  const kind = !move ? "explore" : isLooking ? "search" : move.isLast ? "rule" : "prepare";
  return { command, kind, rule: chosen?.rule.text ?? null, confidence: chosen?.rule.confidence ?? null };
}

/** Why a command was given, and why any other was not. */
export function reasonsFor(
  heading: Heading,
  command: string,
  program: Program,
): Required<Pick<Decision, "explanation" | "whyNot" | "insight">> {
  const { state, solution, advice, option, move, travel, dropped } = heading;
  const { memory, knowHow } = travel;
  const grounds: Grounds = {
    program,
    state,
    solution,
    advice,
    action: advice.chosen?.action ?? new Action(command, "", []),
  };
  const cause = solution.firings.some(({ rule }) => !rule.avoids)
    ? "What the rules ask for is avoided, out of reach or already done"
    : "No rule applies";
  const habit = option ? LOOKING[option.verb] : "takes one of the commands that it has tried least";
  const explanation = advice.chosen
    ? [...explainChoice(grounds), ...(move?.isLast ? [] : [`"${command}" is on the way to that.`])]
    : [`${cause}, so the agent ${habit}.`];
  function whyNot(other: string): string[] {
    if (other === command) return ["It was chosen."];
    const exit = travel.exitsOf(memory.scene).find((one) => one.command === other);
    const deed = exit
      ? { verb: GO, args: [exit.named ?? exit.direction] }
      : memory.scene.acts.find((one) => one.command === other);
    if (!deed)
      return [
        memory.sight.observation.admissibleCommands.includes(other)
          ? "It shows nothing new."
          : "The game does not admit it here.",
      ];
    const key = keyOf(optionOf(deed, null, knowHow));
    const [firing, reason] = [...dropped].find(([{ action }]) => action.command === key) ?? [];
    return firing
      ? [`It is wanted by line ${firing.rule.line}, ${firing.rule.text}`, `But ${reason}.`]
      : explainRejection(grounds, key);
  }
  const { rooms, held } = knowledgeOf(travel, []);
  const optionFor = (key: string | null) => heading.options.find((one) => keyOf(one) === key);
  const seen = insightInto(grounds);
  const insight = {
    ...seen,
    room: memory.room,
    things: [
      ...held.map((name) => ({ name, room: memory.room, held: true })),
      ...rooms.flatMap(({ name: room, things }) => things.map((name) => ({ name, room, held: false }))),
    ],
    map: [...memory.rooms].flatMap(([room, { scene }]) =>
      travel.exitsOf(scene).map((exit) => {
        const to = travel.leadsTo(room, exit);
        return { room, direction: exit.direction, to: to !== undefined && memory.rooms.has(to) ? to : null };
      }),
    ),
    ranking: seen.ranking.map((ranked) => {
      const own = optionFor(ranked.command);
      return { ...ranked, command: (own && pursue(own, travel)?.command) ?? null };
    }),
  };
  return { explanation, whyNot, insight };
}
