import { readFileSync } from "node:fs";
import type { Atom, Rule } from "@explorer/core";
import { parseRules } from "@explorer/logic";
import { atomsIn } from "../act/demand.js";

export const signatureOf = ({ predicate, args }: Atom): string => `${predicate}/${args.length}`;

let rules: readonly Rule[] | undefined;

/** The definitions that a policy for text games may use without writing them, in clingo's syntax. */
export function preludeText(): string {
  return readFileSync(new URL("../../asp/prelude.lp", import.meta.url), "utf8");
}

export function preludeRules(): readonly Rule[] {
  rules ??= parseRules(preludeText(), "prelude.lp");
  return rules;
}

/** The prelude's rules that some signatures rest on. One that is `defined` elsewhere keeps that meaning. */
export function definitionsOf(signatures: Iterable<string>, defined: ReadonlySet<string>): Rule[] {
  const wanted = new Set(signatures);
  const free = preludeRules().filter(({ head }) => !defined.has(signatureOf(head)));
  for (const signature of wanted)
    for (const rule of free.filter(({ head }) => signatureOf(head) === signature))
      for (const one of atomsIn(rule)) wanted.add(signatureOf(one));
  return free.filter(({ head }) => wanted.has(signatureOf(head)));
}
