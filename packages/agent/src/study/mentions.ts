import { cueOf, tokensOf } from "../text/cues.js";
import { type Grammar, slotOf } from "../text/grammar.js";
import type { Memory } from "../text/memory.js";
import { type Act, GO, INVENTORY, LOOK, type Way } from "../text/scene.js";
import type { Experience } from "./experience.js";
import { TUNING } from "./tuning.js";

const WHERE = ["seen", "heard", "unprinted"] as const;

/** The exits as commands. Those that name a place have it for their thing. */
export const waysIn = (exits: readonly Way[]): Act[] =>
  exits.flatMap(({ command, named }) =>
    command
      ? { command, verb: `${GO}_to`, args: named ? [command.replace(/^\S+ (to )?(the )?/, "")] : [] }
      : [],
  );

/** A command with a slot for each of its things. */
function formOf({ command, args }: Act): string {
  const around = args.reduceRight(
    ([rest = "", ...later], arg) => {
      const place = rest.lastIndexOf(arg);
      return [rest.slice(0, place), rest.slice(place + arg.length), ...later];
    },
    [command],
  );
  return around.join("{}");
}

/** Counts how a list words its commands, and where the texts have their things. `counted` has what the game is already counted for. */
export function noteMentions(experience: Experience, memory: Memory, counted: Set<string>): void {
  const { acts, exits, held, description, objective } = memory.scene;
  const isNew = (...key: string[]): boolean => counted.size < counted.add(key.join("\n")).size;
  const isLoose = (name: string): boolean =>
    acts.some(({ verb, args }) => args[0] === name && experience.of(verb).took > 0);
  const { admissibleCommands, commandTemplates } = memory.sight.observation;
  const glances = [LOOK, INVENTORY].flatMap((verb) =>
    admissibleCommands.includes(verb) ? { command: verb, verb, args: [] } : [],
  );
  let [seen, heard]: (string[] | undefined)[] = [];
  for (const act of [...acts, ...waysIn(exits), ...glances]) {
    const { verb, args } = act;
    if (commandTemplates.length === 0 && isNew("form", formOf(act)))
      experience.count("form", verb, formOf(act));
    for (const [place, name] of args.entries()) {
      const slot = slotOf(verb, place);
      if (held.has(name) || !isNew("mention", slot, name)) continue;
      if (isLoose(name) && (place > 0 || experience.of(verb).took === 0)) continue;
      seen ??= tokensOf(description);
      const here = cueOf(seen, name);
      if (here) experience.count("seen", slot, here);
      if (here) continue;
      heard ??= tokensOf([objective, memory.intro, ...memory.events.map(({ answer }) => answer)].join("\n"));
      const before = cueOf(heard, name);
      if (before || !isLoose(name)) experience.count(before ? "heard" : "unprinted", slot, before ?? name);
    }
  }
}

/** The harmless verb that the lists offer for the most fixtures. Rules know only of things that some command names. */
export function namingVerb(experience: Experience): string[] {
  const offers = new Map<string, number>();
  for (const [verb = ""] of experience.counted("fills")) {
    const { changed, hurt, pairs, moved } = experience.of(verb);
    if (changed + hurt + pairs + moved === 0 && verb !== `${GO}_to`)
      offers.set(verb, (offers.get(verb) ?? 0) + 1);
  }
  const [widest] = [...offers].sort(([, one], [, other]) => other - one);
  return widest && experience.counted("seen").length > 0 ? [widest[0]] : [];
}

/** Gives a grammar the forms and the cues that are common with the verbs that `isUsed`. */
export function addMentions(
  grammar: Grammar,
  experience: Experience,
  isUsed: (verb: string) => boolean,
): void {
  const { fewest, cue, source } = TUNING.grammar;
  for (const [verb = "", form = ""] of experience.counted("form"))
    if ((isUsed(verb) || verb === LOOK) && experience.tally("form", verb, form) >= fewest)
      grammar.forms.add(form);
  const tables = { seen: grammar.seenAfter, heard: grammar.heardAfter, unprinted: grammar.unprinted };
  const rows = WHERE.flatMap((where) =>
    experience
      .counted(where)
      .map(([slot = "", text = ""]) => ({ where, slot, text, count: experience.tally(where, slot, text) })),
  );
  const sum = (some: typeof rows): number => some.reduce((total, { count }) => total + count, 0);
  for (const [verb, slots] of grammar.fillers)
    for (const slot of slots.flatMap((_, place) => slotOf(verb, place))) {
      const all = rows.filter((row) => row.slot === slot);
      for (const where of WHERE) {
        const own = all.filter((row) => row.where === where);
        const least = Math.max(fewest, where === "unprinted" ? 0 : cue * sum(own));
        const common = own.flatMap(({ text, count }) => (count >= least ? text : []));
        if (common.length > 0 && (experience.of(verb).took > 0 || sum(own) >= source * sum(all)))
          tables[where].set(slot, new Set(common));
      }
    }
}
