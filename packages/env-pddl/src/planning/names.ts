import { formatTerm, isIdentifier } from "@explorer/core";

/** PDDL's names in clingo's syntax, where a hyphen would be a minus. Different names stay different. */
export function identifiersFor(names: readonly string[], taken = new Set<string>()): Map<string, string> {
  const identifiers = new Map<string, string>();
  // A name that needs no change has the first claim to it.
  for (const name of names.toSorted(
    (one, other) => Number(isIdentifier(other)) - Number(isIdentifier(one)),
  )) {
    let identifier = name.replace(/\W/g, "_");
    while (!isIdentifier(identifier) || taken.has(identifier)) identifier = `is_${identifier}`;
    taken.add(identifier);
    identifiers.set(name, identifier);
  }
  return identifiers;
}

/** Objects as constants that a command's words can be matched to: `loc_1` for `loc-1`, or else the quoted name. */
export function constantsFor(names: readonly string[]): string[] {
  const symbols = names.map((name) => name.replaceAll("-", "_"));
  const uses = new Map<string, number>();
  for (const symbol of symbols) uses.set(symbol, (uses.get(symbol) ?? 0) + 1);
  return names.map((name, place) => {
    const symbol = symbols[place] as string;
    const isAmbiguous = symbol !== name && uses.get(symbol) !== 1;
    return isIdentifier(symbol) && !isAmbiguous ? symbol : formatTerm({ kind: "string", value: name });
  });
}
