import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { userFolder } from "./testing/cli.js";

const { path, write, read, run } = userFolder();

const game = read("games/1.json");
const unparsable = JSON.parse(game);
unparsable.KB.logic = "type ( {";
mkdirSync(path("empty"));
write("cut.json", game.slice(0, 500));
write("logic.json", JSON.stringify(unparsable));
write("other.json", '{"hello": 1}');
write("empty.lp", "% No rules.\n");
write("typo.lp", "a.\nb :- a c.\n");
write("endless.lp", "n(z).\nn(s(X)) :- n(X).\n");
write("huge.lp", "a.\n".repeat(400_000));
write("newer/run.json", '{"format_version": 99}');
write("table.csv", "a,label\nx,yes\ny,no\n");
write("log.jsonl", "{\n");
write("unlabelled.csv", "a,b\nx,y\n");
write("newer/policy.lp", "a.\n");
writeFileSync(path("wide.jsonl"), "\uFEFF{}\r\n", "utf16le");
write("never.mjs", "export default () => new Promise(() => {});");
const stalling = (stray: string): string => `() => new Promise(() => { ${stray}; })`;
write("timer.mjs", `export default ${stalling('setTimeout(() => { throw new Error("late"); })')};`);
write("promise.cjs", `module.exports = ${stalling('Promise.reject(new Error("lost"))')};`);

it.each([
  ["trian", /unknown command 'trian'.*train/s],
  ["train games", /--out/],
  ["train nowhere --out new", /nowhere.*does not exist/],
  ["train empty --out new", /empty holds no games/],
  ["train other.json --out new", /other\.json.*not a.*game/],
  ["train games cut.json --out new", /cut\.json.*JSON/],
  ["train logic.json --out new", /logic\.json/],
  ["train games --out new --generalize ig4", /--generalize cannot be "ig4".*ig2, ig3/],
  ["train games --out new --episodes many", /--episodes.*'many'.*not a number/],
  ["train games --out new --ilp popper", /--ilp cannot be "popper".*fold, asp/],
  ["train games --out new --solver ./gone.js", /--solver cannot be ".\/gone.js".*native, clingo/],
  ["train games --out new --explorer dqn", /--explorer cannot be "dqn".*curious/],
  ["train games --out new --explorer never.mjs", /promise that never settles/],
  ["train games --out new --explorer timer.mjs", /plug-in timer\.mjs failed in a callback.*: late\./],
  ["train games --out new --solver promise.cjs", /plug-in promise\.cjs failed in a callback.*: lost\./],
  ["train games --out new --env textwrld", /--env cannot be "textwrld".*textworld/],
  ["train games --out new --ontology gone.csv", /gone\.csv.*does not exist/],
  ["train games --out new --background empty.lp --no-rules", /--background.*--no-rules/],
  ["train games --out empty.lp", /Cannot write to empty\.lp/],
  ["eval nowhere games", /nowhere does not exist/],
  ["eval games games", /games is not a run/],
  ["eval games/1.json games", /Give the run first/],
  ["eval newer games", /format version 99/],
  ["eval typo.lp games", /typo\.lp:2:8/],
  ["eval endless.lp games --solver-time-limit 0.3", /endless\.lp/],
  ["rules typo.lp", /typo\.lp:2:8/],
  ["rules huge.lp", /huge\.lp has 1200000 bytes/],
  ["play games", /holds 3 games/],
  ["play games/1.json --script gone.txt", /gone\.txt.*does not exist/],
  ["explain empty.lp games/1.json --why-not fly", /did not admit the command "fly"/],
  ["explain empty.lp games/1.json --step 99", /--step cannot be 99/],
  ["learn table.csv", /needs --target/],
  ["learn table.csv --target class --positive yes", /no column "class"/],
  ["learn table.csv --target label --positive yes --out table.csv", /one of the files to read/],
  ["learn table.csv --target label --positive yes --out newer/policy.lp", /newer\/policy\.lp.*part of a run/],
  [
    "learn table.csv --target label --positive yes --test unlabelled.csv",
    /unlabelled\.csv.*needs the target column/,
  ],
  ["learn gone.csv", /gone\.csv does not exist/],
  ["learn empty", /experience\.jsonl does not exist.*run folder/],
  ["learn wide.jsonl", /wide\.jsonl is not UTF-8 text\. Save it as UTF-8/],
  ["facts empty.lp table.csv", /empty\.lp has no line/],
  ["learn log.jsonl", /Line 1 of log\.jsonl/],
  ["learn log.jsonl --target label", /--target is for a table/],
  ["generate tidy --out new --level impossible", /'impossible'.*easy, medium, hard/],
  ["generate puzzle --out new --family chess", /'chess'.*gates, museum/],
  ["generate cooking --out new --rooms 99", /rooms.*1 to 12/],
])("explorer %s", async (line, message) => {
  const { code, stdout, stderr } = await run(line);
  expect(stderr).toMatch(message);
  expect(stderr.match(/error:/g)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout, wrote: existsSync(path("new")) }).toEqual({ code: 2, stdout: "", wrote: false });
});

it("skips JSON that is no game with a warning, and other files without one", async () => {
  write("mixed/game.json", game);
  write("mixed/settings.json", "{}");
  write("mixed/game.ni", "text");
  const { code, stderr } = await run("eval empty.lp mixed --max-steps 1");
  expect(code).toBe(0);
  expect(stderr).toMatch(/^warning: Skipped mixed\/settings\.json[^\n]*\n$/);
});

it
  .runIf(process.platform === "linux")
  .each([
    "train games --out /proc/x/run",
    "generate tidy --out /proc/x",
    "learn table.csv --target label --positive yes --out /proc/x/rules.lp",
  ])("explorer %s does not hang", async (line) => {
  const { code, stderr } = await run(line);
  expect(stderr).toMatch(/error: Cannot write to \/proc\/x/);
  expect(code).toBe(2);
});
