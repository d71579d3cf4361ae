// Bundles the page, with its libraries and fonts, into dist/page. Their licences go beside it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const folder = fileURLToPath(new URL("..", import.meta.url));

const { metafile } = await build({
  absWorkingDir: folder,
  entryPoints: { studio: "page/main.tsx", index: "page/index.html" },
  outdir: "dist/page",
  outExtension: { ".js": ".mjs" },
  loader: { ".html": "copy", ".woff2": "dataurl" },
  bundle: true,
  minify: true,
  format: "esm",
  legalComments: "none",
  metafile: true,
});

const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const libraries = new Set(used.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices = [...libraries].map((path) => {
  const files = readdirSync(join(folder, path)).filter((name) => /^licen[cs]e/i.test(name));
  const texts = files.map((name) => readFileSync(join(folder, path, name), "utf8"));
  return [path.split("node_modules/").at(-1), ...texts].join("\n\n");
});
// pnpm leaves our own LICENSE out of a package that has a file of a like name.
writeFileSync(join(folder, "dist/page/third-party.txt"), notices.sort().join(`\n${"-".repeat(80)}\n`));
