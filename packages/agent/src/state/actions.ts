import { type Atom, atom, constant, InputError, isIdentifier, type Term, textOf } from "@explorer/core";
import { asTerm, type Constant, type Fact, type FactTable } from "./facts.js";
import { hashText } from "./hash.js";

/** The place of a thing in a template, as in "take {o}". */
export const BLANK = /\{[^{}]*\}/g;

/** The fact that a command can be given now: `admissible(move(a, b))`. */
export const ADMISSIBLE = "admissible";
/** The verb of a command that is only a constant's name. */
export const CHOOSE = "choose";
const LONGEST_NAME = 6;

/** A command, read as an atom. */
export class Action {
  #admissible: Atom | undefined;
  #key: string | undefined;
  #order: number | undefined;

  constructor(
    readonly command: string,
    readonly verb: string,
    readonly args: readonly Constant[],
  ) {}

  /** The same verb on other arguments, as a pattern to look for. It has no command. */
  with(args: readonly Constant[]): Action {
    return new Action("", this.verb, args);
  }

  get atom(): Atom {
    return atom(this.verb, ...this.args.map(({ term }) => term));
  }

  get admissible(): Atom {
    this.#admissible ??= atom(ADMISSIBLE, asTerm(this.atom));
    return this.#admissible;
  }

  /** The text of its atom. */
  get key(): string {
    this.#key ??=
      this.args.length === 0 ? this.verb : `${this.verb}(${this.args.map(({ text }) => text).join(", ")})`;
    return this.#key;
  }

  /** Breaks ties. It owes nothing to the order in which a game lists its commands, which may give the answer away. */
  get order(): number {
    this.#order ??= hashText(this.key);
    return this.#order;
  }
}

/** Names match whatever their letter case, and whether spaces, hyphens or underscores part their words. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, " ");
const isInteger = (word: string): boolean => /^-?\d{1,9}$/.test(word);

export function verbOf(words: string): string {
  const verb =
    words
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("_") ?? "";
  const spelled = verb.replace(/\W/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`);
  if (verb === "") return words.trim() === "" ? CHOOSE : `do_${Buffer.from(words.trim()).toString("hex")}`;
  return isIdentifier(spelled) ? spelled : `do_${spelled}`;
}

/**
 * Reads the commands of one game. A command may be an atom, `move(a,b)`, or fit one of the game's templates. In any
 * other, the arguments are the numbers and the names that the facts have, and the rest is the verb: `move_to(a, b)`.
 */
export class CommandReader {
  private readonly actions = new Map<string, Action>();
  private readonly names = new Map<string, Constant>();
  /** The commands that have each word in their verbs. */
  private readonly spelled = new Map<string, Set<string>>();
  private readonly wordings = new Map<string, string>();
  private readonly named = new Set<Constant>();
  private readonly templates = new Map<string, { verb: string; pattern: RegExp }>();

  constructor(private readonly table: FactTable) {}

  read(commands: readonly string[], templates: readonly string[], facts: readonly Fact[]): Action[] {
    // A word that was taken for a part of a verb may have become a name since.
    let isReady = this.spelled.size > 0;
    if (isReady) this.learn(templates, facts);
    return commands.map((command) => {
      let action = this.actions.get(command);
      if (!action) {
        if (!isReady) this.learn(templates, facts);
        isReady = true;
        action = this.asAtom(command) ?? this.byTemplate(command) ?? this.byNames(command);
        this.actions.set(command, action);
      }
      return action;
    });
  }

