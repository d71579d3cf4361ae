import { comparisonOf } from "../act/criteria.js";
import { type Explained, explained } from "../act/explain.js";
import type { Decision, Insight } from "../decision.js";
import type { Action } from "../state/actions.js";
import { EXPLORE, optionOf, pursue, REVISIT } from "./options.js";
import { originsIn } from "./origins.js";
import { type Heading, reluctanceIn, type TextPolicy } from "./pilot.js";
import { GO, keyOf } from "./scene.js";

const LOOKING = new Map<string | undefined, "unseen" | "changed">([
  [EXPLORE, "unseen"],
  [REVISIT, "changed"],
]);

export function decisionOf({ advice: { chosen }, option, move }: Heading, command: string): Decision {
  const kind = !move ? "explore" : LOOKING.has(option?.verb) ? "search" : move.isLast ? "rule" : "prepare";
  return { command, kind, rule: chosen?.rule.text ?? null, confidence: chosen?.rule.confidence ?? null };
}

/** The actions that a command carries out: its own, those of `obey`, and going to the room that it leads to. */
function actionsOf({ travel, state, optionFor }: Heading, command: string): Action[] | undefined {
  const { memory, knowHow } = travel;
  if (!memory.sight.observation.admissibleCommands.includes(command)) return undefined;
  const exit = travel.exitsOf(memory.scene).find((one) => one.command === command);
  const act = memory.scene.acts.find((one) => one.command === command);
  const places = exit ? [exit.direction, travel.leadsTo(memory.room, exit) ?? exit.direction] : [];
  const deeds =
    act && !exit ? [optionOf(act, null, knowHow)] : places.map((to) => ({ verb: GO, args: [to] }));
  return [...new Set(deeds.map(keyOf))].flatMap((key) =>
    state.choices.filter((action) => {
      const option = optionFor({ action });
      // Another exit may lead to the same room, or this one may be barred.
      return (
        keyOf(option) === key &&
        (!exit || option.room === memory.room || pursue(option, travel)?.command === command)
      );
    }),
  );
}

function surroundingsOf({ travel, knowledge }: Heading): Pick<Insight, "room" | "things" | "map"> {
  const { memory } = travel;
  return {
    room: memory.room,
    things: [
      ...knowledge.held.map((name) => ({ name, room: memory.room, held: true })),
      ...knowledge.rooms.flatMap(({ name: room, things }) =>
        things.map((name) => ({ name, room, held: false })),
      ),
    ],
    map: [...memory.rooms].flatMap(([room, { scene }]) =>
      travel.exitsOf(scene).map((exit) => {
        const to = travel.leadsTo(room, exit);
        return { room, direction: exit.direction, to: to !== undefined && memory.rooms.has(to) ? to : null };
      }),
    ),
  };
}

/** Why a command was given, and why any other was not. `byExplorer` if a plug-in chose where there was no heading. */
export function reasonsFor(
  heading: Heading,
  chosen: string,
  { program, describer }: TextPolicy,
  byExplorer = false,
): Explained {
  const { solution, advice, option, move, travel, dropped, knowledge, optionFor } = heading;
  const criteria = move || byExplorer ? undefined : reluctanceIn(heading);
  const commands = travel.memory.sight.observation.admissibleCommands;
  const reasons = explained({
    program,
    solution,
    advice: { ...advice, blocked: new Map([...advice.blocked, ...dropped]) },
    chosen,
    looks: LOOKING.get(option?.verb),
    passed: criteria && new Map(commands.map((one) => [one, comparisonOf(criteria, chosen, one)])),
    actionsOf: (command) => actionsOf(heading, command),
    commandOf: (action) => pursue(optionFor({ action }), travel)?.command,
    originOf: originsIn(knowledge, describer),
  });
  const plain = (command: string): string => command.trim().toLowerCase().replace(/\s+/g, " ");
  const whyNot = (typed: string): string[] =>
    reasons.whyNot(
      commands.includes(typed) ? typed : (commands.find((one) => plain(one) === plain(typed)) ?? typed),
    );
  return { ...reasons, whyNot, insight: { ...reasons.insight, ...surroundingsOf(heading) } };
}
