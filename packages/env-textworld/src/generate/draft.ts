interface Fact {
  readonly name: string;
  readonly arguments: readonly { readonly name: string; readonly type: string }[];
}

export interface Entity {
  readonly id: string;
  readonly type: string;
  readonly name: string | null;
  desc: string | null;
  readonly indefinite: string | null;
}

interface Event {
  readonly commands: readonly string[];
  readonly actions: readonly never[];
  readonly condition: {
    readonly name: "trigger";
    readonly preconditions: readonly Fact[];
    readonly postconditions: readonly Fact[];
  };
}

interface Quest {
  readonly desc: string;
  readonly reward: number;
  readonly commands: readonly string[];
  readonly win_events: readonly Event[];
  readonly fail_events: readonly Event[];
  readonly optional: boolean;
  readonly repeatable: boolean;
}

/** A game in TextWorld's format, ready for `JSON.stringify` or `createGame`. */
export interface GeneratedGame {
  readonly version: 1;
  readonly objective: string;
  readonly world: readonly Fact[];
  readonly infos: readonly (readonly [string, Readonly<Entity>])[];
  readonly quests: readonly Quest[];
  readonly KB: { readonly logic: string; readonly text_grammars_path: string };
  readonly grammar: Readonly<Record<string, never>>;
  /** The generator and its options, defaults filled in: enough to make the same game again. */
  readonly metadata: { readonly generator: string; readonly options: Readonly<Record<string, unknown>> };
}

export function fact(name: string, ...entities: Entity[]): Fact {
  return { name, arguments: entities.map(({ id, type }) => ({ name: id, type })) };
}

function event(condition: Fact): Event {
  const facts = [condition];
  return {
    commands: [],
    actions: [],
    condition: { name: "trigger", preconditions: facts, postconditions: facts },
  };
}

/** A game under construction. */
export class Draft {
  readonly #entities: Entity[] = [];
  readonly #world: Fact[] = [];
  readonly #quests: Quest[] = [];
  readonly player = this.add("P");
  readonly inventory = this.add("I");

  /** A type that starts with a capital has one entity, named after it. */
  add(type: string, name: string | null = null, desc: string | null = null, indefinite?: string): Entity {
    const number = this.#entities.filter((entity) => entity.type === type).length;
    const id = /^[A-Z]/.test(type) ? type : `${type}_${number}`;
    const entity = { id, type, name, desc, indefinite: indefinite ?? null };
    this.#entities.push(entity);
    return entity;
  }

  state(name: string, ...entities: Entity[]): void {
    this.#world.push(fact(name, ...entities));
  }

  /** Puts a thing in a room, on a supporter, or in a container or the inventory. */
  place(thing: Entity, holder: Entity): void {
    this.#world.push(placement(thing, holder));
  }

  /** A point for reaching any of `wins`. Until then, any of `fails` loses. */
  quest(wins: readonly Fact[], fails: readonly Fact[] = []): void {
    this.#quests.push({
      desc: "",
      reward: wins.length > 0 ? 1 : 0,
      commands: [],
      win_events: wins.map(event),
      fail_events: fails.map(event),
      optional: false,
      repeatable: false,
    });
  }

  finish(objective: string, logic: string, metadata: GeneratedGame["metadata"]): GeneratedGame {
    return {
      version: 1,
      objective,
      world: this.#world,
      infos: this.#entities.map((entity) => [entity.id, entity]),
      quests: this.#quests,
      KB: { logic, text_grammars_path: "" },
      grammar: {},
      metadata,
    };
  }
}

export function isSupporter({ type }: Entity): boolean {
  return type === "s" || type === "stove";
}

export function placement(thing: Entity, holder: Entity): Fact {
  return fact(holder.type === "r" ? "at" : isSupporter(holder) ? "on" : "in", thing, holder);
}
