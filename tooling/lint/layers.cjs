const { readdirSync } = require("node:fs");
const { join } = require("node:path");

const above = [["apps/bench"], ["apps/cli"], ["apps/studio"], ["packages/runtime"], ["packages/agent"]];
const under = [["packages/logic"], ["packages/core"]];
const wide = readdirSync(join(__dirname, "..", "..", "packages"))
  .map((name) => `packages/${name}`)
  .filter((folder) => ![...above, ...under].flat().includes(folder));

// A package imports only from rows below its own.
const rows = [...above, wide, ...under];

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
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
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
