import type { Entity, World } from "../engine/world.js";
import { LIMITS, pastLimit } from "../limits.js";
import { informQuotes } from "./english.js";

/** What prose can ask about the state of play. */
export interface View {
  is(entity: Entity, state: string): boolean;
  countIn(holder: Entity): number;
  listOf(holder: Entity): string;
  nameOf(entity: Entity): string;
}

/** With no `state`, the test is whether the entity holds anything. */
interface Test {
  readonly entity: Entity;
  readonly state: string | undefined;
  readonly expected: boolean;
}

/** One instruction. Conditionals are jumps, so they nest to any depth without recursion. */
interface Piece {
  readonly kind: "text" | "name" | "list" | "is-are" | "unless" | "jump";
  readonly text: string;
  readonly entity: Entity;
  /** Undefined for a condition that is not understood, which never holds. */
  readonly tests: readonly Test[] | undefined;
  target: number;
}

/** A `desc`, compiled. */
export interface Prose {
  readonly pieces: readonly Piece[];
  /** Rooms drop the spaces that begin a line. */
  readonly unindent: boolean;
  /** The entities whose state or contents it shows. */
  readonly shows: ReadonlySet<Entity>;
  readonly file: string;
}

const CHARACTERS = new Map([
  ["line break", "\n"],
  ["paragraph break", "\n\n"],
  ["bracket", "["],
  ["close bracket", "]"],
  ["apostrophe", "'"],
  ["'", "'"],
  ["quotation mark", '"'],
]);

/** Compiles Inform's substitutions in an entity's `desc`. Brackets that are none of them stay text. */
export function compileProse(self: Entity, world: World): Prose {
  const unindent = self.kinds.has("r");
  const pieces: Piece[] = [];
  const shows = new Set<Entity>();
  const open: { branch: Piece | undefined; exits: Piece[] }[] = [];
  const add = (kind: Piece["kind"], text = "", entity = self, tests?: Test[]): Piece => {
    const piece = { kind, text, entity, tests, target: Number.POSITIVE_INFINITY };
    pieces.push(piece);
    return piece;
  };
  const branchOn = (condition: string): Piece => {
    const tests = condition.split(" and ").map((clause) => parseTest(clause, self, world));
    const understood = tests.filter((test) => test !== undefined);
    for (const { entity } of understood) shows.add(entity);
    return add("unless", "", self, understood.length === tests.length ? understood : undefined);
  };

  for (const [index, part] of self.desc.split(/\[([^[\]]*)\]/).entries()) {
    if (index % 2 === 0) {
      if (part) add("text", informQuotes(unindent ? part.replace(/\n +/g, "\n") : part));
      continue;
    }
    const block = open.at(-1);
    const alternative = /^(?:else|otherwise)(?: if (.+))?$/.exec(part);
    const [, verb, holder = ""] = /^(is-are )?a list of things [io]n (?:the )?(.+)$/.exec(part) ?? [];
    const listed = world.find(holder);
    if (part.startsWith("if ")) open.push({ branch: branchOn(part.slice(3)), exits: [] });
    else if (block && alternative) {
      block.exits.push(add("jump"));
      if (block.branch) block.branch.target = pieces.length;
      block.branch = alternative[1] ? branchOn(alternative[1]) : undefined;
    } else if (block && part === "end if") {
      for (const piece of [block.branch, ...block.exits]) if (piece) piece.target = pieces.length;
      open.pop();
    } else if (listed) {
      if (verb) add("is-are", "", listed);
      shows.add(add("list", "", listed).entity);
    } else if (part === "noun") add("name");
    else add("text", CHARACTERS.get(part) ?? `[${part}]`);
  }
  return { pieces, unindent, shows, file: world.fileName };
}

function parseTest(clause: string, self: Entity, world: World): Test | undefined {
  const [, amount, holder] = /^there is (something|nothing) [io]n (?:the )?(\S+)$/.exec(clause) ?? [];
  const [, container, content] = /^(?:the )?(\S+) contains (something|nothing)$/.exec(clause) ?? [];
  const [, subject, negated, state] = /^(?:(?:the )?(\S+) is )?(not )?(\S+)$/.exec(clause) ?? [];
  const id = holder ?? container ?? subject;
  const entity = id === undefined || id === "noun" ? self : world.find(id);
  if (!entity || !(amount ?? content ?? state)) return undefined;
  if (state === undefined) return { entity, state, expected: (amount ?? content) === "something" };
  // Whatever is not open is closed, be it locked or without any such fact.
  if (state === "closed") return { entity, state: "open", expected: Boolean(negated) };
  if (state === "unlocked") return { entity, state: "locked", expected: Boolean(negated) };
  return { entity, state, expected: !negated };
}

export function render({ pieces, unindent, file }: Prose, view: View): string {
  let result = "";
  let startsLine = false;
  for (let at = 0; at < pieces.length; ) {
    const piece = pieces[at++] as Piece;
    if (piece.kind === "text") {
      const text: string = startsLine ? piece.text.replace(/^ +/, "") : piece.text;
      if (text) startsLine = unindent && text.charCodeAt(text.length - 1) === 10;
      result += text;
    } else if (piece.kind === "name" || piece.kind === "list") {
      result += piece.kind === "name" ? view.nameOf(piece.entity) : view.listOf(piece.entity);
      startsLine = false;
      if (result.length > LIMITS.proseLength)
        throw pastLimit(file, LIMITS.proseLength, "characters in one text");
    } else if (piece.kind === "is-are") {
      // Inform says "are nothing".
      result += view.countIn(piece.entity) === 1 ? "is " : "are ";
    } else if (!piece.tests || !passes(piece.tests, view)) at = piece.target;
  }
  return result;
}

function passes(tests: readonly Test[], view: View): boolean {
  for (const { entity, state, expected } of tests) {
    if ((state === undefined ? view.countIn(entity) > 0 : view.is(entity, state)) !== expected) return false;
  }
  return true;
}
