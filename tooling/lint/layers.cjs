// A package imports only from rows below its own.
const rows = [
  ["apps/cli", "apps/bench"],
  ["packages/runtime"],
  ["packages/agent"],
  ["perception", "ilp", "ilp-asp", "exceptions", "generalize", "neural", "env-textworld", "env-bridge"].map(
    (name) => `packages/${name}`,
  ),
  ["packages/logic"],
  ["packages/core"],
];

const anyOf = (folders) => `^(${folders.join("|")})/`;

const layers = rows.flatMap((row, index) =>
  row.map((folder) => {
    const below =
      folder === "packages/agent" ? ["packages/logic", "packages/core"] : rows.slice(index + 1).flat();
    return {
      name: `layer-of-${folder.split("/")[1]}`,
      severity: "error",
      from: { path: `^${folder}/src/` },
      to: { path: "^(packages|apps|tooling)/", pathNot: anyOf([folder, ...below]) },
    };
  }),
);

module.exports = {
  forbidden: [
    ...layers,
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "resolvable", severity: "error", from: { path: "/src/" }, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|/dist/" },
    exclude: { path: "\\.test\\.ts$|/testing/|/fixtures/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
