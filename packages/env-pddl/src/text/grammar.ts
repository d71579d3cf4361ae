import { messageOf, parseInput } from "@explorer/core";
import { z } from "zod";
import { excerpt, fault } from "../faults.js";
import { type Condition, type Phrase, readCondition, readPhrase } from "./phrase.js";

export interface Rule {
  readonly condition: Condition;
  readonly phrase: Phrase;
}

/** How an action is typed, and what it answers. */
export interface Wording {
  readonly template: Phrase;
  readonly feedback: Phrase;
}

const TOKEN = /"""[\s\S]*?"""|"[^"]*"|#.*|::|[\w/-]+|\S/g;
const blockSchema = z.record(
  z.string(),
  z.array(z.object({ rhs: z.string(), condition: z.string().optional() })),
);

/** A game's text: TextWorld's `.twl2` format. Rules are read when first needed, as many are never used. */
export class Grammar {
  private readonly written = new Map<string, z.infer<typeof blockSchema>[string]>();
  private readonly rules = new Map<string, readonly Rule[]>();
  private readonly actions = new Map<string, Map<string, string>>();

  constructor(text: string) {
    const tokens = (text.match(TOKEN) ?? []).filter((token) => !token.startsWith("#")).reverse();
    const take = (wanted: RegExp, what: string): string => {
      const token = tokens.pop();
      if (token !== undefined && wanted.test(token)) return token;
      throw fault(
        `the grammar has ${token === undefined ? "ended" : `"${excerpt(token)}"`} where ${what} belongs`,
      );
    };
    const field = (name: string): string => {
      take(/^::$/, `"::" after ${name}`);
      const block = name === "grammar" || name === "pddl";
      const value = block
        ? take(/^"""./s, 'a text in """').slice(3, -3)
        : take(/^"[^"]*"$/, "a quoted text").slice(1, -1);
      take(/^;$/, '";"');
      if (name === "grammar") this.addBlock(value);
      return value;
    };

    while (tokens.length > 0) {
      if (take(/^(?:action|grammar)$/, '"action" or "grammar"') === "grammar") {
        field("grammar");
        continue;
      }
      const fields = new Map<string, string>();
      this.actions.set(take(/^[\w/-]+$/, "an action's name").toLowerCase(), fields);
      take(/^\{$/, '"{"');
      for (;;) {
        const name = take(
          /^(?:template|feedback|grammar|pddl|\})$/,
          '"template", "feedback", "grammar" or "}"',
        );
        if (name === "}") break;
        fields.set(name, field(name));
      }
    }
  }

  wordingOf(action: string): Wording {
    const read = (name: string): Phrase => {
      const text = this.actions.get(action)?.get(name);
      if (text === undefined) throw fault(`the grammar has no ${name} for the action ${action}`);
      return readPhrase(text);
    };
    return { template: read("template"), feedback: read("feedback") };
  }

  rulesOf(symbol: string): readonly Rule[] {
    let rules = this.rules.get(symbol);
    if (!rules) {
      const written = this.written.get(symbol);
      if (!written?.length) throw fault(`the grammar has no rule for #${symbol}#`);
      rules = written.map(({ rhs, condition = "" }) => ({
        condition: readCondition(condition),
        phrase: readPhrase(rhs),
      }));
      this.rules.set(symbol, rules);
    }
    return rules;
  }

  /** Every condition on which the phrases can depend. Getting them checks each rule that they can reach. */
  conditionsUnder(phrases: readonly Phrase[]): Condition[] {
    const conditions: Condition[] = [];
    const reached = new Set(phrases);
    for (const phrase of reached) {
      for (const piece of phrase) {
        if (typeof piece === "string") continue;
        if (piece.kind === "each") {
          conditions.push(piece.condition);
          reached.add(piece.item);
        }
        if (piece.kind !== "symbol") continue;
        for (const rule of this.rulesOf(piece.name)) {
          if (!reached.has(rule.phrase)) conditions.push(rule.condition);
          reached.add(rule.phrase);
        }
      }
    }
    return conditions;
  }

  private addBlock(text: string): void {
    let json: unknown;
    try {
      json = JSON.parse(text.replace(/^[ \t]*#.*/gm, ""));
    } catch (error) {
      throw fault(`the grammar's rules "${excerpt(text)}" are not valid JSON (${excerpt(messageOf(error))})`);
    }
    const block = parseInput(
      blockSchema,
      json,
      "a block of the grammar",
      'Give each symbol a list of rules with "rhs".',
    );
    for (const [symbol, rules] of Object.entries(block)) this.written.set(symbol, rules);
  }
}
