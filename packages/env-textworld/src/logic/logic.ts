import { InputError } from "@explorer/core";
import { LIMITS, pastLimit } from "../limits.js";
import {
  type CommandSyntax,
  type Pattern,
  type Placeholder,
  parseLogic,
  type RuleSyntax,
  type TypeBlock,
} from "./parse.js";

/** A predicate whose arguments are positions in its rule's `placeholders`. */
export interface RuleAtom {
  readonly name: string;
  readonly args: readonly number[];
  readonly kept: boolean;
}

/** A rule that the player can use: aliases expanded, repeated atoms merged. */
export interface Rule {
  readonly name: string;
  readonly event: string;
  readonly placeholders: readonly Placeholder[];
  readonly pre: readonly RuleAtom[];
  readonly post: readonly RuleAtom[];
  /** The command's template: text, and positions in `placeholders`. */
  readonly command: readonly (string | number)[];
}

export interface Logic {
  /** Sorted by name, so that play never depends on the order of the type blocks. */
  readonly rules: readonly Rule[];
  readonly templates: readonly string[];
  /** Commands that are declared for no rule. Inform follows them, but they are never admissible. */
  readonly spare: readonly CommandSyntax[];
  readonly informCode: readonly string[];
  /** A type and all its ancestors. */
  kindsOf(type: string): ReadonlySet<string>;
}

type Aliases = ReadonlyMap<string, TypeBlock["aliases"][number]>;

// By its first block, so that a logic is forgotten when the parser forgets that block.
const resolved = new WeakMap<TypeBlock, { blocks: readonly TypeBlock[]; logic: Logic }>();

/** Games whose texts hold the same type blocks, in whatever order, share one result. */
export function readLogic(text: string, file: string): Logic {
  const blocks = parseLogic(text, file).sort(inNameOrder);
  const [first] = blocks;
  const known = first && resolved.get(first);
  if (known?.blocks.length === blocks.length && known.blocks.every((block, at) => block === blocks[at])) {
    return known.logic;
  }
  const logic = resolveLogic(blocks, file);
  if (first) resolved.set(first, { blocks, logic });
  return logic;
}

function inNameOrder(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

function resolveLogic(blocks: readonly TypeBlock[], file: string): Logic {
  const types = byName(blocks, "type", file);
  if (new Set(blocks.flatMap(({ parents }) => parents)).size > LIMITS.types)
    throw pastLimit(file, LIMITS.types, "types");
  const written = blocks.flatMap((block) => block.rules);
  if (written.length > LIMITS.items) throw pastLimit(file, LIMITS.items, "rules");
  const named = byName(written, "rule", file);
  const commands = new Map(blocks.flatMap((block) => block.commands).map((each) => [each.rule, each]));
  const aliases = new Map(
    blocks.flatMap((block) => block.aliases).map((each) => [signature(each.head), each]),
  );

  const rules: Rule[] = [];
  let atoms = 0;
  for (const syntax of written.sort(inNameOrder)) {
    const command = commands.get(syntax.name);
    // Without a command there is no way to ask for a rule.
    if (!command) continue;
    const rule = resolveRule(syntax, command, aliases, file);
    atoms += rule.pre.length + rule.post.length;
    if (atoms > LIMITS.items) throw pastLimit(file, LIMITS.items, "conditions and effects in all rules");
    rules.push(rule);
  }

  const kinds = new Map<string, Set<string>>();
  return {
    rules,
    templates: [...new Set([...commands.values()].map((command) => command.template))],
    spare: [...commands.values()].filter(({ rule }) => !named.has(rule)),
    informCode: blocks.flatMap((block) => block.code),
    kindsOf(type) {
      let found = kinds.get(type);
      if (!found) {
        found = new Set([type]);
        for (const kind of found) for (const parent of types.get(kind)?.parents ?? []) found.add(parent);
        kinds.set(type, found);
      }
      return found;
    },
  };
}

function byName<T extends { name: string }>(items: readonly T[], what: string, file: string): Map<string, T> {
  const named = new Map<string, T>();
  for (const item of items) {
    if (named.has(item.name)) {
      throw new InputError(
        `The logic of the game ${file} defines the ${what} "${item.name}" twice.`,
        "Rename or remove one of them.",
      );
    }
    named.set(item.name, item);
  }
  return named;
}

function signature({ name, args }: Pattern): string {
  let text = name;
  for (const arg of args) text += ` ${arg.type}`;
  return text;
}

function resolveRule(syntax: RuleSyntax, command: CommandSyntax, aliases: Aliases, file: string): Rule {
  const placeholders: Placeholder[] = [];
  const position = (arg: Placeholder): number => {
    const known = placeholders.findIndex(({ name, type }) => name === arg.name && type === arg.type);
    if (known >= 0) return known;
    if (placeholders.length === LIMITS.ruleAtoms) {
      throw pastLimit(file, LIMITS.ruleAtoms, `placeholders in the rule "${syntax.name}"`);
    }
    return placeholders.push(arg) - 1;
  };

  let size = 0;
  const expand = (pattern: Pattern, depth: number, atoms: RuleAtom[]): void => {
    const alias = aliases.get(signature(pattern));
    if (alias) {
      if (depth === LIMITS.aliasDepth) {
        throw pastLimit(file, LIMITS.aliasDepth, `levels of aliases, at "${pattern.name}"`);
      }
      const actual = (arg: Placeholder) =>
        pattern.args[alias.head.args.findIndex(({ name }) => name === arg.name)] ?? arg;
      for (const { name, args } of alias.body) {
        expand({ name, args: args.map(actual), kept: pattern.kept }, depth + 1, atoms);
      }
      return;
    }
    if (++size > LIMITS.ruleAtoms) {
      throw pastLimit(file, LIMITS.ruleAtoms, `conditions and effects in the rule "${syntax.name}"`);
    }
    const atom = { name: pattern.name, args: pattern.args.map(position), kept: pattern.kept };
    const twin = atoms.findIndex(({ name, args }) => name === atom.name && args.join() === atom.args.join());
    if (twin < 0) atoms.push(atom);
    else if (atom.kept) atoms[twin] = atom;
  };
  const pre: RuleAtom[] = [];
  const post: RuleAtom[] = [];
  for (const pattern of syntax.pre) expand(pattern, 0, pre);
  for (const pattern of syntax.post) expand(pattern, 0, post);

  const parts = splitTemplate(command, placeholders, file);
  return { name: syntax.name, event: command.event, placeholders, pre, post, command: parts };
}

function splitTemplate(
  { rule, template }: CommandSyntax,
  placeholders: readonly Placeholder[],
  file: string,
): (string | number)[] {
  if (template.length > LIMITS.nameLength) {
    throw pastLimit(file, LIMITS.nameLength, `characters in the command of the rule "${rule}"`);
  }
  return template.split(/\{([^{}]*)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const position = placeholders.findIndex(({ name }) => name === part);
    if (position >= 0) return position;
    throw new InputError(
      `In the logic of the game ${file}, the command "${template}" names {${part}}, which the rule "${rule}" lacks.`,
      "Use one of the rule's own placeholders.",
    );
  });
}
