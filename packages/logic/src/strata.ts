import { type Atom, InputError, type Rule, signatureOf } from "@explorer/core";
import { locate } from "./lexer.js";
import { notNormal, type Statement } from "./parser.js";

/** Rules whose heads depend on each other. */
export interface Stratum {
  readonly rules: readonly Rule[];
  readonly recursive: boolean;
}

/** Directives that do not change what is true. */
export function isCosmetic({ text }: Statement): boolean {
  return /^#(show|defined|project)\b/.test(text);
}

interface Node {
  readonly rules: Rule[];
  readonly needs: Node[];
  next: number;
  visited: number;
  low: number;
  component: Node | null;
}

const REMEDY = "The native solver runs only stratified normal programs: use the solver clingo or auto.";

/** The rules in an order of evaluation, or the reason why there is none. */
export function stratify(statements: readonly Statement[], file: string): Stratum[] | InputError {
  const other = statements.find((statement) => statement.kind === "other" && !isCosmetic(statement));
  if (other) return notNormal(other, file, REMEDY);
  const written = statements.filter((statement) => statement.kind === "rule");
  const nodes = new Map<string, Node>();
  const nodeOf = (atom: Atom): Node => {
    const key = signatureOf(atom);
    const node = nodes.get(key) ?? { rules: [], needs: [], next: 0, visited: 0, low: 0, component: null };
    nodes.set(key, node);
    return node;
  };
  const negations: { statement: Statement; atom: Atom; from: Node; to: Node }[] = [];
  for (const statement of written) {
    const from = nodeOf(statement.rule.head);
    from.rules.push(statement.rule);
    for (const literal of statement.rule.body) {
      if (literal.kind !== "atom") continue;
      const to = nodeOf(literal.atom);
      from.needs.push(to);
      if (literal.negated) negations.push({ statement, atom: literal.atom, from, to });
    }
  }
  const components = findComponents(nodes.values());
  const loop = negations.find(({ from, to }) => from.component === to.component);
  if (loop) {
    const problem = `${signatureOf(loop.atom)} depends on its own negation.`;
    return new InputError(`${locate(file, loop.statement)}: ${problem}`, REMEDY);
  }
  return components
    .map((members) => ({
      rules: members.flatMap(({ rules }) => rules),
      recursive: members.some((node) => node.needs.some(({ component }) => component === node.component)),
    }))
    .filter(({ rules }) => rules.length > 0);
}

/** Tarjan's algorithm, with its own stack so that long chains fit. What is needed comes first. */
function findComponents(nodes: Iterable<Node>): Node[][] {
  const components: Node[][] = [];
  const open: Node[] = [];
  let clock = 0;
  for (const root of nodes) {
    const path = root.visited ? [] : [root];
    for (let node = path.at(-1); node; node = path.at(-1)) {
      if (!node.visited) {
        node.visited = node.low = ++clock;
        open.push(node);
      }
      const needed = node.needs[node.next];
      if (needed && !needed.visited) {
        path.push(needed);
      } else if (needed) {
        if (!needed.component) node.low = Math.min(node.low, needed.low);
        node.next++;
      } else {
        path.pop();
        if (node.low !== node.visited) continue;
        const members = open.splice(open.lastIndexOf(node));
        for (const member of members) member.component = node;
        components.push(members);
      }
    }
  }
  return components;
}
