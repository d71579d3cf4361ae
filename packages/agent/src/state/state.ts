import { InputError, type Observation } from "@explorer/core";
import { type Action, CommandReader } from "./actions.js";
import { type Constant, type Fact, FactTable } from "./facts.js";
import { addHashes, hashText, subtractHash } from "./hash.js";

/** What the core reads of an observation. */
export type View = Pick<
  Observation,
  "facts" | "admissibleCommands" | "commandTemplates" | "score" | "won" | "lost"
>;

/** Whether a game is played from its facts. One with text and an empty list of facts is a text game. */
export function givesFacts({ facts, objective, feedback, description }: Observation): boolean {
  return facts !== undefined && (facts.length > 0 || objective + feedback + description === "");
}

/** A set of atoms, and the actions that it admits. */
export class State {
  /** Equal for states with the same facts, ending and number of commands. The score is no part of it. */
  readonly key: number;
  readonly commands: readonly string[];
  readonly templates: readonly string[];
  readonly score: number;
  readonly won: boolean;
  readonly lost: boolean;
  #actions: readonly Action[] | undefined;
  #choices: readonly Action[] | undefined;
  #unmet: number | undefined;

  constructor(
    private readonly reader: StateReader,
    readonly facts: readonly Fact[],
    view: View,
  ) {
    ({ admissibleCommands: this.commands, commandTemplates: this.templates } = view);
    ({ score: this.score, won: this.won, lost: this.lost } = view);
    let key = hashText(`${this.won} ${this.lost} ${this.commands.length}`);
    for (const { hash } of facts) key = addHashes(key, hash);
    this.key = key;
  }

  get isOver(): boolean {
    return this.won || this.lost || this.commands.length === 0;
  }

  get actions(): readonly Action[] {
    this.#actions ??= this.isOver ? [] : this.reader.commands.read(this.commands, this.templates, this.facts);
    return this.#actions;
  }

  /** The actions that differ: of those that no rule could tell apart, the first. */
  get choices(): readonly Action[] {
    this.#choices ??= this.reader.distinct(this.actions, this.facts);
    return this.#choices;
  }

  /** The choice that stands for a command: its own action, or a twin of that. */
  choiceFor(command: string): Action | undefined {
    const action = this.actions.find((one) => one.command === command);
    if (!action || this.choices.includes(action)) return action;
    return this.choices.find((choice) => this.reader.distinct([choice, action], this.facts).length === 1);
  }

  /** How many of its `goal` facts are not met. */
  get unmet(): number {
    if (this.#unmet === undefined) {
      const goals = this.facts.flatMap(({ goal }) => goal ?? []);
      const holding = new Set(goals.length > 0 ? this.facts : []);
      this.#unmet = goals.filter(({ fact, holds }) => holding.has(fact) !== holds).length;
    }
    return this.#unmet;
  }
}

/** What a choice is made from. */
export type Moment = Pick<State, "key" | "facts" | "actions" | "choices" | "choiceFor">;

interface Trie extends Map<number | string, Trie> {}

function branch(trie: Trie, key: number | string): Trie {
  let next = trie.get(key);
  if (!next) {
    next = new Map();
    trie.set(key, next);
  }
  return next;
}

/** Turns the observations of one game into states. */
export class StateReader {
  readonly commands: CommandReader;
  private last: { texts: readonly string[]; facts: readonly Fact[] } = { texts: [], facts: [] };
  private readonly roles: number[] = [];
  private summed: readonly Fact[] = [];

  /** A constant for which `isNamed` holds is never taken for a twin of another. `templates` serve beside the game's own. */
  constructor(
    readonly table: FactTable,
    private readonly isNamed: (constant: Constant) => boolean = () => false,
    private readonly templates: readonly string[] = [],
  ) {
    this.commands = new CommandReader(table);
  }

  /** `where` names the game and the step, for errors. */
  read(view: View, where: () => string): State {
    if (view.facts === undefined) {
      throw new InputError(
        `${where()} has no facts.`,
        "Give facts in every state of every game, or in none.",
      );
    }
    const [texts, last] = [view.facts.slice(), this.last];
    const facts = texts.map((text, place) => {
      if (text === last.texts[place]) return last.facts[place] as Fact;
      try {
        return this.table.read(text);
      } catch (cause) {
        if (!(cause instanceof InputError)) throw cause;
        const shown = JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}...` : text);
        const problem = cause.problem.replace(/^<atom>:\d+:\d+: /, "");
        const remedy = `${cause.remedy} A fact is a ground atom, such as parent(ann,bob) or weight("Box 1",25).`;
        throw new InputError(`${where()} has the malformed fact ${shown}: ${problem}`, remedy, { cause });
      }
    });
    this.last = { texts, facts };
    const commandTemplates =
      this.templates.length > 0 ? [...view.commandTemplates, ...this.templates] : view.commandTemplates;
    return new State(this, facts, { ...view, commandTemplates });
  }

  /**
   * Twins are constants such as `cup1` and `cup2` of which the facts say the same. Actions that differ only in
   * twins are one choice, which spares search and play the cube of the number of cups.
   */
  distinct(actions: readonly Action[], facts: readonly Fact[]): readonly Action[] {
    const roles = this.rolesIn(facts);
    const seen: Trie = new Map();
    const classOf = (arg: Constant): number | string => {
      const role = roles[arg.id] ?? 0;
      return arg.series === 0 || role === 0 || this.isNamed(arg) ? arg.text : addHashes(arg.series, role);
    };
    const owners = new Map<number | string, Constant>();
    const isAlone = (arg: Constant): boolean => {
      const key = classOf(arg);
      const owner = owners.get(key);
      if (!owner) owners.set(key, arg);
      return (owner ?? arg) === arg;
    };
    if (actions.every(({ args }) => args.every(isAlone))) return actions;
    return actions.filter(({ verb, args }) => {
      let trie = branch(branch(seen, verb), args.length);
      for (let place = 0; place < args.length; place++) {
        const first = args.indexOf(args[place] as Constant);
        trie = branch(trie, first < place ? first : classOf(args[place] as Constant));
      }
      if (trie.size > 0) return false;
      trie.set(0, seen);
      return true;
    });
  }

  /** For each constant, the hash of all that the facts say of it. Most facts stand where they did in the last state. */
  private rolesIn(facts: readonly Fact[]): readonly number[] {
    const { roles, summed } = this;
    while (roles.length < this.table.constantCount) roles.push(0);
    const count = (fact: Fact | undefined, join: typeof addHashes): void => {
      for (const { constant, role } of fact?.mentions ?? [])
        roles[constant.id] = join(roles[constant.id] as number, role);
    };
    for (let place = Math.max(facts.length, summed.length) - 1; place >= 0; place--) {
      if (facts[place] === summed[place]) continue;
      count(summed[place], subtractHash);
      count(facts[place], addHashes);
    }
    this.summed = facts;
    return roles;
  }
}

/** Refuses an observation that has a malformed fact. `where` names the game and the step. */
export function checkFacts(view: View, where: string): void {
  if (view.facts) new StateReader(new FactTable()).read(view, () => where);
}