  private learn(templates: readonly string[], facts: readonly Fact[]): void {
    const name = (one: Constant): void => {
      if (this.named.has(one)) return;
      this.named.add(one);
      const spelled = one.term.kind === "string" ? one.term.value : one.text;
      this.names.set(spelled, one);
      for (const command of this.spelled.get(plain(spelled).split(" ").at(-1) as string) ?? [])
        this.actions.delete(command);
      if (!this.names.has(plain(spelled)) && one.term.kind !== "integer") this.names.set(plain(spelled), one);
    };
    for (const { mentions } of facts) for (const { constant } of mentions) name(constant);
    for (const template of templates) {
      if (this.templates.has(template)) continue;
      const parts = template.split(BLANK);
      const escaped = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
      // Between two slots that only a space parts, a name is one word.
      const slots = parts
        .slice(1)
        .map((part) => (part === " " || parts.join("") === "" ? "(\\S+)" : "(.+?)"));
      const pattern = new RegExp(
        `^${escaped.map((part, place) => part + (slots[place] ?? "")).join("")}$`,
        "i",
      );
      // Wordings that differ only in their punctuation, as `do-it` and `do_it` do, are still two verbs.
      const wording = parts.join(" ").toLowerCase().split(/\s+/).filter(Boolean).join(" ");
      let verb = verbOf(wording);
      while ((this.wordings.get(verb) ?? wording) !== wording) verb += "_";
      this.wordings.set(verb, wording);
      this.templates.set(template, { verb, pattern });
    }
  }

  private asAtom(command: string): Action | undefined {
    if (!/^\w+\(.*\)$/.test(command)) return undefined;
    try {
      const {
        atom: { predicate },
        args,
      } = this.table.read(command);
      return new Action(command, predicate, args);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Of the templates that fit, the one that leaves least to its slots. */
  private byTemplate(command: string): Action | undefined {
    let best: { verb: string; slots: string[] } | undefined;
    for (const { verb, pattern } of this.templates.values()) {
      const slots = pattern.exec(command)?.slice(1);
      // A word alone may be a constant's name, so a template that only spells it does not settle its reading.
      if (!slots || (slots.length === 0 && !command.includes(" "))) continue;
      if (!best || slots.join("").length < best.slots.join("").length) best = { verb, slots };
    }
    if (!best) return undefined;
    const args = best.slots.map((slot) => {
      const bare = slot.replace(/^(the|an?) /i, "");
      return this.find(slot) ?? this.find(bare) ?? this.create(bare);
    });
    return new Action(command, best.verb, args);
  }

  private byNames(command: string): Action {
    const words = command.split(/[\s(),]+/).filter(Boolean);
    const verb: string[] = [];
    const args: Constant[] = [];
    for (let at = 0; at < words.length; ) {
      // The first of several words is the verb, even if a constant has its name.
      let length = at === 0 && words.length > 1 ? 0 : Math.min(LONGEST_NAME, words.length - at);
      while (length > 0 && !this.find(words.slice(at, at + length).join(" "))) length--;
      const name = words.slice(at, at + Math.max(1, length)).join(" ");
      if (length > 0 || (at > 0 && /\d/.test(name))) args.push(this.find(name) ?? this.create(name));
      else verb.push(name);
      at += Math.max(1, length);
    }
    for (const word of plain(verb.join(" ")).split(" "))
      this.spelled.set(word, (this.spelled.get(word) ?? new Set<string>()).add(command));
    return new Action(command, verbOf(verb.join(" ")), args);
  }

  private find(name: string): Constant | undefined {
    return isInteger(name) ? this.create(name) : (this.names.get(name) ?? this.names.get(plain(name)));
  }

  private create(name: string): Constant {
    const term: Term = isInteger(name) ? { kind: "integer", value: Number(name) } : constant(plain(name));
    return this.table.constantOf(term);
  }
}

/**
 * A word may be a name in the facts of one game and not in those of another, so that one command has two readings.
 * These templates give each such command its reading with more arguments in every game.
 */
export function templatesFor(actions: readonly Action[]): string[] {
  const readings = new Map<string, Action>();
  const templates = new Set<string>();
  for (const action of actions) {
    const other = readings.get(action.command) ?? action;
    const fuller = other.args.length > action.args.length ? other : action;
    readings.set(action.command, fuller);
    if (other.args.length === action.args.length) continue;
    const names = new Set(fuller.args.map(({ term }) => plain(textOf(term))));
    templates.add(fuller.command.replace(/\S+/g, (word) => (names.has(plain(word)) ? "{x}" : word)));
  }
  return [...templates].sort();
}
