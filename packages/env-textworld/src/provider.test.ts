import { createHash } from "node:crypto";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError, LimitError } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { loadGame } from "./environment.js";
import { createTextWorldProvider } from "./provider.js";
import { sketch } from "./testing/games.js";

const GAME = JSON.stringify(sketch());

function folderWith(files: Record<string, string>): string {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const find = (...sources: string[]) => createTextWorldProvider().find(sources);

describe("finding games", () => {
  it("lists a folder's games once each, in order, and warns of what looks like one", () => {
    const folder = folderWith({
      ...{ "b.json": GAME, "b.z8": "", "a.json": GAME, "a.ni": "", "notes.txt": "", "._a.json": "\0" },
      ...{ "deeper/c.json": GAME, "settings.json": "{}", "lone.ulx": "" },
    });
    const { games, warnings } = find(relative(".", folder), join(folder, "b.z8"), join(folder, "a.json"));
    const hash = createHash("sha256").update(GAME).digest("hex");
    expect(games).toEqual(["a", "b"].map((name) => ({ id: join(folder, `${name}.json`), name, hash })));
    expect(warnings).toEqual([expect.stringContaining("settings.json"), expect.stringContaining("lone.ulx")]);
  });

  it.each([
    [{}, "nowhere", /nowhere does not exist/],
    [{}, "gone.z8", /gone\.z8 does not exist/],
    [{ "a.txt": "" }, "", /holds no games/],
    [{ "train/a.json": GAME }, "", /holds no games\. Subfolders are not searched: name one, such as .*train/],
    [{ "a.z8": "" }, "a.z8", /a\.z8 has no .*a\.json beside it/],
    [{ "a.txt": "hello" }, "a.txt", /a\.txt is not a TextWorld game/],
    [{ "a.json": "[1]" }, "a.json", /a\.json is not a TextWorld game/],
    [{ "a.json": "[".repeat(1_000_001) }, "a.json", /a\.json is past the limit of 1,000,000 arrays/],
    [{ "a.json": GAME.replace('"type":"c"', '"type":4') }, "", /at world\.1\.arguments\.0\.type: .*string/],
    [{ "a.json": "" }, "a.json", /a\.json is empty/],
    [{ "a.json": GAME, "b.json": GAME.slice(0, 500) }, "", /b\.json is cut short/],
    [{ "a.json": JSON.stringify({ ...sketch(), world: 3 }) }, "", /a\.json is not valid at world/],
    [
      { "a.json": JSON.stringify({ ...sketch(), version: 2 }) },
      "",
      /a\.json is not valid at version: only version 1/,
    ],
    [
      { "a.json": JSON.stringify(sketch({ logic: "type" })) },
      "",
      /a\.json does not parse at line 1, column 5/,
    ],
    [{ "a.json": JSON.stringify(sketch({ facts: "at o_0 r_0" })) }, "", /a\.json puts the player in no room/],
  ])("names the file and the cause (%#)", (files, source, message) => {
    const path = join(folderWith(files), source);
    expect(() => find(path)).toThrow(InputError);
    expect(() => find(path)).toThrow(message);
  });

  it("refuses a huge file unread", () => {
    const path = join(folderWith({ "a.json": GAME }), "a.json");
    truncateSync(path, 2 ** 30);
    expect(() => find(path)).toThrow(LimitError);
  });
});

describe("opening games", () => {
  it("reads a file saved on Windows, and the .json beside a compiled game", () => {
    const windows = `\uFEFF${JSON.stringify(sketch(), null, 2).replaceAll("\n", "\r\n")}`;
    const folder = folderWith({ "a.json": GAME, "b.json": windows, "b.ulx": "" });
    expect(loadGame(join(folder, "b.ulx")).reset()).toEqual(loadGame(join(folder, "a.json")).reset());
  });

  it("gives independent environments of one game", () => {
    const provider = createTextWorldProvider();
    const { games } = provider.find([folderWith({ "a.json": GAME })]);
    const [first, second] = [...games, ...games].map((game) => provider.open(game));
    first?.reset();
    second?.reset();
    first?.step("take apple");
    expect(second?.step("look").admissibleCommands).toContain("take apple");
  });

  it("opens what another provider found, unless the file has changed", () => {
    const folder = folderWith({ "a.json": GAME });
    const { games } = find(folder);
    const open = () => games.map((game) => createTextWorldProvider().open(game).reset().objective);
    expect(open()).toEqual(["Tidy up."]);
    writeFileSync(join(folder, "a.json"), GAME.replace("Tidy", "Mess"));
    expect(open).toThrow(/a\.json has changed/);
  });
});
