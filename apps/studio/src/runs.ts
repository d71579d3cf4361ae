import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, readTextFile } from "@explorer/core";
import {
  headerSettings,
  isLocked,
  openRun,
  type Run,
  type RunLog,
  readRunLog,
  resolveSettings,
  type Settings,
} from "@explorer/runtime";
import { LRUCache } from "lru-cache";
import { confine, namesIn } from "./files.js";

export const MAX_POLICY_BYTES = 1024 * 1024;

/** The id of the run that the studio was started with. No run in a folder has this name. */
const GIVEN = ".";

const logs = new LRUCache<string, RunLog>({ max: 8 });

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
  return stats ? `${stats.mtimeNs}-${stats.size}` : "";
}

/** A run folder or a lone policy file, as it is on disk now. */
export class RunFiles {
  readonly isFolder: boolean;
  readonly policyFile: string;
  /** The folder of what the studio adds: earlier versions and the unsaved edit. */
  readonly notes: string;

  constructor(
    readonly id: string,
    readonly path: string,
  ) {
    this.isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? !path.endsWith(".lp");
    this.policyFile = this.isFolder ? join(path, "policy.lp") : path;
    this.notes = this.isFolder ? join(path, "studio") : `${path}.studio`;
  }

  get name(): string {
    return basename(this.path);
  }

  get draftFile(): string {
    return join(this.notes, "draft.json");
  }

  get exists(): boolean {
    return this.isFolder ? namesIn(this.path).some((name) => name !== "studio") : existsSync(this.path);
  }

  /** Whether any process is training here. */
  get isLocked(): boolean {
    return this.isFolder && this.exists && isLocked(this.path);
  }

  /** These change whenever their files do. */
  get stamps(): Record<"log" | "policy" | "draft", string> {
    const log = this.isFolder ? stampOf(join(this.path, "checkpoint.json")) : "";
    return { log, policy: stampOf(this.policyFile), draft: stampOf(this.draftFile) };
  }

  /** Null for a lone policy. */
  log(): RunLog | null {
    if (!this.isFolder) return null;
    const key = `${this.path} ${this.stamps.log} ${stampOf(join(this.path, "run.json"))}`;
    const log = logs.get(key) ?? readRunLog(this.path);
    logs.set(key, log);
    return log;
  }

  /** Empty until the first episode is saved. */
  policy(): string {
    return existsSync(this.policyFile) ? readTextFile(this.policyFile, "policy", MAX_POLICY_BYTES) : "";
  }

  recordedSettings(): Settings {
    return this.log()?.settings ?? resolveSettings();
  }

  /** The run as `explorer eval` would play it, if its policy were this text. */
  playing(policy: string): Run {
    const { policyFile } = this;
    const settings = resolveSettings(this.recordedSettings(), headerSettings(policy, policyFile));
    if (!this.isFolder)
      confine(
        dirname(this.path),
        join(dirname(this.path), "inputs"),
        settings.ontology === "wordnet" ? 0 : 1,
      );
    const hasState = settings.explorer !== "curious" && existsSync(policyFile);
    return {
      settings,
      policy,
      policyFile,
      explorerState: hasState ? openRun(this.path).explorerState : null,
    };
  }
}

/** The runs that the page may name. It never sends a path, only the id of one that is listed here. */
export class Runs {
  readonly home: string;
  readonly #given: string | undefined;

  /** `mayBeNew` lets `run` name a folder that training is yet to fill. */
  constructor(run: string | undefined, folder: string | undefined, mayBeNew: boolean) {
    this.#given = run;
    const { given } = this;
    this.home = folder ?? (given ? join(given.notes, "runs") : "runs");
    if (existsSync(this.home) && !statSync(this.home).isDirectory())
      throw new InputError(`${this.home} is not a folder.`, "Choose another with --runs.");
    if (!given || (mayBeNew && given.isFolder && !given.exists)) return;
    // A policy with a mistake still opens, since the editor is where to mend it.
    if (given.exists && (given.isFolder || given.path.endsWith(".lp"))) given.log();
    else openRun(given.path);
  }

  get given(): RunFiles | undefined {
    return this.#given === undefined ? undefined : this.#confined(new RunFiles(GIVEN, this.#given));
  }

  /** The run that the studio was started with, and then the newest first. */
  list(): RunFiles[] {
    const changed = ({ path }: RunFiles) => statSync(path, { throwIfNoEntry: false })?.birthtimeMs ?? 0;
    const found = namesIn(this.home)
      .filter((name) => name.endsWith(".lp") || existsSync(join(this.home, name, "checkpoint.json")))
      .map((name) => new RunFiles(name, join(this.home, name)))
      .sort((one, other) => changed(other) - changed(one));
    const given = this.#given === undefined ? undefined : new RunFiles(GIVEN, this.#given);
    return given?.exists ? [given, ...found] : found;
  }

  get(id: string): RunFiles {
    const run = id === GIVEN ? this.given : namesIn(this.home).includes(id) ? this.#inHome(id) : undefined;
    if (!run)
      throw new InputError(`There is no run "${id}" in ${this.home}.`, "Choose another, or start one.");
    return run;
  }

  /** A place for a new run or policy, named after `stem`. */
  fresh(stem: string, extension = ""): RunFiles {
    const { given } = this;
    if (given && !given.exists && extension === "") return given;
    const taken = new Set(namesIn(this.home));
    let number = 1;
    while (taken.has(`${stem}-${number}${extension}`)) number++;
    return this.#inHome(`${stem}-${number}${extension}`);
  }

  /** The file of a person's play in one family of games. */
  demonstrations(family: string): string {
    const folder = join(this.home, "demonstrations");
    confine(this.home, folder, 1);
    return join(folder, `${family}.jsonl`);
  }

  #inHome(name: string): RunFiles {
    confine(this.home, join(this.home, name), 0);
    return this.#confined(new RunFiles(name, join(this.home, name)));
  }

  /** A stranger's run may hold links to any file of the user's. */
  #confined(run: RunFiles): RunFiles {
    if (run.isFolder) confine(run.path, run.path, 3);
    else for (const path of [run.notes, `${run.path}.explorer-tmp`]) confine(dirname(run.path), path, 2);
    return run;
  }
}
