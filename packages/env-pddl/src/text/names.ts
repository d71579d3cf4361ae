import type { Problem } from "../pddl/problem.js";

const ESCAPES = { _minus_: "-", _plus_: "+", _dot_: ".", _comma_: "," };

/**
 * What a player calls each object. `mug_bar_ANYTHING` is a mug, and ALFWorld numbers the mugs that occur in the
 * initial facts from the last identifier to the first. A basin is a part of a sink or bath, and has its identifier.
 */
export function nameObjects({ objects, init }: Problem): string[] {
  const occurs = new Set<number>();
  for (const fact of init) for (const object of fact.objects) occurs.add(object);
  const places = [...objects.keys()].reverse();
  const counts = new Map<string, number>();
  const names = objects.map(({ name }) => name);
  for (const place of [
    ...places.filter((each) => occurs.has(each)),
    ...places.filter((each) => !occurs.has(each)),
  ]) {
    const id = names[place] as string;
    const end = id.indexOf("_bar_");
    let kind = end < 0 ? id : id.slice(0, end);
    if (kind.includes("_"))
      for (const [word, sign] of Object.entries(ESCAPES)) kind = kind.replaceAll(word, sign);
    if (end >= 0) {
      if (id.includes("basin")) kind += "basin";
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    names[place] = end < 0 ? kind : `${kind} ${counts.get(kind)}`;
  }
  return names;
}
