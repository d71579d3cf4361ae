import type { Percept, Thing } from "@explorer/core";
import { isMove } from "./commands.js";
import { singularOf } from "./english.js";
import { spell, type Token, tokensOf } from "./tokens.js";

/** The longest name that is looked for, in words. */
const LONGEST_NAME = 8;

/** All that a text can be known to speak of: things that commands name, rooms, and commands without arguments. */
export class Referents {
  readonly directions = new Set<string>();
  readonly things: Thing[] = [];
  private readonly seen = new Set<string>();
  private readonly names = new Map<string, string[]>();
  private readonly commands = new Map<string, string>();
  private readonly firstWords = new Set<string>();

  /** Takes in a percept, and returns the words of the names that are new. */
  update({ room, things, actions, exits }: Percept): string[] {
    const words: string[] = [];
    const isNew = (key: string): boolean => !this.seen.has(key) && Boolean(this.seen.add(key));
    const add = (text: string, referent: string): void => {
      const tokens = tokensOf(text);
      const key = spell(tokens);
      this.names.set(key, [...new Set([...(this.names.get(key) ?? []), referent])]);
      this.firstWords.add(tokens[0]?.text ?? "");
      words.push(...tokens.map(({ text: word }) => word));
    };
    for (const action of actions) {
      if (!isNew(action.command)) continue;
      if (isMove(action)) this.directions.add(action.args[0] ?? "");
      if (action.args.length === 0) {
        this.commands.set(spell(tokensOf(action.command)), action.verb);
        words.push(action.verb);
      }
      for (const name of action.args) {
        const thing = things.get(name);
        if (!thing || !isNew(`\n${name}`)) continue;
        this.things.push(thing);
        add(name, name);
        if (thing.kind !== undefined) add(thing.kind, name);
      }
    }
    for (const name of [room, ...exits.flatMap(({ to }) => to ?? [])])
      if (name !== "" && isNew(`\n${name}`)) add(name, name);
    return words;
  }

  /** The longest name that starts at a place, in the singular or the plural. */
  nameAt(tokens: readonly Token[], at: number): { referents: string[]; end: number; plural: boolean } | null {
    const first = tokens[at]?.text ?? "";
    if (!this.firstWords.has(first) && !first.endsWith("s")) return null;
    for (let end = Math.min(tokens.length, at + LONGEST_NAME); end > at; end--) {
      const key = spell(tokens.slice(at, end));
      const exact = this.names.get(key);
      const referents = exact ?? this.names.get(key.replace(/\S+$/, singularOf));
      if (referents) return { referents, end, plural: !exact };
    }
    return null;
  }

  /** The command that these tokens spell. */
  command(tokens: readonly Token[]): string | undefined {
    return this.commands.get(spell(tokens));
  }

  /** The things that are named for what they hold, as "a jar of pegs" is. */
  holding(contents: string): string[] {
    return this.things
      .filter(({ name }) => name.toLowerCase().endsWith(` of ${contents}`))
      .map(({ name }) => name);
  }

  /** The things with this head noun, or with any if it is null, that have all these words in their names. */
  described(head: string | null, modifiers: readonly string[]): string[] {
    return this.things
      .filter((thing) => head === null || thing.head === head)
      .filter((thing) => modifiers.every((word) => thing.modifiers.includes(word)))
      .map(({ name }) => name);
  }
}
