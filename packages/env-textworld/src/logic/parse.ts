import { InputError } from "@explorer/core";
import { LIMITS, pastLimit } from "../limits.js";

export interface Placeholder {
  readonly name: string;
  readonly type: string;
}

/** A predicate over placeholders. `kept` is the `$` of a precondition that the rule does not remove. */
export interface Pattern {
  readonly name: string;
  readonly args: readonly Placeholder[];
  readonly kept: boolean;
}

export interface RuleSyntax {
  readonly name: string;
  readonly pre: readonly Pattern[];
  readonly post: readonly Pattern[];
}

export interface CommandSyntax {
  readonly rule: string;
  readonly template: string;
  /** Inform's name for the action, such as `taking inventory`. */
  readonly event: string;
}

export interface TypeBlock {
  readonly name: string;
  readonly parents: string[];
  readonly aliases: { readonly head: Pattern; readonly body: readonly Pattern[] }[];
  readonly rules: RuleSyntax[];
  readonly commands: CommandSyntax[];
  /** Inform source. */
  readonly code: string[];
}

const NAME = /[\p{L}\p{N}_/-]+/uy;
const PLACEHOLDER = /[\p{L}\p{N}_']+/uy;
const PREDICATE = /!?[\p{L}\p{N}_/]+/uy;
const BLANK = /\s*/y;

// Games of one family hold the same type blocks in any order, so each block is remembered by its own text.
const REMEMBERED_BLOCKS = 128;
const REMEMBERED_LENGTH = 50_000;
const remembered: { text: string; block: TypeBlock }[] = [];

/** Parses TextWorld's logic language. Blocks are shared between calls and must not be changed. */
export function parseLogic(text: string, file: string): TypeBlock[] {
  if (text.length > LIMITS.logicLength) throw pastLimit(file, LIMITS.logicLength, "characters of logic");
  return new Parser(text, file).document();
}

class Parser {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {}

  document(): TypeBlock[] {
    const blocks: TypeBlock[] = [];
    while (this.skip() < this.text.length) {
      if (blocks.push(this.recall() ?? this.remember()) > LIMITS.types) {
        throw pastLimit(this.file, LIMITS.types, "types");
      }
    }
    return blocks;
  }

  private recall(): TypeBlock | undefined {
    const known = remembered.find(({ text }) => this.text.slice(this.at, this.at + text.length) === text);
    this.at += known?.text.length ?? 0;
    return known?.block;
  }

  private remember(): TypeBlock {
    const start = this.at;
    const block = this.typeBlock();
    if (this.text.length <= REMEMBERED_LENGTH) {
      if (remembered.length === REMEMBERED_BLOCKS) remembered.shift();
      remembered.push({ text: this.text.slice(start, this.at), block });
    }
    return block;
  }

  private typeBlock(): TypeBlock {
    this.keyword(["type"]);
    const name = this.word(NAME, "a type's name");
    const parents = this.accept(":") ? this.list(",", () => this.word(NAME, "a type's name")) : [];
    if (parents.length > LIMITS.arity) throw pastLimit(this.file, LIMITS.arity, "parents of a type");
    const block: TypeBlock = { name, parents, aliases: [], rules: [], commands: [], code: [] };
    this.braces(() => {
      const section = this.keyword(["predicates", "rules", "reverse_rules", "constraints", "inform7"]);
      if (section === "inform7") this.braces(() => this.informPart(block));
      else if (section === "predicates") this.statements(() => this.declaration(block));
      else if (section === "rules") this.statements(() => block.rules.push(this.rule()));
      else if (section === "constraints") this.statements(() => this.rule());
      else this.statements(() => [this.label(), this.word(PREDICATE, "a rule's name")]);
    });
    return block;
  }

  private declaration(block: TypeBlock): void {
    const head = this.pattern(false);
    if (this.accept("=")) block.aliases.push({ head, body: this.list("&", () => this.pattern(false)) });
  }

  private informPart(block: TypeBlock): void {
    const part = this.keyword(["type", "predicates", "commands", "code"]);
    if (part === "code") {
      block.code.push(this.value());
      this.expect(";");
    } else if (part === "commands") {
      this.statements(() =>
        block.commands.push({
          rule: this.word(PREDICATE, "a rule's name"),
          template: this.value(),
          event: this.value(),
        }),
      );
    } else if (part === "predicates") this.statements(() => [this.pattern(false), this.value()]);
    else this.statements(() => [this.keyword(["kind", "definition"]), this.value()]);
  }

  private rule(): RuleSyntax {
    const name = this.label();
    const pre = this.list("&", () => this.pattern(this.accept("$")));
    this.expect("->");
    return { name, pre, post: this.list("&", () => this.pattern(false)) };
  }

  private label(): string {
    const name = this.word(PREDICATE, "a rule's name");
    this.expect("::");
    return name;
  }

  private pattern(kept: boolean): Pattern {
    const name = predicateName(this.word(PREDICATE, "a predicate"));
    this.expect("(");
    if (this.accept(")")) return { name, args: [], kept };
    const args = this.list(",", () => this.placeholder());
    if (args.length > LIMITS.arity) throw pastLimit(this.file, LIMITS.arity, "arguments of a predicate");
    this.expect(")");
    return { name, args, kept };
  }

  private placeholder(): Placeholder {
    const name = this.word(PLACEHOLDER, "a placeholder");
    return { name, type: this.accept(":") ? this.word(NAME, "a type's name") : name.replaceAll("'", "") };
  }

  /** `:: "text"`. Strings have no escapes. */
  private value(): string {
    this.expect("::");
    const quote = this.text.startsWith('"""', this.skip()) ? '"""' : '"';
    if (!this.text.startsWith(quote, this.at)) this.fail("a string");
    const start = this.at + quote.length;
    const end = this.text.indexOf(quote, start);
    if (end < 0) this.fail("a string that is closed");
    this.at = end + quote.length;
    return this.text.slice(start, end);
  }

  private braces(item: () => unknown): void {
    this.expect("{");
    while (!this.accept("}")) {
      if (this.at === this.text.length) this.fail('"}"');
      item();
    }
  }

  private statements(statement: () => unknown): void {
    this.braces(() => {
      statement();
      this.expect(";");
    });
  }

  private list<T>(separator: string, item: () => T): T[] {
    const items = [item()];
    while (this.accept(separator)) items.push(item());
    return items;
  }

  private keyword<K extends string>(choices: readonly K[]): K {
    const start = this.skip();
    const expected = choices.map((choice) => `"${choice}"`).join(" or ");
    const word = this.word(NAME, expected) as K;
    if (choices.includes(word)) return word;
    this.at = start;
    return this.fail(expected);
  }

  private word(shape: RegExp, expected: string): string {
    const start = this.skip();
    shape.lastIndex = start;
    if (!shape.test(this.text)) this.fail(expected);
    this.at = shape.lastIndex;
    if (this.at - start > LIMITS.nameLength) {
      throw pastLimit(this.file, LIMITS.nameLength, "characters in a name");
    }
    return this.text.slice(start, this.at);
  }

  private accept(symbol: string): boolean {
    const found = this.text.startsWith(symbol, this.skip());
    if (found) this.at += symbol.length;
    return found;
  }

  private expect(symbol: string): void {
    if (!this.accept(symbol)) this.fail(`"${symbol}"`);
  }

  /** Moves past white space and comments. */
  private skip(): number {
    for (;;) {
      BLANK.lastIndex = this.at;
      BLANK.test(this.text);
      this.at = BLANK.lastIndex;
      if (this.text[this.at] !== "#") return this.at;
      const end = this.text.indexOf("\n", this.at);
      this.at = end < 0 ? this.text.length : end;
    }
  }

  private fail(expected: string): never {
    const lines = this.text.slice(0, this.at).split("\n");
    const column = (lines.at(-1)?.length ?? 0) + 1;
    const next = /^\S+/.exec(this.text.slice(this.at, this.at + 30));
    throw new InputError(
      `The logic of the game ${this.file} does not parse at line ${lines.length}, column ${column}: ` +
        `expected ${expected} but found ${next ? JSON.stringify(next[0]) : "the end"}.`,
      'Mend the text in "KB.logic" or generate the game again.',
    );
  }
}

/** In TextWorld `!p` is no negation, only another name for the predicate `not_p`. */
export function predicateName(written: string): string {
  return written.startsWith("!") ? `not_${written.slice(1)}` : written;
}
