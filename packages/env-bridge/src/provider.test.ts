import { once } from "node:events";
import { checkImplementation, EnvironmentError, InputError, PluginError } from "@explorer/core";
import { checkEnvironment } from "@explorer/core/conformance";
import { describe, expect, it, onTestFinished } from "vitest";
import { type BridgeOptions, createBridgeProvider } from "./provider.js";
import { descendantsOf, expectToEnd, killParentAfter, SIMULATOR, startParent } from "./testing/processes.js";

const GAME = { id: "one", name: "one", hash: "one" };

function bridge(options: Partial<BridgeOptions> = {}) {
  const provider = createBridgeProvider({
    command: process.execPath,
    args: [SIMULATOR],
    name: "counting",
    ...options,
  });
  onTestFinished(() => provider.close());
  return provider;
}

async function begin(provider = bridge()) {
  const game = await provider.open(GAME);
  return { provider, game, pid: Number((await game.reset()).description) };
}

describe("a simulator that behaves", () => {
  it("plays game after game in one child", async () => {
    const provider = checkImplementation("EnvironmentProvider", bridge(), "The bridge");
    expect(await provider.find(["one"])).toEqual({ games: [GAME], warnings: [] });
    const { game, pid } = await begin(provider);
    await game.step("count");
    await game.step("count");
    expect(await game.step("count")).toMatchObject({ score: 3, maxScore: 3, won: true });
    await game.close();
    expect((await begin(provider)).pid).toBe(pid);
  });

  it("keeps the laws of an Environment", async () => {
    const provider = bridge();
    expect(await checkEnvironment(() => provider.open(GAME))).not.toEqual([]);
  });

  it("passes any text there and back, and drops fields that the protocol lacks", async () => {
    const { game } = await begin();
    const text = `"naïve"\n\r\\ ${"🍏".repeat(100_000)}`;
    const state = await game.step(text);
    expect(state.feedback).toBe(text);
    expect(state).not.toHaveProperty("solution");
  });

  it("gives arguments to the program, not to a shell", async () => {
    const { pid } = await begin(bridge({ args: [SIMULATOR, "$(echo a); *"] }));
    expect(descendantsOf(process.pid).find((each) => each.pid === pid)?.command).toContain("$(echo a); *");
  });

  it("may print byte-order marks, CRLF and empty lines", async () => {
    const { game } = await begin(bridge({ args: [SIMULATOR, "windows"] }));
    expect((await game.step("count")).score).toBe(1);
  });

  it("answers overlapping calls in order", async () => {
    const { game } = await begin();
    const states = await Promise.all([game.step("a"), game.step("b")]);
    expect(states.map(({ feedback }) => feedback)).toEqual(["a", "b"]);
  });

  it("refuses a step before the reset, after the end, and in a game that is no longer open", async () => {
    const provider = bridge();
    const game = await provider.open(GAME);
    await expect(game.step("count")).rejects.toThrow("has not started");
    await game.reset();
    for (let count = 0; count < 3; count++) await game.step("count");
    await expect(game.step("count")).rejects.toThrow("has ended");
    const next = await provider.open(GAME);
    await expect(game.reset()).rejects.toThrow("is closed");
    await next.close();
    await next.close();
    await expect(next.reset()).rejects.toThrow("is closed");
  });

  it("reports a bad game as bad input, and lives on", async () => {
    const { provider, pid } = await begin();
    await expect(provider.open({ ...GAME, id: "absent" })).rejects.toEqual(
      new InputError("No such game.", "Name another."),
    );
    expect((await begin(provider)).pid).toBe(pid);
  });
});

describe("a simulator that misbehaves", () => {
  it.each([
    ["die", /counting exited with code 3\. Its last words:\nout of cheese/],
    ["crash", /was killed by SIGKILL/],
    ["hang", /did not answer "step" within 2 s/],
    ["rubbish", /answered "step" with "\\u001b\[2JLoading\.\.\.", which is not JSON/],
    ["endless", /printed a line of more than 16777216 characters/],
    ["incomplete", /not valid at result\.score/],
    ["misnumber", /whose id should be 5/],
    ["fail", /failed in "step" \(it broke\)/],
  ])("costs one episode: %s", async (command, message) => {
    const timeouts = { timeoutMs: command === "hang" ? 2000 : 60_000, startTimeoutMs: 60_000 };
    const { provider, game, pid } = await begin(bridge(timeouts));
    await game.step("spawn");
    const family = [{ pid }, ...descendantsOf(pid)];

    const error = await Promise.resolve(game.step(command)).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(EnvironmentError);
    expect(String(error)).toMatch(message);
    await expect(game.reset()).rejects.toThrow(EnvironmentError);
    await expectToEnd(family);

    await game.close();
    const next = await begin(provider);
    expect(next.pid).not.toBe(pid);
    expect((await next.game.step("count")).score).toBe(1);
  });

  it("is ended when it prints unasked", async () => {
    const { game, pid } = await begin();
    await game.step("chatter");
    await expectToEnd([{ pid }]);
    await expect(game.step("count")).rejects.toThrow('"one more thing" when nothing was asked');
  });

  it("is replaced at no cost when it dies between games", async () => {
    const { provider, game, pid } = await begin();
    await game.close();
    process.kill(pid, "SIGKILL");
    expect((await begin(provider)).pid).not.toBe(pid);
  });

  it("is refused by name when it speaks another version", async () => {
    const found = bridge({ args: [SIMULATOR, "newer"] }).find(["one"]);
    await expect(found).rejects.toThrow(PluginError);
    await expect(found).rejects.toThrow("speaks version 2 of the protocol");
  });

  it("is given up when it never greets", async () => {
    const found = bridge({ command: "sleep", args: ["600"], startTimeoutMs: 200 }).find(["one"]);
    await expect(found).rejects.toThrow('did not answer "hello" within 0.2 s');
  });

  it.each([
    [{ command: "/no/such/program" }, "Cannot run /no/such/program"],
    [{ command: SIMULATOR }, "Cannot run"],
  ])("is bad input when it cannot be run: %o", async (options, message) => {
    const found = bridge(options).find(["one"]);
    await expect(found).rejects.toThrow(InputError);
    await expect(found).rejects.toThrow(message);
  });

  it.each([{ command: "" }, { timeoutMs: 0 }, { timeoutMs: Number.POSITIVE_INFINITY }, { args: ["\0"] }])(
    "is not started with the settings %o",
    (options) => expect(() => bridge(options)).toThrow(InputError),
  );
});

describe("no child outlives its parent", () => {
  const start = `
    const provider = bridge.createBridgeProvider({ command: process.execPath, args: [${JSON.stringify(SIMULATOR)}] });
    const game = await provider.open({ id: "one" });
    const { description } = await game.reset();
    await game.step("spawn");
    await game.step("answer and hang");`;

  it("after SIGKILL, though the child hangs and has a child of its own", async () => {
    const family = await killParentAfter(start);
    expect(family).toContain("simulator.mjs");
    expect(family).toContain("sleep 600");
  });

  it("when the parent forgets to close it", async () => {
    const parent = startParent(`${start} console.log(description);`);
    const [[pid], [code]] = await Promise.all([once(parent.stdout, "data"), once(parent, "exit")]);
    expect(code).toBe(0);
    await expectToEnd([{ pid: Number(pid) }]);
  });

  it("after close, which is safe to call twice", async () => {
    const { provider, game, pid } = await begin();
    await game.step("spawn");
    await game.step("answer and hang");
    const family = [{ pid }, ...descendantsOf(pid)];
    await Promise.all([provider.close(), provider.close()]);
    await expectToEnd(family);
  });
});
