// Every write to a path that the user names. It replaces or extends only what is ours, and loses no one's text.
import {
  appendFileSync,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, makeFolder, replaceFile, sha256 } from "@explorer/core";
import { isLoggedPlay } from "./experience.js";
import { appendLines } from "./json-lines.js";
import { isRecorded, record } from "./ledger.js";
import { FILES, isRunFile } from "./run-format.js";
import { writingTo } from "./writing.js";

const DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

type Inputs = readonly (string | null | undefined)[];

export interface OutputOptions {
  /** Told where a file that was in the way has been kept. */
  readonly onWarning?: (message: string) => void;
}

/** Where a write to `path` would land, past every link. The file and its folders need not exist. */
function targetOf(path: string): string {
  // A circle of links throws here.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = dirname(path) === path ? resolve(path) : targetOf(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** A pipe, a device or an open descriptor, which is written through: replacing it would destroy it. */
function isStream(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return DESCRIPTOR.test(path) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

function isPartOfRun(target: string): boolean {
  const [folder, name] = [dirname(target), basename(target)];
  const isIn = (run: string, file: string) => isRunFile(file) && existsSync(join(run, FILES.run));
  return isIn(folder, name) || isIn(dirname(folder), `${basename(folder)}/${name}`);
}

/** Refuses a path that is one of `inputs` or a part of a run. Call it before the work that would be written there. */
export function checkOutput(path: string | undefined, inputs: Inputs = []): void {
  if (path === undefined) return;
  if (path === "") throw new InputError("The path to write to is empty.", "Name a file.");
  writingTo(path, () => {
    if (isStream(path)) return;
    const target = targetOf(path);
    if (inputs.some((input) => input && existsSync(input) && !isStream(input) && targetOf(input) === target))
      throw new InputError(`${path} is one of the files to read.`, "Give the result another name.");
    if (isPartOfRun(target)) {
      throw new InputError(
        `${path} is a part of a run, which only its training writes.`,
        "Give the result another name.",
      );
    }
  });
}

const factOf = (target: string, content: string | Buffer) => [basename(target), sha256(content)];

/** Moves a file out of the way, unless it is empty, holds `next` or holds what we wrote there. */
function keepUnlessOurs(path: string, target: string, next: string, { onWarning }: OutputOptions): void {
  if (!statSync(target, { throwIfNoEntry: false })?.isFile()) return;
  const present = readFileSync(target);
  if (present.length === 0 || present.equals(Buffer.from(next))) return;
  if (isRecorded(dirname(target), factOf(target, present))) return;
  let number = 1;
  while (lstatSync(`${target}.kept-${number}`, { throwIfNoEntry: false })) number++;
  renameSync(target, `${target}.kept-${number}`);
  onWarning?.(
    `${path} was edited, or was not written by Explorer here. Its text is kept in ${target}.kept-${number}.`,
  );
}

/** Writes a file in one step, and makes its folder. Text there that is not ours, or was edited, is kept as `NAME.kept-N`. */
export function writeOutput(path: string, text: string, options: OutputOptions = {}): void {
  checkOutput(path);
  writingTo(path, () => {
    if (isStream(path)) return appendFileSync(path, text);
    const target = targetOf(path);
    makeFolder(dirname(target));
    keepUnlessOurs(path, target, text, options);
    // The ledger learns a text before the file has it, so ours is never taken for an edit.
    record(dirname(target), factOf(target, text));
    replaceFile(target, text, { shared: true });
  });
}

/**
 * Takes away an output that is out of date, keeping what `writeOutput` would.
 * @internal
 */
export function removeOutput(path: string, options: OutputOptions = {}): void {
  checkOutput(path);
  writingTo(path, () => {
    if (!existsSync(path) || isStream(path)) return;
    const target = targetOf(path);
    keepUnlessOurs(path, target, "", options);
    rmSync(target, { force: true });
  });
}

/**
 * Checks that `path` is new, empty or a log of play, and can be written. The result adds lines to it.
 * @internal
 */
export function openLog(path: string, inputs: Inputs = []): (lines: string) => void {
  checkOutput(path, inputs);
  const append = (lines: string): void => writingTo(path, () => appendLines(path, lines));
  if (existsSync(path) && !isStream(path) && statSync(path).isFile() && !isLoggedPlay(path)) {
    throw new InputError(
      `${path} is not a log of play, and lines added to it would spoil it.`,
      "Log to another file.",
    );
  }
  append("");
  return append;
}
