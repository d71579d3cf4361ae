import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Episode, type GameState, InputError, LimitError } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import fc from "fast-check";
import { expect, it } from "vitest";
import { formatEpisode, readEpisodes } from "./experience.js";
import { learnFromPlay } from "./learn-play.js";
import { openLog } from "./outputs.js";
import { headerSettings } from "./policy-file.js";
import { buttons, write } from "./testing/games.js";

const { maxScore: _, ...start } = buttons().reset() as GameState;
const episodeOf = (feedback: string, command = "press red button"): Episode => ({
  start,
  steps: [{ command, reward: 0, observation: { ...start, feedback } }],
});
const LOG = formatEpisode(episodeOf("Click."), 1, "lab");

/** The text with a stretch replaced by other bytes. */
const damaged = (text: string) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(20), fc.oneof(fc.string(), fc.uint8Array({ maxLength: 4 })))
    .map(([at, cut, other]) =>
      Buffer.concat([text.slice(0, at), other, text.slice(at + cut)].map((part) => Buffer.from(part))),
    );

function expectResultOrOwnError(parse: () => unknown): void {
  try {
    parse();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

it("reads back any text that it wrote", () => {
  const folder = scratchFolder();
  const text = fc.string({ unit: "binary" });
  const law = fc.property(text, text, (feedback, command) => {
    const episode = episodeOf(feedback, command);
    const file = write(folder, "log.jsonl", formatEpisode(episode, 1, feedback).repeat(2));
    expect([...readEpisodes(file)]).toEqual([episode, episode]);
  });
  fc.assert(law, { seed: 1, numRuns: 50 });
});

it("reads characters that straddle its buffer", () => {
  const episode = episodeOf("é€".repeat(150_000));
  expect([...readEpisodes(write(scratchFolder(), "log.jsonl", formatEpisode(episode, 1, "")))]).toEqual([
    episode,
  ]);
});

it.each(["\r\n", "\r", "\n\n"])("reads a log with a byte-order mark and the line end %j", (end) => {
  const file = write(scratchFolder(), "log.jsonl", `\uFEFF${LOG.replaceAll("\n", end).trimEnd()}`);
  expect([...readEpisodes(file)]).toEqual([episodeOf("Click.")]);
});

it("gives episodes or its own error for a damaged log", () => {
  const file = join(scratchFolder(), "log.jsonl");
  const law = fc.property(damaged(LOG), (bytes) => {
    writeFileSync(file, bytes);
    expectResultOrOwnError(() => [...readEpisodes(file)]);
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

it("gives settings or its own error for a damaged policy header", () => {
  const header = "% Played by default with: seed=1 max_steps=50 taxonomy=inputs/taxonomy.csv\n";
  const law = fc.property(damaged(header), (bytes) =>
    expectResultOrOwnError(() => headerSettings(String(bytes), "p.lp")),
  );
  fc.assert(law, { seed: 1, numRuns: 300 });
  expect(() => headerSettings("\n% Played by default with: taxonomy=code.js", "p.lp")).toThrow("p.lp:2:27");
});

it("refuses a line that never ends", () => {
  expect(() => [...readEpisodes(write(scratchFolder(), "log.jsonl", "x".repeat(9 * 2 ** 20)))]).toThrow(
    LimitError,
  );
});

it("says why it learns nothing from a log", async () => {
  const folder = scratchFolder();
  const learn = (text: string) => learnFromPlay({ file: write(folder, "log.jsonl", text) });
  expect((await learn(LOG)).warnings.join()).toContain("none of its episodes is won, or has a reward");
  await expect(learn("")).rejects.toThrow("holds no actions");
  await expect(learn(LOG.slice(LOG.indexOf("\n")))).rejects.toThrow(/Line 2 .* no episode has begun/);
});

const RECORDS = LOG.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const indented = (value: unknown) => JSON.stringify(value, null, 2);

it.each([
  ["an indented array", indented(RECORDS)],
  ["an array on one line", `\n${JSON.stringify(RECORDS)}`],
  ["indented objects", RECORDS.map(indented).join("\n").replaceAll("\n", "\r\n")],
])("reads play saved as %s, and adds no lines to it", (_, text) => {
  const file = write(scratchFolder(), "play.json", text);
  expect(() => openLog(file)(LOG)).toThrow("would spoil");
  expect([...readEpisodes(file)]).toEqual([episodeOf("Click.")]);
});

it("names the item of an array that is wrong", () => {
  const file = write(scratchFolder(), "play.json", indented([RECORDS[0], { action: "wait" }]));
  expect(() => [...readEpisodes(file)]).toThrow(/Item 2 of .* at reward/);
});

it.each([LOG, LOG.trimEnd()])(
  "adds an episode to a log, whether or not its last line is ended (%#)",
  (text) => {
    const file = write(scratchFolder(), "log.jsonl", text);
    openLog(file)(LOG);
    expect(readFileSync(file, "utf8")).toBe(LOG + LOG);
  },
);
