// What is asked of a release when it is recorded, and of this checkout in the tests.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

/** A run or policy, and the games that it is evaluated on. */
export const PLAYS = [
  ["tidy.lp", "games/tidy-in"],
  ["tidy.lp", "games/tidy-out"],
  ["tidy-ig3.lp", "games/tidy-out"],
  ["relations.lp", "games/tidy-out"],
  ["cooking.lp", "games/cooking"],
  ["cooking.lp", "games/cooking-limited"],
  ["runs/finished", "games/small"],
  ["runs/neural", "games/small"],
];

/** Command lines whose JSON keeps its keys. */
export const JSON_COMMANDS = [
  "explorer train games/small --episodes 2 --max-steps 10 --out runs/new",
  "explorer eval runs/finished games/small",
  "explorer rules tidy.lp",
  "explorer explain runs/finished games/small/tidy-easy-train-seed1-0001.json --why-not look",
  "explorer learn animals.csv --target flies --positive yes",
  "explorer sense zorp --ontology taxonomy.csv",
  "explorer-bench run suite.json --saved-only --out bench",
];

/** Runs a command line of the checkout `root` in `cwd`, and gives its output. `line` is split at spaces. */
export async function run(root, cwd, line, ...more) {
  const [name, ...args] = line.split(" ");
  const bin = join(root, "apps", name === "explorer" ? "cli" : "bench", "bin", `${name}.js`);
  return (await promisify(execFile)(process.execPath, [bin, ...args, ...more], { cwd })).stdout;
}

/** Every path to a value, with its type, as in `.episodes[].score: number`. */
export function shapeOf(value, path = "") {
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  const inner = Object.entries(value).flatMap(([key, item]) =>
    shapeOf(item, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
  return [...new Set(inner)];
}

/** The flags in a help text. One that takes a value is followed by `<>`. */
export function flagsOf(help) {
  const lines = help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( [<[])?/gm);
  return Array.from(lines, ([, flag, value]) => (value ? `${flag} <>` : flag));
}
