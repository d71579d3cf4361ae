import { join } from "node:path";
import { atom, type LearningTask, PluginError, variable } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { loadBackend } from "./parts.js";
import { buttons, read, write } from "./testing/games.js";
import { train } from "./train.js";

const X = variable("X");
const TASK: LearningTask = {
  goal: atom("flies", X),
  domain: [atom("thing", X)],
  predicates: [atom("bird", X)],
  examples: [{ positive: true, holds: [0] }],
};

const plugin = (source: string): string => write(scratchFolder(), "plug-in.mjs", source);
const backend = (body: string): string =>
  `export default { interfaceVersion: "ilp-backend-v1", name: "mine", learn(task, options) { ${body} } };`;
const returning = (rules: string): string =>
  `return { rules: ${rules}, stopReason: "complete", warnings: [String(options.timeLimitMs)] };`;

async function learnWith(source: string) {
  const loaded = await loadBackend(plugin(source), { ilpTimeLimit: 0.25 });
  try {
    return await loaded.learn(TASK);
  } finally {
    await loaded.close?.();
  }
}

describe("a user's back end", () => {
  it("gets the task and its time limit", async () => {
    const rule = '[{ head: task.goal, body: [{ kind: "atom", atom: task.predicates[0], negated: false }] }]';
    expect(await learnWith(backend(returning(rule)))).toMatchObject({
      rules: [{ head: TASK.goal }],
      warnings: ["250"],
    });
  });

  it.each([
    ["has no default export", "export const other = 1;", /no default export/],
    ["has another version", backend("").replace("-v1", "-v2"), /"ilp-backend-v2".*"ilp-backend-v1"/],
    [
      "lacks a method",
      'export default () => ({ interfaceVersion: "ilp-backend-v1" });',
      /lacks the method learn/,
    ],
    ["does not parse", "export default {", /failed to load/],
    ["throws", backend('throw new Error("out of ideas");'), /failed in learn\(\): out of ideas\./],
    ["loops", backend("for (;;);"), /time limit of 0.25 s.*--ilp-time-limit/],
    ["never answers", backend("return new Promise(() => {});"), /time limit/],
    ["exits", backend("process.exit(3);"), /exited with the code 3/],
    ["returns nothing", backend(""), /malformed hypothesis/],
    ["returns an unsafe rule", backend(returning("[{ head: task.goal, body: [] }]")), /unsafe rule/],
  ] as const)("is reported when it %s", async (_, source, message) => {
    const error = await learnWith(source).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PluginError);
    expect(error.message).toMatch(message);
  });

  it("leaves the run so far when it fails, to be resumed once it is mended", async () => {
    const folder = scratchFolder();
    const log = JSON.stringify(join(folder, "run", "experience.jsonl"));
    const failing = `if (statSync(${log}, { throwIfNoEntry: false })?.size) throw "tired";`;
    const source = `import { statSync } from "node:fs";\n${backend(failing + returning("[]"))}`;
    const ilp = write(folder, "mine.mjs", source);
    const options = { games: [buttons()], settings: { episodes: 10, ilp }, out: join(folder, "run") };
    await expect(train(options)).rejects.toThrow("tired");
    const kept = read(options.out, "experience.jsonl");
    expect(kept).not.toBe("");
    write(folder, "mine.mjs", backend(returning("[]")));
    expect((await train({ ...options, resume: true })).episodes).toHaveLength(10);
    expect(read(options.out, "experience.jsonl").startsWith(kept)).toBe(true);
  });
});

describe("other plug-ins", () => {
  it("an explorer is made with the seed, and evaluated with what it saved", async () => {
    const explorer = plugin(`export default ({ seed }) => {
      let place = 0;
      return Object.freeze({
        interfaceVersion: "explorer-v1",
        name: "fixed",
        begin: ({ observation, training }) => ({
          choose: () => observation.admissibleCommands[place],
          observe() {},
          end() { if (training) place = seed; },
        }),
        save: () => place,
        load(saved) { place = saved; },
      });
    };`);
    const out = scratchFolder();
    await train({ games: [buttons()], settings: { episodes: 1, maxSteps: 2, rules: false, explorer }, out });
    expect(await evaluate({ run: out, games: [buttons()] })).toMatchObject({ won: 1, steps: 1 });
  });

  const saving = (state: string) => {
    const explorer = plugin(`export default {
      interfaceVersion: "explorer-v1", name: "mine", load() {}, save: () => (${state}),
      begin: ({ observation }) => ({ choose: () => observation.admissibleCommands[0], observe() {}, end() {} }),
    };`);
    return train({ games: [buttons()], settings: { episodes: 1, explorer }, out: scratchFolder() });
  };

  it.each(["{ seen: new Map() }", "[NaN]", "1n", "new Float32Array(1)", "((a) => (a.push(a), a))([])"])(
    "an explorer may not save %s, which JSON would lose",
    async (state) => {
      await expect(saving(state)).rejects.toThrow(/plug-in\.mjs returned a wrong value from save\(\).*JSON/);
    },
  );

  it("an explorer may save any JSON, or nothing", async () => {
    const state = { a: [0, "b", false, null] };
    expect((await saving(JSON.stringify(state))).explorerState).toEqual(state);
    expect((await saving("undefined")).explorerState).toBeNull();
  });

  it("an environment provider plays the games that it finds", async () => {
    const env = plugin(`export default {
      interfaceVersion: "environment-provider-v1",
      name: "lab",
      find: (sources) => ({ games: sources.map((id) => ({ id, name: id, hash: id })), warnings: ["dusty"] }),
      open: () => (${buttons})(),
      close() {},
    };`);
    const run = await train({ games: ["north lab"], settings: { episodes: 1, env } });
    expect(run.episodes).toMatchObject([{ game: "north lab", won: true }]);
    expect(run.warnings).toContain("dusty");
  });

  it.each([
    [
      "solver",
      '{ interfaceVersion: "solver-v1", load: () => ({ solve() { throw "no"; } }), close() {} }',
      /solve\(\): no/,
    ],
    [
      "solver",
      '{ interfaceVersion: "solver-v1", load: () => ({ solve: () => 3 }), close() {} }',
      /solve\(\)/,
    ],
    ["solver", '{ interfaceVersion: "solver-v1", load() {}, close() {} }', /load\(\)/],
    ["ontology", '{ interfaceVersion: "ontology-v1", lookup() { throw "no"; } }', /lookup\(\): no/],
    [
      "ontology",
      '{ interfaceVersion: "ontology-v1", lookup: () => ({ concept: "x" }) }',
      /lookup\(\).*gloss/,
    ],
    [
      "explorer",
      '{ interfaceVersion: "explorer-v1", begin: () => ({}), save() {}, load() {} }',
      /begin\(\).*choose/,
    ],
    ["explorer", '{ interfaceVersion: "solver-v1" }', /"explorer-v1"/],
  ])("a faulty %s is blamed (%#)", async (setting, source, message) => {
    const settings = { episodes: 3, [setting]: plugin(`export default ${source};`) };
    const failing = train({ games: [buttons()], settings });
    await expect(failing).rejects.toThrow(PluginError);
    await expect(failing).rejects.toThrow(message);
  });
});
