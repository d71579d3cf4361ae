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
    const base = await call("save", { run, draft: { text: "one.\n", base: policy.hash }, known: null });
    await call("save", { run, draft: { text: "two.\n", base: base ?? "" }, known: null });
    expect(read("run/policy.lp")).toBe("two.\n");
    expect(await versions()).toEqual(["one.\n", policy.text]);
  });

  it("does not write over a change made on disk meanwhile", async () => {
    const { call, read, write, policy } = await lonePolicy();
    write("mine.lp", "theirs.\n");
    expect(
      await call("save", { run, draft: { text: "mine.\n", base: policy.hash }, known: null }),
    ).toBeNull();
    expect(read("mine.lp")).toBe("theirs.\n");
  });

  it("refuses a policy with a mistake, and names its line", async () => {
    const { call, read, policy } = await lonePolicy();
    const text = "fine.\n\ntake(X) :- not held(X).\n";
    expect((await call("check", { run, text })).mistake).toMatchObject({ line: 3 });
    await expect(call("save", { run, draft: { text, base: policy.hash }, known: null })).rejects.toThrow(
      /^Line 3/,
    );
    expect(read("mine.lp")).toBe("first.\n");
  });

  it("keeps an unsaved edit for the next start, and another window's as a version", async () => {
    const { call, start, path, versions, policy } = await lonePolicy();
    const edit = (text: string, known: string | null) =>
      call("draft", { run, draft: { text, base: policy.hash }, known });
    await edit("typed on.", await edit("typed", null));
    await edit("other window.", null);
    expect(await versions()).toEqual(["typed on."]);
    const again = await start({ run: path });
    expect((await again.call("policy", { run })).draft?.text).toBe("other window.");
  });
});
