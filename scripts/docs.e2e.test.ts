// The manual's examples run, and its links lead somewhere. CONTRIBUTING.md lists the conventions.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { createSolver } from "@explorer/logic";
import { repositoryRoot, scratchFolder } from "@explorer/test-config";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { describe, expect, it, onTestFinished } from "vitest";

const HANG_MS = 150_000;

interface Block {
  readonly info: string;
  readonly code: string;
  readonly line: number;
}

function parsePage(text: string) {
  const blocks: Block[] = [];
  const links: string[] = [];
  const anchors: string[] = [];
  const slugger = new GithubSlugger();
  let offset = 0;
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === "link" || token.type === "image") links.push(token.href);
    if (token.type === "heading") anchors.push(slugger.slug(token.text.replace(/\]\(.*?\)/g, "")));
    if (token.type === "code" && token.lang) {
      offset = text.indexOf(`\`\`\`${token.lang}`, offset) + 1;
      blocks.push({ info: token.lang, code: token.text, line: text.slice(0, offset).split("\n").length });
    }
  });
  return { blocks, links, anchors };
}

const readPage = (path: string) => parsePage(readFileSync(path, "utf8"));

function brokenLinks(path: string): string[] {
  return readPage(path).links.filter((link) => {
    if (/^[a-z]+:/i.test(link)) return false;
    const [file, anchor] = link.split("#").map(decodeURIComponent);
    const target = file ? resolve(dirname(path), file) : path;
    if (!existsSync(target)) return true;
    return Boolean(anchor && target.endsWith(".md") && !readPage(target).anchors.includes(anchor));
  });
}

/** An empty folder in which the packages can be imported and the two commands are on the PATH. */
function userFolder() {
  const cwd = scratchFolder();
  const bin = join(cwd, "node_modules", ".bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(join(repositoryRoot, "node_modules", "@explorer"), join(cwd, "node_modules", "@explorer"));
  const manifest = JSON.parse(readFileSync(join(repositoryRoot, "package.json"), "utf8"));
  for (const [name, file] of Object.entries<string>(manifest.bin)) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${join(repositoryRoot, file)}" "$@"\n`;
    writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  return { cwd, env: { ...process.env, NODE_PATH: "", PATH: bin + delimiter + process.env.PATH } };
}

function runExample(program: string, name: string, code: string) {
  const folder = userFolder();
  writeFileSync(join(folder.cwd, name), code);
  return spawnSync(program, [name], { ...folder, encoding: "utf8", timeout: HANG_MS });
}

const runJs = (code: string) => runExample(process.execPath, "example.mjs", code);
const runShell = (code: string) => runExample("sh", "example.sh", `set -ex\n${code}`);

async function loadPolicy(code: string) {
  const solver = createSolver("auto");
  onTestFinished(() => solver.close());
  return solver.load(code);
}

const inside = (folder: string) =>
  readdirSync(join(repositoryRoot, folder)).map((name) => `${folder}/${name}`);
const pages = [
  ...readdirSync(repositoryRoot),
  ...inside("docs"),
  ...["packages", "apps", "examples"].flatMap(inside).map((folder) => `${folder}/README.md`),
].filter((page) => page.endsWith(".md") && existsSync(join(repositoryRoot, page)));

for (const page of pages) {
  describe(page, () => {
    const path = join(repositoryRoot, page);
    const { blocks } = readPage(path);
    const blocksOf = (pattern: RegExp) => blocks.filter(({ info }) => pattern.test(info));

    it("has no broken link", () => {
      expect(brokenLinks(path)).toEqual([]);
    });

    it.each(blocksOf(/^(js|javascript)\b/))("runs the JavaScript at line $line", ({ code }) => {
      const { status, stderr } = runJs(code);
      expect(status, stderr).toBe(0);
    });

    it.each(blocksOf(/^(prolog|asp|lp)\b/))("loads the rules at line $line", async ({ code }) => {
      await expect(loadPolicy(code)).resolves.toHaveProperty("solve");
    });

    const commands = blocksOf(/^sh test$/).map(({ code }) => code);
    if (commands.length > 0) {
      it("runs the marked commands, in order", () => {
        const { status, stderr } = runShell(commands.join("\n"));
        expect(status, stderr).toBe(0);
      });
    }
  });
}

describe("these checks", () => {
  it("find blocks in lists too, with their lines", () => {
    expect(parsePage("```js\none\n```\n\n- item\n\n  ```sh test\n  two\n  ```\n").blocks).toEqual([
      { info: "js", code: "one", line: 1 },
      { info: "sh test", code: "two", line: 7 },
    ]);
  });

  it("notice a missing file and a missing heading", () => {
    const path = join(scratchFolder(), "page.md");
    writeFileSync(path, "# The `--a` flag\n[a](#the---a-flag) [b](page.md#other) ![c](gone.svg) [d](.)");
    expect(brokenLinks(path)).toEqual(["page.md#other", "gone.svg"]);
  });

  it("notice an example that fails", async () => {
    expect(runJs('import { nothing } from "@explorer/core";').status).toBe(1);
    expect(runShell("explorer rules no-such-run\ntrue").status).toBe(2);
    await expect(loadPolicy("open(X) :- box(X")).rejects.toThrow(/1:/);
  });
});
