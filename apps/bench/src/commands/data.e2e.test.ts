import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findPython } from "@explorer/env-bridge";
import { dataPath, describeIf, describeWithData, scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { makeGames } from "../data/generators.js";
import { checkOf, gamesOf, type Recipe, recipeOf } from "../data/recipes.js";
import { fetchFolder } from "../data/repository.js";
import { findSuite } from "../suite/built-in.js";
import { bench } from "../testing/cli.js";

const wanted = (set: string) => gamesOf(recipeOf(set) as Recipe, set);

it("takes a folder out of a repository as it was at the commit", async () => {
  const origin = scratchFolder();
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd: origin,
      encoding: "utf8",
    });
  git("init", "--quiet");
  mkdirSync(join(origin, "games"));
  const [commit = ""] = ["old", "new"].map((text) => {
    for (const name of ["a.json", "a.ulx"]) writeFileSync(join(origin, "games", name), text);
    git("add", ".");
    git("commit", "--quiet", "--no-gpg-sign", "-m", text);
    return git("rev-parse", "HEAD").trim();
  });
  const repository = { url: origin, commit, folder: "games" };
  const folder = await fetchFolder(repository, "*.json", undefined, scratchFolder());
  expect(readdirSync(folder)).toEqual(["a.json"]);
  expect(readFileSync(join(folder, "a.json"), "utf8")).toBe("old");
  await expect(fetchFolder(repository, "*", join(origin, "absent"), scratchFolder())).rejects.toThrow(
    /Cannot get games at commit .* --from/,
  );
});

describeWithData("the recipes", () => {
  it.each(["twc-paper", "twc-released", "cooking", "quests"])("list exactly the games of %s", (name) => {
    const sets = findSuite(name).levels.flatMap(({ train, splits }) =>
      [train, ...Object.values(splits)].flat(),
    );
    for (const { data: set } of sets as { data: string }[]) {
      const games = wanted(set);
      expect(games.map(({ file }) => file).sort()).toEqual(readdirSync(dataPath(set)).sort());
      for (const { file, check } of games.slice(0, 3)) expect(checkOf(dataPath(set, file))).toBe(check);
    }
  });

  it("fill a folder from a copy of the source, and find what is missing, changed or added", async () => {
    const folder = scratchFolder();
    cpSync(dataPath("twc-released", "easy"), join(folder, "copy/games/twc/easy"), { recursive: true });
    const data = (...args: string[]) =>
      bench(folder, "data", "twc-released", "--levels", "easy", "--data", "mine", "--from", "copy", ...args);
    const refusal = (text: RegExp) => ({ code: 2, stderr: expect.stringMatching(text) });
    const done = { code: 0, stdout: expect.stringContaining("All 15 games") };
    const [one = "", other = ""] = wanted("twc-released/easy/test").map(({ set, file }) =>
      join(folder, "mine", set, file),
    );

    expect(await data("--check")).toMatchObject(refusal(/lacks .* and 14 more/));
    expect(await data()).toMatchObject(done);
    const original = readFileSync(one, "utf8");
    cpSync(other, one);
    expect(await data()).toMatchObject(refusal(/Games differ .* --force/));
    expect(await data("--force")).toMatchObject({
      ...done,
      stderr: expect.stringContaining("getting 1 of 15"),
    });
    expect(readFileSync(one, "utf8")).toBe(original);
    cpSync(one, `${one}.copy.json`);
    expect(await data()).toMatchObject(refusal(/not the suite's .*copy\.json/));
    for (const path of [one, `${one}.copy.json`, one.replace("mine/twc-released", "copy/games/twc")])
      rmSync(path);
    expect(await data()).toMatchObject(refusal(/The source did not give/));
  });
});

const hasTextWorld = spawnSync(findPython({}), ["-c", "import textworld"]).status === 0;

describeIf(hasTextWorld, "TextWorld", "EXPLORER_REQUIRE_SIMULATORS", "tw-make", () => {
  it("makes the suites' own games again", async () => {
    const sets = ["cooking/level4", "quests/treasure", "quests/coin", "quests/simple", "quests/custom"];
    const games = sets.flatMap((set) => wanted(`${set}/test`).slice(0, 1));
    const checks: unknown[] = [];
    await makeGames(games, null, scratchFolder(), (_, path) => checks.push(checkOf(path)));
    expect(checks).toEqual(games.map(({ check }) => check));
  });
});
