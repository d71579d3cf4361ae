import {
  appendFileSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  type Episode,
  flushFile,
  flushFolder,
  InputError,
  makeFolder,
  replaceFile,
  sha256,
} from "@explorer/core";
import { formatEpisode, readEpisodes } from "./experience.js";
import { type Lock, lockFolder } from "./lock.js";
import { withHeader } from "./policy-file.js";
import {
  type Checkpoint,
  DAMAGED,
  type EpisodeMetrics,
  FILES,
  formatMetrics,
  isOurPolicy,
  isRunFile,
  LOGS,
  type Log,
  logEnd,
  type RunRecord,
  readCheckpoint,
  readMetrics,
  readRunRecord,
  SAFE_CHECKPOINT,
} from "./run-format.js";
import { changesSince, formatChanges, type Origin } from "./run-history.js";
import { checkSameInputs, type RunInputs } from "./run-inputs.js";
import { writingTo } from "./writing.js";

/** Waiting for the disk after every episode would take longer than playing it. */
const SAFE_EVERY_MS = 5000;
const DURABLE = { durable: true };
const LOG_FILES = LOGS.map((log) => FILES[log]);

/** What an earlier process had saved. */
export interface SavedRun {
  readonly settings: RunRecord["settings"];
  readonly checkpoint: Checkpoint;
  readonly metrics: EpisodeMetrics[];
  readonly episodes: Iterable<Episode>;
}

/** Whether training got as far as its first checkpoint. */
export function hasCheckpoint(folder: string): boolean {
  return existsSync(join(folder, FILES.checkpoint));
}

const isEmpty = ({ episodes, search }: Checkpoint): boolean => episodes === 0 && search === undefined;

/** Whether the checkpoint has an episode or a round. */
export const hasProgress = (folder: string): boolean => !isEmpty(readCheckpoint(folder));

/**
 * A run folder, locked for training. Logs are appended to, and then the checkpoint that records their lengths is
 * replaced in one step, so a process that dies at any moment leaves a state that some episode ended in. Every
 * few seconds that state is forced to the disk and kept as the safe checkpoint, which a power cut goes back to.
 */
