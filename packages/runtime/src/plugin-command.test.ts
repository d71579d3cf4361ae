import { join } from "node:path";
import { PluginError } from "@explorer/core";
import { formatRule, parseAtom } from "@explorer/logic";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { checkPlugin } from "./check.js";
import { evaluate } from "./evaluate.js";
import { loadBackend } from "./parts.js";
import { buttons, read, write } from "./testing/games.js";
import { train } from "./train.js";

/** A command whose `ops` answer the protocol's requests. */
function command(kind: string, ops: string): string {
  const source = `
    let seen, steps = 0;
    const ops = { hello: () => ({ protocol: 1, interface: "${kind}" }), ${ops} };
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const request = JSON.parse(line);
      console.log(JSON.stringify({ id: request.id, result: ops[request.op]?.(request) ?? {} }));
    });`;
  return `"${process.execPath}" "${write(scratchFolder(), "plug-in.cjs", source)}"`;
}

const explorer = (choose: string): string =>
  command(
    "explorer-v1",
    `begin(request) { seen = request.observation; },
     observe(request) { seen = request.observation; steps++; },
     choose() { ${choose} },
     save: () => ({ state: { steps } }),
     load({ state }) { steps = state.steps; }`,
  );
const IN_TURN = "return { command: seen.admissibleCommands[steps % seen.admissibleCommands.length] };";

describe("an explorer that is a command", () => {
  it("plays, and its state is kept in the run folder", async () => {
    const out = join(scratchFolder(), "run");
    const settings = { explorer: explorer(IN_TURN), episodes: 2, rules: false };
    const run = await train({ games: [buttons()], settings, out });
    expect(run.episodes.map(({ steps }) => steps)).toEqual([2, 3]);
    expect(JSON.parse(read(out, "checkpoint.json")).explorer).toEqual({ steps: 5 });
    expect((await evaluate({ run: out, games: [buttons()] })).steps).toBe(3);
  });

  it("is checked by the conformance kit", async () => {
    const check = (choose: string) =>
      checkPlugin({ part: "explorer", settings: { explorer: explorer(choose) } });
    expect(await check("return { command: seen.admissibleCommands[0] };")).toContain(
      "it chooses admissible commands",
    );
    await expect(check('return { command: "try second" };')).rejects.toThrow(/chooses admissible commands/);
    await expect(check(IN_TURN.replace("steps", "Math.floor(steps / 7)"))).rejects.toThrow(/the same seed/);
  });

  it.each([
    ["hangs", "for (;;);", /did not answer/],
    ["dies", "process.exit(3);", /exited with code 3/],
    ["answers with another shape", "return { command: 7 };", /result\.command/],
  ])("is named when it %s", async (what, choose, message) => {
    const settings = { explorer: explorer(choose), explorerTimeLimit: what === "hangs" ? 0.5 : 60 };
    const error = await train({ games: [buttons()], settings }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PluginError);
    expect(error.message).toMatch(message);
  });
});

describe("a back end that is a command", () => {
  const learnWith = (ilp: string) => train({ games: [buttons()], settings: { ilp, episodes: 4 } });

  it("gets atoms as text, and its rules make the policy", async () => {
    const learn = `learn: ({ task }) => ({
      rules: task.predicates.filter((atom) => /green/.test(atom)).map((atom) => task.goal + " :- " + atom + "."),
    })`;
    expect((await learnWith(command("ilp-backend-v1", learn))).policy).toMatch(/:- .*green/);
  });

  it("need not bind the variables of its rules", async () => {
    const rules = JSON.stringify(["big(X) :- N1 > 3.", "big(X) :- not small(X).", "big(X)."]);
    const backend = await loadBackend(command("ilp-backend-v1", `learn: () => ({ rules: ${rules} })`));
    const learned = await backend.learn({
      goal: parseAtom("big(X)"),
      domain: [parseAtom("thing(X)")],
      predicates: [parseAtom("small(X)")],
      measures: [parseAtom("size(X, N1)")],
      examples: [{ positive: true, holds: [], values: [4] }],
    });
    await backend.close?.();
    expect(learned.rules.map(formatRule)).toEqual([
      "big(X) :- size(X, N1), N1 > 3.",
      "big(X) :- thing(X), not small(X).",
      "big(X) :- thing(X).",
    ]);
  });

  it("is refused when its rules cannot be read, or it is another kind of part", async () => {
    const garbled = command("ilp-backend-v1", 'learn: () => ({ rules: ["if green then"] })');
    await expect(learnWith(garbled)).rejects.toThrow(/"if green then", which cannot be read/);
    await expect(learnWith(explorer(IN_TURN))).rejects.toThrow(
      /"explorer-v1", but "ilp-backend-v1" is needed/,
    );
  });
});
