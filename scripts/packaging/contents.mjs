// What a tarball must and must not hold. Each function returns its complaints.
import { importedPackages } from "./imports.mjs";
import { isOurs } from "./workspace.mjs";

const REQUIRED = ["README.md", "LICENSE"];
const ASSET = /^(asp|assets|bin|python\/requirements)\/|^python\/.*\.py$/;
const UNWANTED = /\.test\.|(^|\/)(testing|fixtures|__pycache__)\/|\.tsbuildinfo$/;
const BUILT = /^dist\/(.*)\.(?:js|d\.ts)$/;

/** `packed` and `sources` are paths inside the package: those in its tarball, and those in the checkout. */
export function fileProblems(packed, sources) {
  const isStale = (file) => BUILT.test(file) && !sources.includes(file.replace(BUILT, "src/$1.ts"));
  return [
    ...[...REQUIRED, ...sources.filter((file) => ASSET.test(file))]
      .filter((file) => !packed.includes(file))
      .map((file) => `${file} is missing from the tarball.`),
    ...packed.filter((file) => UNWANTED.test(file)).map((file) => `${file} must not be in the tarball.`),
    ...packed.filter(isStale).map((file) => `${file} has no source any more. Delete it.`),
  ];
}

/** `files` maps each packed path to its text. */
export function dependencyProblems(manifest, files) {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const users = new Map();
  for (const [file, text] of files) {
    if (/\.(js|d\.ts)$/.test(file)) for (const name of importedPackages(file, text)) users.set(name, file);
  }
  return [
    ...[...users]
      .filter(([name]) => name !== manifest.name && !declared.includes(name))
      .map(([name, file]) => `${file} imports ${name}, which is not among the dependencies.`),
    ...declared.filter((name) => !users.has(name)).map((name) => `Nothing imports the dependency ${name}.`),
  ];
}

/** An install from git gets only the root's dependencies, so they must be those of all the packages. */
export function rootProblems(rootManifest, manifests) {
  const listed = rootManifest.dependencies ?? {};
  const needed = manifests.flatMap(({ name: user, dependencies = {} }) =>
    Object.entries(dependencies)
      .filter(([name]) => !isOurs(name))
      .map(([name, range]) => ({ user, name, range })),
  );
  return [
    ...needed
      .filter(({ name, range }) => listed[name] !== range)
      .map(({ user, name, range }) => `The root's dependencies need "${name}": "${range}", as in ${user}.`),
    ...Object.keys(listed)
      .filter((name) => !needed.some((need) => need.name === name))
      .map((name) => `No package needs the root's dependency ${name}.`),
  ];
}