export class RunFolder {
  readonly #folder: string;
  readonly #inputs: RunInputs;
  readonly #lock: Lock;
  readonly #warn: (message: string) => void;
  #checkpoint: Checkpoint = {
    episodes: 0,
    finished: false,
    experience_bytes: 0,
    metrics_bytes: 0,
    history_bytes: 0,
    policy: "",
    policy_hashes: [],
    explorer: null,
  };
  /** When the safe checkpoint was last written, if this process keeps one. */
  #safeAt: number | undefined;
  /** The folder that holds the run that `force` replaces, until the new one is finished. */
  replaced: string | undefined;
  /** Files that only have the names of a run's may be a person's, and are never deleted. */
  #replacesRun = false;

  private constructor(folder: string, inputs: RunInputs, lock: Lock, warn: (message: string) => void) {
    this.#folder = folder;
    this.#inputs = inputs;
    this.#lock = lock;
    this.#warn = warn;
  }

  static lock(folder: string, inputs: RunInputs, warn: (message: string) => void): Promise<RunFolder> {
    return writingTo(folder, async () => {
      makeFolder(folder);
      // These are written in place, and in a run that was received they could lead to any file of the user's.
      for (const name of [...LOG_FILES, ...(inputs.copies.size > 0 ? ["inputs"] : [])]) {
        if (!lstatSync(join(folder, name), { throwIfNoEntry: false })?.isSymbolicLink()) continue;
        throw new InputError(
          `${join(folder, name)} is a link, and training would write to what it leads to.`,
          "Replace the link with a copy.",
        );
      }
      return new RunFolder(folder, inputs, await lockFolder(folder), warn);
    });
  }

  /** The number of episodes that are safe on disk. */
  get episodes(): number {
    return this.#checkpoint.episodes;
  }

  /** What there is to go on from; otherwise the folder is made ready for a new run. */
  claim({ resume, force = false }: { resume?: boolean; force?: boolean }): SavedRun | null {
    try {
      if (resume) return this.read();
    } catch (error) {
      if (!force || !(error instanceof InputError)) throw error;
    }
    this.clear(force);
    return null;
  }

  /** Reads and checks what was saved, changing nothing. Null if that is no episode yet. */
  read(): SavedRun | null {
    if (!hasCheckpoint(this.#folder)) {
      const found = [FILES.policy, ...LOG_FILES].find((name) => existsSync(this.#path(name)));
      if (found) throw new InputError(`${this.#folder} has ${found} but no ${FILES.checkpoint}.`, DAMAGED);
      if (existsSync(this.#path(FILES.run))) readRunRecord(this.#folder);
      else this.clear(false);
      return null;
    }
    const record = readRunRecord(this.#folder);
    const checkpoint = readCheckpoint(this.#folder);
    checkSameInputs(this.#folder, record, checkpoint.episodes, this.#inputs);
    const metrics = readMetrics(this.#folder, checkpoint);
    this.#checkpoint = checkpoint;
    if (isEmpty(checkpoint)) return null;
    return { settings: record.settings, checkpoint, metrics, episodes: this.#replay(metrics) };
  }

  /** Makes sure that no earlier run is in the way. With `force` it is moved aside, and otherwise it is an error. */
  clear(force: boolean): void {
    const inputs = this.#path("inputs");
    const copies = writingTo(inputs, () => (existsSync(inputs) ? readdirSync(inputs) : []))
      .map((name) => `inputs/${name}`)
      .filter(isRunFile);
    const found = [...Object.values(FILES), SAFE_CHECKPOINT, ...copies].filter((name) =>
      existsSync(this.#path(name)),
    );
    if (found.length === 0) return;
    if (!force) {
      throw new InputError(
        `${this.#folder} already holds a run (${found[0]}).`,
        "Go on with it with --resume, replace it with --force, or choose another --out.",
      );
    }
    writingTo(this.#folder, () => {
      this.#replacesRun = [FILES.run, FILES.checkpoint].every((name) => found.includes(name));
      this.#keepEdits(this.#recordedHashes());
      const aside = this.#unusedPath("replaced-", "");
      for (const name of found.filter((file) => existsSync(this.#path(file)))) {
        makeFolder(dirname(join(aside, name)));
        renameSync(this.#path(name), join(aside, name));
        this.replaced = aside;
      }
    });
  }

  /** Writes the run's description, and cuts off whatever an episode that was not saved whole left in the logs. */
  begin(): void {
    writingTo(this.#folder, () => {
      replaceFile(this.#path(FILES.run), `${JSON.stringify(this.#inputs.record, null, 2)}\n`, DURABLE);
      for (const [name, content] of this.#inputs.copies) {
        makeFolder(dirname(this.#path(name)));
        replaceFile(this.#path(name), content, DURABLE);
        flushFolder(dirname(this.#path(name)));
      }
      if (this.#checkpoint.history_bytes === undefined) this.#keepForeignHistory();
      this.#commit({ history_bytes: this.#checkpoint.history_bytes ?? 0 }, DURABLE);
      for (const log of LOGS) {
        appendFileSync(this.#path(FILES[log]), "");
        truncateSync(this.#path(FILES[log]), logEnd(this.#folder, log, this.#checkpoint));
      }
      this.#makeSafe();
    });
  }

  /** Adds episodes to the logs, and saves the policy and the state that training has after them. */
  save(
    episodes: readonly { metrics: EpisodeMetrics; played?: Episode }[],
    policy: string,
    state: Partial<Pick<Checkpoint, "explorer" | "search">>,
    origin: Origin,
  ): void {
    const lines = {
      experience: episodes
        .map(({ metrics, played }) => (played ? formatEpisode(played, metrics.episode, metrics.game) : ""))
        .join(""),
      metrics: episodes.map(({ metrics }) => formatMetrics(metrics)).join(""),
      history: formatChanges(changesSince(this.#checkpoint, episodes.length, policy, origin)),
    };
    const change: Partial<Checkpoint> = {
      episodes: this.episodes + episodes.length,
      finished: false,
      policy,
      ...state,
      check: undefined,
    };
    writingTo(this.#folder, () => {
      this.#publish(policy, change, lines);
      if (performance.now() - (this.#safeAt ?? 0) > SAFE_EVERY_MS) this.#makeSafe();
      this.#lock.touch();
    });
  }

  /** Writes the final policy. A run that was finished already keeps its file, which a person may have edited. */
  finish(policy: string): void {
    writingTo(this.#folder, () => {
      if (this.#checkpoint.finished && existsSync(this.#path(FILES.policy))) return;
      const { finished, episodes: episode, history_bytes, policy: inUse } = this.#checkpoint;
      const isNews = !finished && (policy !== inUse || !history_bytes);
      this.#publish(policy, {}, {});
      this.#commit({
        ...this.#append({ history: formatChanges(isNews ? [{ episode, kind: "final", policy }] : []) }),
        finished: true,
        policy_hashes: this.#checkpoint.policy_hashes.slice(-1),
      });
      this.#settle();
      if (this.replaced && this.#replacesRun) rmSync(this.replaced, { recursive: true });
      else if (this.replaced) this.#warn(`The files that were in the way are kept in ${this.replaced}.`);
      this.replaced = undefined;
    });
  }

  get check(): Checkpoint["check"] {
    return this.#checkpoint.check;
  }

  /** Keeps the check of the finished run until it is trained further. */
  keepCheck(state: Pick<Checkpoint, "check" | "search">): void {
    writingTo(this.#folder, () => this.#commit(state, DURABLE));
  }

  close(): void {
    try {
      this.#settle();
    } finally {
      this.#lock.close();
    }
  }

  #makeSafe(): void {
    for (const log of LOGS) flushFile(this.#path(FILES[log]));
    replaceFile(this.#path(SAFE_CHECKPOINT), `${JSON.stringify(this.#checkpoint)}\n`, DURABLE);
    flushFolder(this.#folder);
    this.#safeAt = performance.now();
  }

  /** Forces everything to the disk, after which no safe checkpoint is needed. */
  #settle(): void {
    if (this.#safeAt === undefined) return;
    for (const name of [...LOG_FILES, FILES.checkpoint]) flushFile(this.#path(name));
    flushFolder(this.#folder);
    rmSync(this.#path(SAFE_CHECKPOINT), { force: true });
    this.#safeAt = undefined;
  }

  *#replay(metrics: readonly EpisodeMetrics[]): Generator<Episode> {
    const file = this.#path(FILES.experience);
    const saved = metrics.filter(({ error }) => error === undefined);
    let count = 0;
    for (const episode of readEpisodes(file, logEnd(this.#folder, "experience", this.#checkpoint))) {
      if (episode.steps.length !== saved[count++]?.moves) break;
      yield episode;
      if (count === saved.length) return;
    }
    if (saved.length > 0)
      throw new InputError(`${file} does not hold the episodes that were saved.`, DAMAGED);
  }

  /** The checkpoint learns a policy's hash before the file has it, so our own text is never taken for an edit. */
  #publish(policy: string, change: Partial<Checkpoint>, lines: Partial<Record<Log, string>>): void {
    const text = withHeader(policy, this.#inputs.record.settings);
    const { present, kept } = this.#keepEdits(this.#checkpoint.policy_hashes);
    const edits = formatChanges(kept ? [{ episode: this.episodes, kind: "edited", file: kept }] : []);
    const lengths = this.#append({ ...lines, history: edits + (lines.history ?? "") });
    const next = sha256(text);
    this.#commit({ ...change, ...lengths, policy_hashes: [...new Set([present ?? next, next])] });
    if (present !== next) replaceFile(this.#path(FILES.policy), text, DURABLE);
  }

  /** Adds to the logs, and gives their new lengths for the checkpoint. */
  #append(lines: Partial<Record<Log, string>>): Partial<Checkpoint> {
    const lengths: Partial<Checkpoint> = {};
    for (const log of LOGS) {
      const [file, text] = [this.#path(FILES[log]), lines[log]];
      if (!text) continue;
      const { size } = statSync(file);
      try {
        appendFileSync(file, text);
      } catch (error) {
        // Half a line would spoil the log for `explorer learn`.
        truncateSync(file, size);
        throw error;
      }
      lengths[`${log}_bytes`] = (this.#checkpoint[`${log}_bytes`] ?? 0) + Buffer.byteLength(text);
    }
    return lengths;
  }

  #commit(change: Partial<Checkpoint>, options = {}): void {
    const checkpoint = { ...this.#checkpoint, ...change };
    replaceFile(this.#path(FILES.checkpoint), `${JSON.stringify(checkpoint)}\n`, options);
    this.#checkpoint = checkpoint;
  }

  /** In the run of an earlier release, a file with the history's name may be a person's. */
  #keepForeignHistory(): void {
    const file = this.#path(FILES.history);
    if (!existsSync(file)) return;
    const kept = this.#unusedPath("history.earlier-", ".jsonl");
    renameSync(file, kept);
    this.#warn(`Training records its policies in ${file}. The file that was there is now ${kept}.`);
  }

  /** Moves a `policy.lp` that we did not write out of harm's way. Gives its new name, or the hash of one that we did write. */
  #keepEdits(ours: readonly string[]): { present?: string; kept?: string } {
    const file = this.#path(FILES.policy);
    if (!existsSync(file)) return {};
    const text = readFileSync(file, "utf8");
    if (isOurPolicy(text, ours)) return { present: sha256(text) };
    const kept = this.#unusedPath("policy.edited-", ".lp");
    renameSync(file, kept);
    this.#warn(
      `${file} was edited, and training writes it anew. The edited file is now ${kept}; to have rules of your own in every policy, use --background.`,
    );
    return { kept: basename(kept) };
  }

  #recordedHashes(): readonly string[] {
    try {
      return readCheckpoint(this.#folder).policy_hashes;
    } catch {
      // Without a record, the policy may be a person's.
      return [];
    }
  }

  #unusedPath(prefix: string, suffix: string): string {
    let number = 1;
    while (existsSync(this.#path(`${prefix}${number}${suffix}`))) number++;
    return this.#path(`${prefix}${number}${suffix}`);
  }

  #path(name: string): string {
    return join(this.#folder, name);
  }
}
