import { checkGameFile } from "../game-file.js";
import { type Logic, type Rule, type RuleAtom, readLogic } from "../logic/logic.js";

interface Match {
  readonly rule: Rule;
  readonly ids: readonly string[];
}

/** TextWorld's semantics, plainly: every assignment of entities to placeholders is tried against a set of facts. */
export class ReferenceMatcher {
  private readonly logic: Logic;
  private readonly facts = new Set<string>();
  private readonly types = new Map([["I", "I"]]);
  private readonly names: Map<string, string | null | undefined>;

  constructor(json: object) {
    const file = checkGameFile({ ...json }, "reference");
    this.logic = readLogic(file.KB.logic, "reference");
    this.names = new Map(file.infos.map(([id, { name }]) => [id, name]));
    for (const fact of file.world) {
      this.facts.add([fact.name, ...fact.arguments.map(({ name }) => name)].join(" "));
      for (const { name, type } of fact.arguments) this.types.set(name, type);
    }
  }

  /** Each admissible command with its match of most preconditions. */
  admissible(): Map<string, Match> {
    const best = new Map<string, Match>();
    for (const rule of this.logic.rules) {
      for (const ids of this.assignments(rule, [])) {
        const name = (at: number) => this.names.get(ids[at] ?? "") || ids[at];
        const command = rule.command.map((part) => (typeof part === "string" ? part : name(part))).join("");
        if (rule.pre.length > (best.get(command)?.rule.pre.length ?? 0)) best.set(command, { rule, ids });
      }
    }
    return best;
  }

  apply({ rule, ids }: Match): void {
    for (const atom of rule.pre) if (!atom.kept) this.facts.delete(factOf(atom, ids));
    for (const atom of rule.post) this.facts.add(factOf(atom, ids));
  }

  private *assignments(rule: Rule, ids: readonly string[]): Generator<readonly string[]> {
    const bound = rule.pre.filter(({ args }) => args.every((at) => at < ids.length));
    if (!bound.every((atom) => this.facts.has(factOf(atom, ids)))) return;
    const next = rule.placeholders[ids.length];
    if (!next) {
      yield ids;
      return;
    }
    for (const [id, type] of this.types) {
      if (this.logic.kindsOf(type).has(next.type) && !ids.includes(id))
        yield* this.assignments(rule, [...ids, id]);
    }
  }
}

function factOf({ name, args }: RuleAtom, ids: readonly string[]): string {
  return [name, ...args.map((at) => ids[at])].join(" ");
}
