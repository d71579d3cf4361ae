import type { KnowHow } from "./know-how.js";
import { nounOf } from "./names.js";
import { type Act, type Deed, GO, keyOf, OPEN, type Scene } from "./scene.js";
import type { Travel } from "./travel.js";

/**
 * Actions of the agent's own: to see a new place, and to see again one that may have changed. With the argument `open`
 * the first also opens containers, and with `go` it does not; without one it does so if that has been of use.
 */
export const [EXPLORE, REVISIT] = ["explore_rooms", "revisit_rooms"];

/** Something that the agent can set out to do, here or in another room. */
export interface Option extends Deed {
  /** Null for any room that offers it. */
  readonly room: string | null;
  /** Where it has been offered, if `room` is null. */
  readonly home?: string;
  /** What it is taken from, and may have to be opened. */
  readonly source?: string;
}

/** The next command for an option. `isLast` if that completes it. */
export interface Move {
  readonly command: string;
  readonly isLast: boolean;
}

/** `obey(V, A)` stands for `V(A)`, so that one rule can serve every verb that a text may name. */
export const OBEY = "obey";

export function obeying({ verb, args, room }: Option): Option[] {
  return verb === GO || args.length === 0 ? [] : [{ verb: OBEY, args: [verb, ...args], room }];
}

/** The other ways in which `heads` name some options: with `obey`, and without their last arguments. */
export function aliasesOf(
  options: readonly Option[],
  heads: ReadonlySet<string>,
  knowHow: KnowHow,
): Map<Option, Option> {
  const signatures = new Set(options.map(({ verb, args }) => `${verb}/${args.length}`));
  const aliases = new Map<string, [Option, Option]>();
  for (const option of options) {
    const shorter = option.args.map((_, length) => ({ ...option, args: option.args.slice(0, length) }));
    for (const alias of [...shorter, ...(knowHow.does(option.verb, "help") ? obeying(option) : [])]) {
      const signature = `${alias.verb}/${alias.args.length}`;
      if (heads.has(signature) && !signatures.has(signature) && !aliases.has(keyOf(alias)))
        aliases.set(keyOf(alias), [alias, option]);
    }
  }
  return new Map(aliases.values());
}

/** Where a thing is taken from is no part of the choice. */
export function optionOf({ verb, args }: Deed, room: string | null, knowHow: KnowHow): Option {
  return knowHow.does(verb, "take") && args.length > 1
    ? { verb, args: args.slice(0, 1), room, source: args[1] }
    : { verb, args, room };
}

/** What can be done here, what could be done elsewhere, and what should be possible elsewhere with the things in hand. */
export function optionsOf(travel: Travel, isWanted: (verb: string) => boolean = () => true): Option[] {
  const { memory, knowHow, routes, rooms } = travel;
  const { held } = memory.scene;
  const options = new Map<string, Option>();
  // What was refused waits for a deed that shows an effect, or is known to have one.
  const since = memory.events.findLastIndex(
    (event) =>
      travel.isDeed(event) && (event.changed || event.reward !== 0 || knowHow.does(event.verb, "help")),
  );
  const refused = new Set(
    memory.events
      .slice(since + 1)
      .flatMap((event) => (event.isRefused ? keyOf(optionOf(event, null, knowHow)) : [])),
  );
  const offer = (option: Option): void => {
    const key = keyOf(option);
    if (!options.has(key) && !refused.has(key)) options.set(key, option);
  };
  const carried = knowHow
    .verbsThat("help")
    .filter((verb) => isWanted(verb) && String(knowHow.heldBy(verb)) === "0");
  for (const room of routes.keys()) {
    const scene = rooms.get(room)?.scene;
    for (const act of scene?.acts ?? []) {
      if (!isWanted(act.verb) || held.size >= knowHow.capacityFor(act.verb)) continue;
      const isOutdated = act.args.some((arg) => scene?.held.has(arg) !== held.has(arg));
      // Of two things with one name, one is carried at a time, and one that has paid stays.
      const [thing = "", source = null] = act.args;
      const isHome =
        knowHow.does(act.verb, "take") && (held.has(thing) || travel.twins.get(thing)?.args[1] === source);
      if (!isOutdated && !isHome && !knowHow.does(act.verb, "move")) offer(optionOf(act, room, knowHow));
    }
    for (const act of room === memory.room ? [] : leftBehind(room, travel))
      if (isWanted(act.verb)) offer(optionOf(act, room, knowHow));
    for (const verb of held.size > 0 ? carried : [])
      for (const thing of held)
        for (const rest of likelyWith(verb, thing, room, scene, travel))
          offer({ verb, args: [thing, ...rest], room });
    if (room !== memory.room) offer({ verb: GO, args: [room], room });
  }
  for (const exit of travel.exitsOf(memory.scene))
    if (!exit.named && travel.through(memory.room, exit))
      offer({ verb: GO, args: [exit.direction], room: memory.room });
  return [...options.values()];
}

