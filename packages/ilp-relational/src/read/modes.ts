import type { Mode } from "@explorer/core";
import { GROUND_TESTS, TERM_TESTS } from "../prolog/builtins.js";
import { refusal, type Statement } from "../prolog/parser.js";
import { argsOf, nameOf, signatureOf, spell, type Value } from "../prolog/values.js";
import type { DeclaredBias } from "./bias.js";

export const signatureOfMode = ({ predicate, arity }: Mode): string => `${predicate}/${arity}`;

/** Collects Aleph's directives into a bias. */
export class AlephBias {
  private readonly heads: Mode[] = [];
  private readonly body: Mode[] = [];
  private readonly determinations: string[][] = [];
  private readonly constants: string[] = [];
  private readonly ignored = new Set<string>();
  private inequality = false;
  private maxBody: number | undefined;

  get isEmpty(): boolean {
    return this.heads.length + this.body.length + this.determinations.length === 0;
  }

  /** Whether the directive is one of Aleph's. */
  obey(directive: Value, statement: Statement): boolean {
    const signature = signatureOf(directive);
    const [one, other] = argsOf(directive) as [Value, Value];
    if (/^mode[hb]?\/2$/.test(signature)) {
      const literal = /^(not ?|\\\+)\/1$/.test(signatureOf(other)) ? (argsOf(other)[0] as Value) : other;
      const [mode, own] = [modeOf(literal, statement), signatureOf(literal)];
      if (signature !== "modeb/2") this.heads.push(mode);
      // The search has comparisons of its own.
      if (/^(=|==|=:=)\/2$/.test(own))
        this.constants.push(...(mode.constants?.length ? (mode.types ?? []) : []));
      else if (/^(\\==?|=\\=|dif)\/2$/.test(own)) this.inequality = true;
      else if (signature !== "modeh/2" && !(own in GROUND_TESTS || own in TERM_TESTS)) this.body.push(mode);
    } else if (signature === "determination/2") {
      this.determinations.push(
        [one, other].map((value) =>
          argsOf(value)
            .map((part) => nameOf(part) || spell(part))
            .join("/"),
        ),
      );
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

  /** `defined` tells whether the program has clauses for a predicate. */
  biasFor(goal: string, file: string, defined: (signature: string) => boolean): DeclaredBias {
    const allowed = this.determinations.filter(([head]) => head === goal).map(([, signature]) => signature);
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
    return {
      heads: this.heads.filter((mode) => signatureOfMode(mode) === goal || !this.body.includes(mode)),
      bias: {
        body: this.body.length > 0 ? body : undefined,
        recursion: body.some((mode) => signatureOfMode(mode) === goal),
        constants: this.body.length > 0 ? this.constants : undefined,
        inequality: this.inequality,
        maxBody: this.maxBody,
      },
      warnings,
    };
  }
}

function modeOf(literal: Value, statement: Statement): Mode {
  const args = argsOf(literal);
  const marks = args.map((arg) =>
    /^[-+#]\/1$/.test(signatureOf(arg))
      ? nameOf(arg)
      : arg.kind === "function" || arg.kind === "variable"
        ? ""
        : "#",
  );
  if (marks.includes("") || !nameOf(literal)) {
    throw refusal(
      statement,
      "an argument is not +type, -type, #type or a constant",
      "Remove the mode, or define a predicate that takes the term apart.",
    );
  }
  const places = (mark: string): number[] => marks.flatMap((own, place) => (own === mark ? [place] : []));
  const types = args.map((arg) => spell(argsOf(arg)[0] ?? arg));
  return {
    predicate: nameOf(literal),
    arity: args.length,
    types,
    inputs: places("+"),
    constants: places("#"),
  };
}
