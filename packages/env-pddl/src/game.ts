import { Operator, predicatesReadBy } from "./engine/operator.js";
import { type Next, Planner } from "./engine/query.js";
import type { Row } from "./engine/relation.js";
import { UNDONE, World } from "./engine/world.js";
import type { GameFile } from "./game-file.js";
import { LIMITS, pastLimit } from "./limits.js";
import { type Domain, readDomain } from "./pddl/domain.js";
import { atomsOf } from "./pddl/formula.js";
import { readProblem } from "./pddl/problem.js";
import { Grammar, type Wording } from "./text/grammar.js";
import { Narrator, type Scope } from "./text/narrator.js";
import type { Phrase, Placeholder } from "./text/phrase.js";

/** An action with its arguments. */
export interface Move {
  readonly verb: Verb;
  readonly objects: Row;
  readonly scope: Scope;
  readonly command: string;
}

/** Moves by their first argument, then by their second, and so on. */
interface Branch {
  next?: Map<number, Branch>;
  move?: Move;
}

interface Verb extends Wording {
  readonly operator: Operator;
  readonly placeholders: readonly Placeholder[];
  /** The places of the arguments that the command names. */
  readonly typed: readonly number[];
  /** Null if what is typed depends on the state, and so cannot be remembered. */
  known: Branch | null;
}

const INTRO: Phrase = [{ kind: "symbol", name: "intro" }];

// The games of a set share their domain, and reading it is a good part of loading one.
let lastDomain: { text: string; domain: Domain } | undefined;

/** A game's rules and words, and its present state. */
export class Game {
  readonly world: World;
  readonly isWon: Next;
  /** The predicates that some action changes. */
  readonly fluents: ReadonlySet<string>;
  readonly templates: readonly string[];
  private readonly narrator: Narrator;
  private readonly verbs: readonly Verb[];
  private remembered = 0;

  constructor(file: GameFile) {
    if (lastDomain?.text !== file.pddl_domain) {
      lastDomain = { text: file.pddl_domain, domain: readDomain(file.pddl_domain) };
    }
    const { domain } = lastDomain;
    const problem = readProblem(file.pddl_problem, domain);
    const grammar = new Grammar(file.grammar);
    const worded = domain.actions.map((action) => ({ action, ...grammar.wordingOf(action.name) }));
    const read = new Set([
      ...predicatesUnder(
        [INTRO, ...worded.flatMap(({ template, feedback }) => [template, feedback])],
        grammar,
      ),
      ...domain.actions.flatMap(predicatesReadBy),
      ...atomsOf(problem.goal).map(({ predicate }) => predicate),
    ]);
    const changed = domain.actions.flatMap(({ effects }) => effects.map(({ atom }) => atom.predicate));
    this.fluents = new Set(changed.flatMap((predicate) => [predicate, UNDONE + predicate]));
    this.world = new World(domain, problem);
    this.narrator = new Narrator(grammar, this.world);
    this.isWon = new Planner(this.world).test(problem.goal, []);
    this.verbs = worded.map(({ action, template, feedback }) => ({
      template,
      feedback,
      operator: new Operator(action, this.world, read),
      placeholders: action.parameters.map(({ name, type }) => ({ name: name.slice(1), type })),
      typed: action.parameters.flatMap(({ name }, place) =>
        outlineOf(template).includes(`{${name.slice(1)}}`) ? place : [],
      ),
      known: predicatesUnder([template], grammar).some((name) => this.fluents.has(name)) ? null : {},
    }));
    this.templates = Object.freeze([...new Set(worded.map(({ template }) => outlineOf(template)))].sort());
  }

  opening(): string {
    return this.narrator.say(INTRO, null);
  }

  /** What can be done now, by command. Of two moves that are typed alike, the first action's is kept. */
  moves(): Map<string, Move> {
    const moves = new Map<string, Move>();
    for (const verb of this.verbs) {
      verb.operator.forEachApplicable((values, slots) => {
        this.world.budget.spend(slots.length);
        const move = this.moveFor(verb, values, slots);
        if (!moves.has(move.command)) moves.set(move.command, move);
        if (moves.size > LIMITS.commands) throw pastLimit(LIMITS.commands, "admissible commands");
      });
    }
    return moves;
  }

  apply({ verb, objects }: Move): void {
    this.world.apply(verb.operator.changesFor(objects));
  }

  /** Applies the move, and gives the game's answer. */
  perform(move: Move): string {
    this.apply(move);
    return this.narrator.say(move.verb.feedback, move.scope);
  }

  private moveFor(verb: Verb, values: Row, slots: readonly number[]): Move {
    let branch: Branch = {};
    if (verb.known && this.remembered < LIMITS.facts) {
      branch = verb.known;
      for (const slot of slots) {
        const object = values[slot] as number;
        branch.next ??= new Map();
        let next = branch.next.get(object);
        if (!next) {
          next = {};
          branch.next.set(object, next);
          this.remembered++;
        }
        branch = next;
      }
    }
    if (!branch.move) {
      const objects = slots.map((slot) => values[slot] as number);
      const scope = verb.placeholders.reduce<Scope>(
        (outer, placeholder, place) => ({ placeholder, object: objects[place] as number, outer }),
        null,
      );
      branch.move = { verb, objects, scope, command: this.narrator.say(verb.template, scope).trim() };
    }
    return branch.move;
  }
}

function predicatesUnder(phrases: readonly Phrase[], grammar: Grammar): string[] {
  return grammar.conditionsUnder(phrases).flatMap((atoms) => atoms.map(({ predicate }) => predicate));
}

/** A template as a player could know it: `go to {r}`, without the condition that picks the name. */
function outlineOf(template: Phrase): string {
  const outline = (phrase: Phrase): string =>
    phrase
      .map((piece) => {
        if (typeof piece === "string") return piece;
        if (piece.kind === "each") return outline(piece.item);
        if (piece.kind === "first") return outline(piece.options[0] ?? []);
        return `{${piece.kind === "symbol" ? piece.name : piece.variable}}`;
      })
      .join("");
  return outline(template).trim();
}
