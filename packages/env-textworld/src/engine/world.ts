import type { FactJson, GameFile } from "../game-file.js";
import { LIMITS, pastLimit } from "../limits.js";
import type { Logic } from "../logic/logic.js";
import { predicateName } from "../logic/parse.js";

export interface Entity {
  readonly index: number;
  readonly id: string;
  readonly type: string;
  /** Its type and that type's ancestors. */
  readonly kinds: ReadonlySet<string>;
  /** As printed. The id, if the file gives no name. */
  readonly name: string;
  readonly desc: string;
  readonly article: string | undefined;
  /** The facts that have it as their only argument, by predicate. */
  readonly traits: Map<string, Fact>;
}

export interface Fact {
  readonly index: number;
  readonly name: string;
  readonly args: readonly Entity[];
}

/** The entities of a game, and one object for each fact that has come up. It holds no state of play. */
export class World {
  readonly entities: Entity[] = [];
  readonly facts: Fact[] = [];
  /** The facts that hold at the start, in the file's order. */
  readonly initial: readonly Fact[];
  readonly player: Entity;
  readonly inventory: Entity;
  private readonly byId = new Map<string, Entity>();
  private readonly types = new Set<string>();
  private readonly byKey = new Map<string, Map<number | string, Fact>>();
  private readonly infos: Map<string, GameFile["infos"][number][1]>;

  constructor(
    file: GameFile,
    private readonly logic: Logic,
    readonly fileName: string,
  ) {
    this.infos = new Map(file.infos);
    this.player = this.entity("P", "P");
    this.inventory = this.entity("I", "I");
    this.initial = [...new Set(file.world.map((fact) => this.read(fact)))];
    // A type in capitals is a constant, which exists even if no fact mentions it yet.
    for (const { placeholders } of logic.rules) {
      for (const { type } of placeholders) {
        if (type !== type.toLowerCase() && type === type.toUpperCase()) this.entity(type, type);
      }
    }
  }

  find(id: string): Entity | undefined {
    return this.byId.get(id);
  }

  read(fact: FactJson): Fact {
    const args = fact.arguments.map(({ name, type }) => this.entity(name, type));
    return this.fact(predicateName(fact.name), args);
  }

  fact(name: string, args: readonly Entity[]): Fact {
    let table = this.byKey.get(name);
    if (!table) {
      table = new Map();
      this.byKey.set(name, table);
    }
    const key = keyOf(args);
    let fact = table.get(key);
    if (!fact) {
      fact = { index: this.facts.length, name, args };
      this.facts.push(fact);
      table.set(key, fact);
      if (args.length === 1) args[0]?.traits.set(name, fact);
    }
    return fact;
  }

  private entity(id: string, type: string): Entity {
    let entity = this.byId.get(id);
    if (!entity) {
      if (this.entities.length === LIMITS.items) throw pastLimit(this.fileName, LIMITS.items, "entities");
      if (this.types.add(type).size > LIMITS.types) throw pastLimit(this.fileName, LIMITS.types, "types");
      const info = this.infos.get(id);
      entity = {
        index: this.entities.length,
        id,
        type,
        kinds: this.logic.kindsOf(type),
        name: info?.name || id,
        desc: info?.desc ?? "",
        article: info?.indefinite || undefined,
        traits: new Map(),
      };
      this.entities.push(entity);
      this.byId.set(id, entity);
    }
    return entity;
  }
}

const SMALL = 1023;

/** Nearly all facts have up to three arguments among few entities, and those fit a small integer. */
function keyOf(args: readonly Entity[]): number | string {
  let key = 0;
  for (const { index } of args) {
    if (index >= SMALL || args.length > 3) return args.map((arg) => arg.index).join();
    key = key * (SMALL + 1) + index + 1;
  }
  return key;
}

/** A fact that says where something is: `at`, `in` or `on`. */
export interface Placement extends Fact {
  readonly args: readonly [thing: Entity, holder: Entity];
}

export function isPlacement(fact: Fact): fact is Placement {
  return fact.args.length === 2 && (fact.name === "at" || fact.name === "in" || fact.name === "on");
}
