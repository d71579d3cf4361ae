export const sorted = (object) =>
  Object.fromEntries(Object.entries(object).sort(([one], [other]) => (one < other ? -1 : 1)));

/**
 * A manifest that declares each of our packages in `imported`. One marked `"explorer": {"optional": true}` becomes
 * an optional peer, which npm does not install, and a development dependency, which pnpm links in the checkout.
 */
export function withImports(manifest, imported) {
  const result = { ...manifest };
  const add = (field, name, value) => {
    result[field] = sorted({ ...result[field], [name]: value });
  };
  for (const { name, explorer } of imported) {
    if (!explorer?.optional) {
      add("dependencies", name, "workspace:^");
      continue;
    }
    result.dependencies = { ...result.dependencies };
    delete result.dependencies[name];
    // With a narrower range, changesets would give the importer a new major version at each release.
    add("peerDependencies", name, "*");
    add("peerDependenciesMeta", name, { optional: true });
    add("devDependencies", name, "workspace:^");
  }
  return result;
}
