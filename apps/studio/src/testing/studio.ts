import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { train } from "@explorer/runtime";
import { scratchFolder } from "@explorer/test-config";
import { onTestFinished } from "vitest";
import type { Api } from "../api.js";
import { generateSet } from "../families.js";
import { familyOf } from "../games.js";
import { type StudioOptions, startStudio } from "../studio.js";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** A plug-in environment that gives only facts. */
export const COURIER = inRepository("examples/facts/courier.mjs");

/** A folder for one test, whose `runs` a studio can be started on. */
export function userFolder() {
  const root = scratchFolder();
  const path = (name: string): string => join(root, name);
  const read = (name: string): string => readFileSync(path(name), "utf8");
  const write = (name: string, text: string): string => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
    return path(name);
  };

  /** A run as the command line leaves it, with `recorded` put among its settings afterwards. */
  async function trained(name: string, episodes: number, recorded: object = {}): Promise<string> {
    const games = generateSet(familyOf("tidy-easy"), false, episodes);
    await train({ games, settings: { episodes, generalize: "none" }, out: path(name) });
    const record = JSON.parse(read(`${name}/run.json`));
    write(`${name}/run.json`, JSON.stringify({ ...record, settings: { ...record.settings, ...recorded } }));
    return path(name);
  }

  /** Runs `explorer` as another user would, so that its runs are not known to have been trained here. */
  const explorer = (...args: string[]) =>
    promisify(execFile)(process.execPath, [inRepository("apps/cli/bin/explorer.js"), ...args], {
      cwd: root,
      env: { ...process.env, XDG_STATE_HOME: path("their-state") },
    });

  async function start(options: StudioOptions = {}) {
    const studio = await startStudio({ folder: path("runs"), port: 0, ...options });
    onTestFinished(() => studio.close());
    async function call<Name extends keyof Api>(name: Name, input: Parameters<Api[Name]>[0]) {
      const response = await fetch(`${studio.url}api/${name}`, {
        method: "POST",
        body: JSON.stringify(input),
      });
      const answer = await response.json();
      if (!response.ok) throw new Error(Object(answer).message);
      return answer as Awaited<ReturnType<Api[Name]>>;
    }
    return { ...studio, call };
  }

  return { path, read, write, trained, explorer, start };
}
