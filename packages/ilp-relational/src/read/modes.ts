import type { Mode } from "@explorer/core";
import { remember } from "../engine/database.js";
import { GROUND_TESTS, TERM_TESTS } from "../prolog/builtins.js";
import { refusal, type Statement } from "../prolog/parser.js";
import { argsOf, nameOf, signatureOf, spell, type Value } from "../prolog/values.js";
import type { DeclaredBias } from "./bias.js";

export const signatureOfMode = ({ predicate, arity }: Mode): string => `${predicate}/${arity}`;

/** The signature that a term like `parent/2` stands for. */
export const indicated = (indicator: Value): string =>
  argsOf(indicator)
    .map((part) => nameOf(part) || spell(part))
    .join("/");

/** Collects Aleph's directives into a bias. */
export class AlephBias {
  private readonly heads: Mode[] = [];
  private readonly body: Mode[] = [];
  private readonly determinations: string[][] = [];
  /** The types of which a mode lets `=` name any value. */
  private readonly constants: string[] = [];
  /** The constants that modes spell out. Each has a type of its own, unless it stands beside `=`. */
  private readonly values = new Map<string, Value[]>();
  private readonly equated = new Map<string, Value[]>();
  private readonly ignored = new Set<string>();
  private readonly unusable: { signature: string; isHead: boolean; statement: Statement }[] = [];
  private readonly ordered: string[] = [];
  private inequality = false;
  private maxBody: number | undefined;

  get isEmpty(): boolean {
    return [this.heads, this.body, this.determinations, this.unusable].every(({ length }) => length === 0);
  }

  /** Whether the directive is one of Aleph's. */
  obey(directive: Value, statement: Statement): boolean {
    const signature = signatureOf(directive);
    const [one, other] = argsOf(directive) as [Value, Value];
    if (/^mode[hb]?\/2$/.test(signature)) {
      const literal = /^(not ?|\\\+)\/1$/.test(signatureOf(other)) ? (argsOf(other)[0] as Value) : other;
      const [mode, own] = [modeOf(literal), signatureOf(literal)];
      if (!nameOf(literal) || argsOf(literal).some(takesApart)) {
        this.unusable.push({ signature: own, isHead: signature === "modeh/2", statement });
        return true;
      }
      const given = argsOf(literal).filter((arg) => !isMarked(arg));
      if (signature !== "modeb/2") this.heads.push(mode);
      for (const value of given) this.values.set(typeOf(value), [value]);
      // The search has comparisons of its own.
      if (/^(=|==|=:=)\/2$/.test(own)) this.equate(mode, given);
      else if (/^(=?<|>=?)\/2$/.test(own)) this.ordered.push(...(mode.types ?? []));
      else if (/^(\\==?|=\\=|dif)\/2$/.test(own)) this.inequality = true;
      else if (signature !== "modeh/2" && !(own in GROUND_TESTS || own in TERM_TESTS)) this.body.push(mode);
    } else if (signature === "determination/2") {
      this.determinations.push([one, other].map(indicated));
    } else if (/^(aleph_)?set\/2$/.test(signature)) {
      if (nameOf(one) === "clauselength" && other.kind === "integer" && other.value > 1)
        this.maxBody = other.value - 1;
      else this.ignored.add(spell(one));
    } else if (
      /^(noset|commutative|symmetric|lazy_evaluate|positive_only|model|abducible)\/1$/.test(signature)
    ) {
      this.ignored.add(nameOf(directive));
    } else {
      return /^aleph(_read_all)?\/0$/.test(signature);
    }
    return true;
  }

  private equate({ types = [], constants = [] }: Mode, given: readonly Value[]): void {
    for (const type of constants.length > 0 ? types.filter((_, place) => !constants.includes(place)) : []) {
      if (given.length > 0) remember(this.equated, type, () => []).push(...given);
      else this.constants.push(type);
    }
  }

  /** `defined` tells whether the program has clauses for a predicate. */
  biasFor(goal: string, file: string, defined: (signature: string) => boolean): DeclaredBias {
    const allowed = this.determinations.filter(([head]) => head === goal).map(([, signature]) => signature);
    const needed = this.unusable.find(
      ({ signature, isHead }) =>
        signature === goal || (!isHead && (allowed.length === 0 || allowed.includes(signature))),
    );
    if (needed) {
      throw refusal(
        needed.statement,
        "an argument is not +type, -type, #type or a constant",
        "Remove the mode, or define a predicate that takes the term apart.",
      );
    }
    const modes = new Map(this.body.map((mode) => [JSON.stringify(mode), mode]));
    const body = [...modes.values()].filter(
      (mode) => allowed.length === 0 || allowed.includes(signatureOfMode(mode)),
    );
    const ignored = [
      ...this.ignored,
      ...["false/0", "aleph_false/0", "prune/1", "refine/2", "cost/3"].filter(defined),
    ];
    const warnings =
      ignored.length > 0 ? [`${file}: ignored what only steers Aleph's search: ${ignored.join(", ")}.`] : [];
    const unlisted = [...new Set(this.body.map(signatureOfMode))].filter(
      (own) => own !== goal && !body.some((mode) => signatureOfMode(mode) === own),
    );
    if (unlisted.length > 0)
      warnings.push(`${file}: no determination lets a rule test ${unlisted.join(", ")}.`);
    const heads = this.heads.filter((mode) => signatureOfMode(mode) === goal || !this.body.includes(mode));
    return {
      // A task has one head, which stands for all of its modes, so it may have any constant that an example has.
      heads: heads.map((mode) => ({ ...mode, types: mode.types?.map((type) => type.replace(/^=/, "#")) })),
      values: new Map([
        ...this.values,
        ...[...this.equated].filter(([type]) => !this.constants.includes(type)),
      ]),
      bias: {
        body: this.body.length > 0 ? body : undefined,
        recursion: body.some((mode) => signatureOfMode(mode) === goal),
        constants: this.body.length > 0 ? [...this.constants, ...this.equated.keys()] : undefined,
        ordered: this.ordered,
        inequality: this.inequality,
        maxBody: this.maxBody,
      },
      warnings,
    };
  }
}

const isMarked = (arg: Value): boolean => /^[-+#]\/1$/.test(signatureOf(arg));
const typeOf = (arg: Value): string => (isMarked(arg) ? spell(argsOf(arg)[0] as Value) : `=${spell(arg)}`);

const takesApart = (arg: Value): boolean =>
  !isMarked(arg) && (arg.kind === "function" || arg.kind === "variable");

function modeOf(literal: Value): Mode {
  const args = argsOf(literal);
  const marks = args.map((arg) => (isMarked(arg) ? nameOf(arg) : "#"));
  const places = (mark: string): number[] => marks.flatMap((own, place) => (own === mark ? [place] : []));
  return {
    predicate: nameOf(literal),
    arity: args.length,
    types: args.map(typeOf),
    inputs: places("+"),
    constants: places("#"),
  };
}