/** What a room last offered to pick up, if it has since been seen only with full hands and there is a hand free again. */
function leftBehind(room: string, { memory: { events, scene }, knowHow, rooms }: Travel): Act[] {
  return knowHow.verbsThat("take").flatMap((verb) => {
    const isFull = (seen: Scene | undefined): boolean => (seen?.held.size ?? 0) >= knowHow.capacityFor(verb);
    if (isFull(scene) || !isFull(rooms.get(room)?.scene)) return [];
    const last = events.findLastIndex((event) => event.room === room && !isFull(event.before));
    const isThere = (thing: string | undefined): boolean =>
      !events.slice(last).some((event) => event.verb === verb && event.args[0] === thing);
    return events[last]?.before.acts.filter((act) => act.verb === verb && isThere(act.args[0])) ?? [];
  });
}

/** The further arguments with which a room may offer a verb for a thing in hand, though it has not been seen to. */
function likelyWith(
  verb: string,
  thing: string,
  room: string,
  scene: Scene | undefined,
  travel: Travel,
): string[][] {
  const { knowHow } = travel;
  const own = scene?.acts.filter((act) => act.verb === verb && scene.held.has(act.args[0] as string)) ?? [];
  const known = scene?.held.has(thing) ? [] : own.map(({ args }) => args.slice(1));
  if (!knowHow.does(verb, "choose")) return known;
  const nouns = knowHow.nounsFor(verb);
  const isFixed = (name: string): boolean =>
    !scene?.held.has(name) &&
    !scene?.exits.some(({ door }) => door === name) &&
    (scene?.doubtful?.includes(name) ||
      !scene?.acts.some((act) => act.args[0] === name && knowHow.does(act.verb, "take")));
  const isUntested = (name: string): boolean =>
    !scene ||
    (nouns.length > 0 ? !scene.held.has(thing) : scene.held.size === 0) ||
    travel.opener(room, name) !== undefined;
  const named = [...(scene?.things ?? [room])];
  const guessed = (named.some(isFixed) ? named : (scene?.described ?? [])).filter(
    (name) => (nouns.length === 0 || nouns.includes(nounOf(name))) && isUntested(name) && isFixed(name),
  );
  return [...known, ...guessed.map((name) => [name])];
}

/** Goes where an option can be taken, opens what is in the way, and takes it. Undefined if that cannot be done. */
export function pursue(option: Option, travel: Travel): Move | undefined {
  const { memory, knowHow } = travel;
  const { verb, args, source } = option;
  const toward = (room: string | undefined, isAim: boolean): Move | undefined => {
    const { command, distance } = travel.routes.get(room ?? "") ?? {};
    const isExit = travel.exitsOf(memory.scene).some((exit) => exit.command === command);
    return command === undefined ? undefined : { command, isLast: isAim && distance === 1 && isExit };
  };
  if (verb === REVISIT) return toward(travel.stale, true);
  if (verb === EXPLORE) {
    const frontier = travel.nextFrontier(
      args[0] === OPEN || (args.length === 0 && knowHow.does(OPEN, "reveal")),
    );
    if (frontier?.room !== memory.room) return toward(frontier?.room, false);
    return { command: frontier.command, isLast: frontier.exit?.command !== null };
  }
  const room = option.room ?? memory.room;
  if (room !== memory.room) return toward(room, verb === GO && args[0] === room);
  if (verb === GO) {
    const exit = travel.exitsOf(memory.scene).find(({ direction }) => direction === args[0]);
    const command = exit && travel.through(room, exit);
    return command ? { command, isLast: command === exit?.command } : undefined;
  }
  const isMeant = (act: Deed): boolean =>
    act.verb === verb &&
    (act.args.length === args.length || knowHow.does(verb, "take")) &&
    args.every((arg, place) => arg === act.args[place]);
  const meant = memory.scene.acts.filter(isMeant);
  const act = meant.find((one) => one.args[1] === source) ?? meant[0];
  if (act) return { command: act.command, isLast: true };
  const opener = [source ?? travel.sourceOf(args[0]), args[1]]
    .map((thing) => thing && travel.opener(room, thing))
    .find(Boolean);
  return opener ? { command: opener, isLast: false } : toward(option.home, false);
}
