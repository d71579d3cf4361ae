import { existsSync, lstatSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@explorer/core";
import { makeFolder, replaceFile, writingTo } from "@explorer/runtime";
import { print } from "./output.js";

const RUN_FILES = ["run.json", "checkpoint.json", "policy.lp", "experience.jsonl", "metrics.jsonl"];

/** Refuses an output that would destroy an input or a run. */
export function checkOutput(out: string | undefined, inputs: readonly (string | null | undefined)[]): void {
  if (out === undefined || !existsSync(out)) return;
  if (inputs.some((input) => input && existsSync(input) && realpathSync(input) === realpathSync(out))) {
    throw new InputError(`--out ${out} is one of the files to read.`, "Give the result another name.");
  }
  if (RUN_FILES.includes(basename(out)) && existsSync(join(dirname(out), "run.json"))) {
    throw new InputError(`--out ${out} would overwrite a part of a run.`, "Give the result another name.");
  }
}

export function deliver(text: string, out: string | undefined): void {
  if (out === undefined) {
    print(text.trimEnd());
    return;
  }
  writingTo(out, () => {
    // A link, a pipe or a device is written through: replacing it would destroy it.
    if (lstatSync(out, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(out, text);
    makeFolder(dirname(out));
    replaceFile(out, text);
  });
}
