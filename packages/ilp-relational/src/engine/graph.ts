/** All that one or more steps lead to from `start`. That includes `start` only if it lies on a cycle. */
export function reachable<Node>(start: Node, next: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(next(start));
  for (const node of reached) for (const other of next(node)) reached.add(other);
  return reached;
}

/** The nodes that `start` leads to and that lead back to it: none, unless it lies on a cycle. */
export function cycleOf<Node>(start: Node, next: (node: Node) => Iterable<Node>): Node[] {
  return [...reachable(start, next)].filter((node) => reachable(node, next).has(start));
}
