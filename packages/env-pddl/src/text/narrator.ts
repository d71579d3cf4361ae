import type { Row } from "../engine/relation.js";
import type { World } from "../engine/world.js";
import { fault } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";
import type { Typed } from "../pddl/formula.js";
import type { Grammar } from "./grammar.js";
import { nameObjects } from "./names.js";
import type { Attribute, Condition, Phrase, Piece, Placeholder } from "./phrase.js";

/** The variables that have a value, the latest first. */
export type Scope = {
  readonly placeholder: Placeholder;
  readonly object: number;
  readonly outer: Scope;
} | null;

/** Writes a grammar's phrases as they read in the world's present state. */
export class Narrator {
  private readonly names: readonly string[];

  constructor(
    private readonly grammar: Grammar,
    private readonly world: World,
  ) {
    this.names = nameObjects(world.problem);
  }

  say(phrase: Phrase, scope: Scope, depth = 0): string {
    this.world.budget.spend(phrase.length + 1);
    let text = "";
    for (const piece of phrase)
      text = limited(text + (typeof piece === "string" ? piece : this.write(piece, scope, depth)));
    return text;
  }

  private write(piece: Exclude<Piece, string>, scope: Scope, depth: number): string {
    switch (piece.kind) {
      case "symbol":
        return this.expand(piece.name, scope, depth);
      case "attribute":
        return this.attribute(piece.variable, piece.attribute, scope);
      case "first":
        return piece.options.reduce((text, option) => text || this.say(option, scope, depth), "");
      case "each": {
        const scopes: Scope[] = [];
        this.match(piece.condition, 0, scope, (inner) => scopes.push(inner) < 0);
        if (piece.listed && scopes.length === 0) return this.expand("list_empty", scope, depth);
        let text = "";
        scopes.forEach((inner, place) => {
          const separator = place < scopes.length - 1 ? "list_separator" : "list_last_separator";
          if (piece.listed && place > 0) text += this.expand(separator, scope, depth);
          text = limited(text + this.say(piece.item, inner, depth));
        });
        return text;
      }
    }
  }

  /** The first rule that applies is used. Its condition binds nothing in its phrase. */
  private expand(symbol: string, scope: Scope, depth: number): string {
    if (depth >= LIMITS.depth) throw pastLimit(LIMITS.depth, `symbols inside symbols, at #${symbol}#`);
    for (const { condition, phrase } of this.grammar.rulesOf(symbol)) {
      if (this.match(condition, 0, scope, stop)) return this.say(phrase, scope, depth + 1);
    }
    throw fault(`no rule for #${symbol}# applies`, "End its rules with one that has no condition.");
  }

  private attribute(variable: string, attribute: Attribute, scope: Scope): string {
    let entry = scope;
    while (entry && entry.placeholder.name !== variable) entry = entry.outer;
    if (!entry) throw fault(`the grammar uses the variable "${variable}" where it has no value`);
    const object = this.world.problem.objects[entry.object] as Typed;
    switch (attribute) {
      case "name":
        return this.names[entry.object] as string;
      case "id":
        return object.name;
      case "type":
        return object.type;
      default:
        return attribute === "definite" ? "the" : "a";
    }
  }

  /** Visits the matches of the atoms from `at` on, in the order of the facts, until `visit` says `true`. */
  private match(condition: Condition, at: number, scope: Scope, visit: (scope: Scope) => boolean): boolean {
    const atom = condition[at];
    if (!atom) return visit(scope);
    const { predicate, placeholders } = atom;
    const relation = this.world.relation(predicate);
    if (relation.arity !== placeholders.length) return false;
    let rows: readonly Row[] = relation.rows;
    for (let argument = 0; argument < placeholders.length; argument++) {
      const object = objectFor(placeholders[argument] as Placeholder, scope);
      if (object < 0) continue;
      const fewer = relation.rowsWith(argument, object);
      if (fewer.length < rows.length) rows = fewer;
    }
    this.world.budget.spend(rows.length + 1);
    for (const row of rows) {
      const inner = this.bind(placeholders, row, scope);
      if (inner !== undefined && this.match(condition, at + 1, inner, visit)) return true;
    }
    return false;
  }

  /** As in TextWorld, two variables never have the same value. */
  private bind(placeholders: readonly Placeholder[], row: Row, outer: Scope): Scope | undefined {
    let scope = outer;
    for (let argument = 0; argument < row.length; argument++) {
      const placeholder = placeholders[argument] as Placeholder;
      const object = row[argument] as number;
      const known = objectFor(placeholder, scope);
      if (known === object) continue;
      if (known >= 0 || this.world.membersOf(placeholder.type).mask[object] === 0) return undefined;
      for (let entry = scope; entry; entry = entry.outer) if (entry.object === object) return undefined;
      scope = { placeholder, object, outer: scope };
    }
    return scope;
  }
}

function stop(): boolean {
  return true;
}

function limited(text: string): string {
  if (text.length > LIMITS.text) throw pastLimit(LIMITS.text, "characters in one text");
  return text;
}

/** -1 if it has none. */
function objectFor({ name, type }: Placeholder, scope: Scope): number {
  for (let entry = scope; entry; entry = entry.outer) {
    if (entry.placeholder.name === name && entry.placeholder.type === type) return entry.object;
  }
  return -1;
}
