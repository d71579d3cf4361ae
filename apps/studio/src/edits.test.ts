import { describe, expect, it } from "vitest";
import { userFolder } from "./testing/studio.js";

const run = ".";

async function editing(open: (folder: ReturnType<typeof userFolder>) => string | Promise<string>) {
  const folder = userFolder();
  const path = await open(folder);
  const { call } = await folder.start({ run: path });
  const versions = async () => {
    const names = (await call("policy", { run })).versions.map(({ name }) => name);
    return Promise.all(names.map((name) => call("version", { run, name })));
  };
  return { ...folder, path, call, versions, policy: await call("policy", { run }) };
}

const lonePolicy = () => editing(({ write }) => write("mine.lp", "first.\n"));

describe("saving", () => {
  it("keeps the learned policy, and every text that a save replaces", async () => {
    const { call, read, versions, policy } = await editing(({ trained }) => trained("run", 2));
    expect(policy.isLearned).toBe(true);
    // The second edit was typed before the first save had its answer.
    for (const text of ["one.\n", "two.\n"])
      expect(await call("save", { run, draft: { text, base: policy.hash, window: "a" } })).toBe(true);
    expect(await call("save", { run, draft: { text: "three.\n", base: policy.hash, window: "b" } })).toBe(
      false,
    );
    expect(read("run/policy.lp")).toBe("two.\n");
    expect(await versions()).toEqual(["one.\n", policy.text]);
  });

  it("does not write over a change made on disk meanwhile", async () => {
    const { call, read, write, policy } = await lonePolicy();
    write("mine.lp", "theirs.\n");
    expect(await call("save", { run, draft: { text: "mine.\n", base: policy.hash } })).toBe(false);
    expect(read("mine.lp")).toBe("theirs.\n");
  });

  it("lists an edit that training has replaced", async () => {
    const { call, versions, policy } = await editing(({ trained }) => trained("run", 1));
    await call("save", { run, draft: { text: "mine.\n", base: policy.hash } });
    await call("resume", { run });
    await expect
      .poll(async () => (await call("status", { run })).isTraining, { timeout: 120_000 })
      .toBe(false);
    expect(await versions()).toEqual(["mine.\n", policy.text]);
  });

  it("keeps the file's line ends, which are no edit", async () => {
    const { call, read, policy } = await editing(({ write }) => write("mine.lp", "one.\r\ntwo.\r\n"));
    await call("draft", { run, draft: { text: "one.\ntwo.\n", base: policy.hash } });
    expect(await call("policy", { run })).toMatchObject({ text: "one.\ntwo.\n", draft: null });
    await call("save", { run, draft: { text: "one.\n", base: policy.hash } });
    expect(read("mine.lp")).toBe("one.\r\n");
  });

  it("refuses a policy with a mistake, and names its line", async () => {
    const { call, read, policy } = await lonePolicy();
    const text = "fine.\n\ntake(X) :- not mine(X).\n";
    expect((await call("check", { run, text })).mistake).toMatchObject({ line: 3 });
    await expect(call("save", { run, draft: { text, base: policy.hash } })).rejects.toThrow(/^Line 3/);
    expect(read("mine.lp")).toBe("first.\n");
  });

  it("keeps an unsaved edit for the next start, and another window's as a version", async () => {
    const { call, start, path, versions, policy } = await lonePolicy();
    const edit = (text: string, window: string) =>
      call("draft", { run, draft: { text, base: policy.hash, window } });
    await edit("typed", "a");
    await edit("typed on.", "a");
    await edit("other window.", "b");
    expect(await versions()).toEqual(["typed on."]);
    const again = await start({ run: path });
    expect((await again.call("policy", { run })).draft?.text).toBe("other window.");
  });
});

describe("trying an edit", () => {
  const TITLE = "% A policy for text games.\n";

  it("warns at the line of a name that no game has", async () => {
    const { call } = await editing(({ trained }) => trained("run", 1));
    const { mistake, warnings } = await call("check", { run, text: `${TITLE}\nputt(X, bed) :- wett(X).\n` });
    expect(mistake).toBeNull();
    expect(warnings).toMatchObject([
      { line: 3, message: expect.stringContaining("putt") },
      { line: 3, message: expect.stringContaining("wett") },
    ]);
  });

  it("warns of a wrong number of arguments, and not of a hypernym", async () => {
    const { call } = await editing(({ trained }) => trained("run", 1));
    const text = "take(X) :- is_a(X, artifact).\ntake(X) :- held(X, X).\n";
    expect((await call("check", { run, text })).warnings).toMatchObject([
      { line: 2, message: expect.stringContaining("held/2") },
    ]);
  });

  it("shows where a lower limit of steps cuts a game off, and does not count that as a gain", async () => {
    const { call } = await editing(({ write }) => write("mine.lp", TITLE));
    const text = `% Played by default with: max_steps=1\n${TITLE}`;
    const { before, after, change } = await call("compare", {
      run,
      text,
      set: "tidy-medium:unseen",
      game: 1,
    });
    expect(change).toEqual({ step: 2, before: expect.any(String), after: null });
    expect(after.steps).toBeGreaterThanOrEqual(before.steps);
  });
});
