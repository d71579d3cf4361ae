import { type Atom, formatAtom } from "@explorer/core";
import type { Insight, RankedAction } from "../decision.js";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Option } from "./options.js";
import type { Verdict, Wish } from "./verdict.js";

/** Adds the room's exits to the ways known before, and where the last command led. */
function waysSeen({ percept, last }: EpisodeMemory, before: Insight | undefined): Insight["map"] {
  const taken = last?.moved ? last.action.args[0] : undefined;
  const known = (before?.map ?? []).map((way) =>
    way.room === before?.room && way.direction === taken ? { ...way, to: percept.room } : way,
  );
  const fresh = percept.exits.filter(
    ({ direction }) => !known.some((way) => way.room === percept.room && way.direction === direction),
  );
  return [...known, ...fresh.map(({ direction }) => ({ room: percept.room, direction, to: null }))];
}

/** `options` are the wishes that can be pursued, and `chosen` is the one that is. `before` is the last step's. */
export function insightInto(
  memory: EpisodeMemory,
  facts: readonly Atom[],
  { wishes, warnings }: Verdict,
  options: readonly Option[],
  chosen: Option | null,
  before: Insight | undefined,
): Insight {
  const { percept } = memory;
  const pursued = [
    ...(chosen ? [chosen] : []),
    ...options.filter(({ wish }) => wish.key !== chosen?.wish.key),
  ];
  const keys = new Set(pursued.map(({ wish }) => wish.key));
  const ranked = ({ atom, confidence, rule }: Wish, command: string | null, avoid = false): RankedAction => ({
    action: avoid ? formatAtom(atom).slice("avoid(".length, -1) : formatAtom(atom),
    command,
    confidence,
    rule: rule?.text ?? null,
    line: rule?.line ?? null,
    avoid,
  });
  return {
    room: percept.room,
    things: Array.from(percept.things.values(), ({ name, room, held }) => ({ name, room, held })),
    facts: [...new Set(facts.map(formatAtom))],
    map: waysSeen(memory, before),
    ranking: [
      ...pursued.map(({ wish, command }) => ranked(wish, command)),
      ...wishes.filter(({ key }) => !keys.has(key)).map((wish) => ranked(wish, null)),
      ...warnings.map((warning) => ranked(warning, null, true)),
    ],
  };
}
