import { expect, it } from "vitest";
import { dependencyProblems, fileProblems, rootProblems } from "./contents.mjs";
import { importedPackages } from "./imports.mjs";
import { withImports } from "./manifests.mjs";

it.each([
  ['import { z } from "zod"; export * from "@a/b/deep";', ["zod", "@a/b"]],
  ['async function f() { return (await import("late")).default; }', ["late"]],
  ['const load = createRequire(import.meta.url); const f = () => load("words/list.json");', ["words"]],
  ['createRequire(import.meta.url).resolve("data/package.json");', ["data"]],
  ['import "node:fs"; import "./own.js"; resolve("folder"); // import "comment"', []],
])("finds the packages in %s", (text, names) => {
  expect(importedPackages("file.js", text)).toEqual(names);
});

it("names a dependency that is not declared, even in types, and one that is not used", () => {
  const manifest = { name: "p", dependencies: { used: "1", idle: "1" } };
  const files = new Map([
    ["dist/a.js", 'import "used";'],
    ["dist/a.d.ts", 'export declare const a: import("hidden").T;'],
    ["README.md", 'import "example";'],
  ]);
  expect(dependencyProblems(manifest, files)).toEqual([
    "dist/a.d.ts imports hidden, which is not among the dependencies.",
    "Nothing imports the dependency idle.",
  ]);
});

it("names missing, unwanted and stale files", () => {
  const sources = ["README.md", "src/a.ts", "src/testing/b.ts", "asp/c.lp"];
  const packed = ["README.md", "dist/a.js", "dist/a.d.ts", "dist/testing/b.js", "dist/old.js"];
  expect(fileProblems(packed, sources)).toEqual([
    "LICENSE is missing from the tarball.",
    "asp/c.lp is missing from the tarball.",
    "dist/testing/b.js must not be in the tarball.",
    "dist/old.js has no source any more. Delete it.",
  ]);
});

it("keeps the root's dependencies equal to the packages'", () => {
  const root = { dependencies: { same: "^1", older: "^1", idle: "^1" } };
  const dependencies = { "@explorer/core": "workspace:^", same: "^1", older: "^2" };
  expect(rootProblems(root, [{ name: "p", dependencies }])).toEqual([
    `The root's dependencies need "older": "^2", as in p.`,
    "No package needs the root's dependency idle.",
  ]);
});

it("declares an imported package, and an optional one as a peer that npm leaves out", () => {
  const manifest = { dependencies: { zod: "^4", "@explorer/big": "workspace:^" } };
  const imported = [{ name: "@explorer/big", explorer: { optional: true } }, { name: "@explorer/core" }];
  expect(withImports(manifest, imported)).toEqual({
    dependencies: { "@explorer/core": "workspace:^", zod: "^4" },
    peerDependencies: { "@explorer/big": "*" },
    peerDependenciesMeta: { "@explorer/big": { optional: true } },
    devDependencies: { "@explorer/big": "workspace:^" },
  });
});
