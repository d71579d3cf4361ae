import type { Action, Mention, Percept, Text } from "@explorer/core";

/** Whether the answer to an action tells of other things, or gives a number. */
export function isNews(text: Text | null, action: Action, before: Percept, after: Percept): boolean {
  if (text === null) return false;
  const isOther = ({ referents }: Mention): boolean => referents.some((name) => !action.args.includes(name));
  const { clauses } = text;
  return (
    clauses.some(
      ({ groups, quantities }) =>
        quantities.length > 0 || groups.some((group) => group.some(isOther) || group.length > 1),
    ) ||
    clauses.filter(({ groups }) => groups.length > 1).length > 2 ||
    [...after.things.values()].some(({ name, named }) => named && !before.things.get(name)?.named)
  );
}
