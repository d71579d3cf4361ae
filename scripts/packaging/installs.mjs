// What a user does, each in an empty folder outside the checkout.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { run } from "./run.mjs";
import { isOurs, root } from "./workspace.mjs";

const BIRDS = `legs,feathers,bird\n${"2,yes,yes\n2,no,no\n4,no,no\n".repeat(5)}`;
const BIRD_RULE = /^bird\(X, yes\) :- feathers\(X, yes\)\./m;
const DEMO = / :- .*with the rules/s;
const HEAVY = ["bullmq", "ioredis", "vega", "hono", "natural", "onnxruntime-web", "@jax-js"];
const MAX_CLI_MEGABYTES = 35;

/** Installs with npm on a machine that lacks pnpm and the checkout's tools. Returns a way to run programs there. */
async function install(scratch, specifiers) {
  const [cwd, shadow] = [join(scratch, "project"), join(scratch, "shadow")];
  for (const folder of [cwd, shadow]) mkdirSync(folder);
  writeFileSync(join(shadow, "pnpm"), "#!/bin/sh\necho 'pnpm: not found' >&2\nexit 127\n", { mode: 0o755 });
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(root));
  const env = {
    ...process.env,
    NODE_PATH: "",
    PATH: [shadow, join(cwd, "node_modules", ".bin"), ...path].join(delimiter),
  };
  const inProject = (program, ...args) => run(program, args, { cwd, env });

  // Without it, npm would install in the nearest folder above that has one.
  writeFileSync(join(cwd, "package.json"), "{}\n");
  await inProject("npm", "install", "--no-audit", "--no-fund", ...specifiers);
  return { cwd, env, inProject };
}

async function useCommands({ cwd, env, inProject }) {
  const bin = (name) => join(cwd, "node_modules", ".bin", name);
  assert.match(await inProject(bin("explorer"), "demo", "--episodes", "3"), DEMO);

  // These two read the files that no compiler knows of: clingo and its program, and the report's assets.
  writeFileSync(join(cwd, "birds.csv"), BIRDS);
  const learn = "learn birds.csv --target bird --positive yes --ilp asp";
  assert.match(await inProject(bin("explorer"), ...learn.split(" ")), BIRD_RULE);
  const bench = "run --agents default --levels easy --seeds 1 --episodes 3 --workers 1 --out results";
  await inProject(bin("explorer-bench"), ...bench.split(" "));
  assert.ok(existsSync(join(cwd, "results", "report.html")), "explorer-bench wrote no report.html.");

  const studio = spawn(bin("explorer"), ["studio", "--port", "0"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const { value: url } = await createInterface(studio.stdout)[Symbol.asyncIterator]().next();
    assert.ok(
      url && (await fetch(`${url}studio.mjs`, { method: "HEAD" })).ok,
      "explorer studio serves no page.",
    );
  } finally {
    studio.kill();
  }
}

export async function fromTarballs(scratch, packages) {
  const tarballs = packages.map(({ tarball }) => tarball);
  const project = await install(scratch, tarballs);
  await useCommands(project);

  // The declarations must compile for a user who has only Node's types besides.
  const entries = packages.flatMap(({ manifest }) =>
    Object.entries(manifest.exports)
      .filter(([, target]) => target.types)
      .map(([path]) => manifest.name + path.slice(1)),
  );
  const imports = entries.map((entry, place) => `export * as entry${place} from "${entry}";\n`).join("");
  for (const file of ["all.mts", "imports.mjs"]) writeFileSync(join(project.cwd, file), imports);
  await project.inProject("node", "imports.mjs");
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const flags = "--noEmit --strict --module nodenext --types node --typeRoots".split(" ");
  await project.inProject("node", tsc, ...flags, join(root, "node_modules", "@types"), "all.mts");

  // The package `node` brings that release's binary, which the commands then find first on the PATH.
  await project.inProject("npm", "install", "--no-audit", "--no-fund", "node@24");
  const version = (await project.inProject("node", "--version")).trim();
  assert.match(version, /^v24\./);
  rmSync(join(project.cwd, "results"), { recursive: true });
  await useCommands(project);
  await project.inProject("node", "imports.mjs");
  return `Node ${process.version} and ${version}`;
}

/** Installs the committed HEAD, not the working tree. */
export async function fromGit(scratch) {
  await useCommands(await install(scratch, [`git+${pathToFileURL(root.slice(0, -1))}`]));
}

/** Installs one package, with only those of ours that it declares. */
async function installAlone(scratch, packages, wanted) {
  const needed = new Set([wanted]);
  const find = (name) => packages.find(({ manifest }) => manifest.name === name);
  for (const name of needed) {
    for (const next of Object.keys(find(name).manifest.dependencies ?? {}).filter(isOurs)) needed.add(next);
  }
  const tarballs = [...needed].map((name) => find(name).tarball);
  const project = await install(scratch, tarballs);
  assert.equal(readdirSync(join(project.cwd, "node_modules", "@explorer")).length, needed.size);
  return project;
}

export async function cliAlone(scratch, packages) {
  const { cwd, inProject } = await installAlone(scratch, packages, "@explorer/cli");
  const modules = join(cwd, "node_modules");
  const explorer = (line) => inProject(join(modules, ".bin", "explorer"), ...line.split(" "));
  assert.deepEqual(
    HEAVY.filter((name) => existsSync(join(modules, name))),
    [],
  );
  assert.match(await explorer("demo"), DEMO);
  await assert.rejects(explorer("studio"), /npm install @explorer\/studio/);
  await assert.rejects(explorer("check --explorer lstm-a2c"), /npm install @explorer\/neural/);
  const files = readdirSync(modules, { recursive: true }).map((name) => lstatSync(join(modules, name)));
  const megabytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
  const size = `${megabytes.toFixed(1)} MB`;
  assert.ok(megabytes <= MAX_CLI_MEGABYTES, `The install has grown to ${size}.`);
  return size;
}

export async function ilpAlone(scratch, packages) {
  const { cwd, inProject } = await installAlone(scratch, packages, "@explorer/ilp");
  writeFileSync(
    join(cwd, "learn.mjs"),
    `import { createFoldBackend, learnTable, parseTable } from "@explorer/ilp";
     const train = parseTable(${JSON.stringify(BIRDS)});
     const backend = createFoldBackend();
     console.log((await learnTable({ train, target: "bird", positive: "yes", backend })).program);`,
  );
  assert.match(await inProject("node", "learn.mjs"), BIRD_RULE);
}
