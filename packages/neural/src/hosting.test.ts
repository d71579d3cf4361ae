// These run the built package in other processes and threads.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { expect, it } from "vitest";

const PRELUDE = `
  import { createHash } from "node:crypto";
  import { createRandom } from ${JSON.stringify(new URL("../../core/dist/index.js", import.meta.url))};
  import { createLstmA2c } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
  const explorer = createLstmA2c({ seed: 7, hiddenSize: 8, embeddingSize: 8 });
  async function play(from, to, training = true) {
    for (let number = from; number < to; number++) {
      const random = createRandom(number);
      const text = () => "w" + random.int(20) + " w" + random.int(20);
      const look = () => ({
        objective: "", feedback: text(), description: text(), inventory: "", admissibleCommands: [text(), text()],
      });
      const episode = explorer.begin({ observation: look(), training, random });
      for (let step = 0; step <= number % 2; step++) {
        const command = episode.choose(new Set());
        episode.observe({ command, reward: random.int(2), observation: look(), chosenByExplorer: true });
      }
      await episode.end();
    }
    return createHash("sha256").update(JSON.stringify(explorer.save())).digest("hex");
  }
`;

async function inChild(code: string, ...flags: string[]): Promise<string> {
  const args = [...flags, "--input-type=module", "--eval", PRELUDE + code];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  expect(stderr).toBe("");
  return stdout;
}

it("learns the same bits in a child process and a worker thread, and prints nothing", async () => {
  const code = `${PRELUDE} (await import("node:worker_threads")).parentPort.postMessage(await play(0, 10));`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
  const [[hash]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  expect(await inChild("process.stdout.write(await play(0, 10));")).toBe(hash);
});

it("loads jax-js at the first update and not before", async () => {
  const hook = `export const resolve = (name, context, next) =>
    name.startsWith("@jax-js") ? Promise.reject(new Error("needed jax-js")) : next(name, context);`;
  const output = await inChild(`
    (await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    await play(0, 3, false);
    process.stdout.write("evaluated, ");
    await play(0, 1).catch((error) => process.stdout.write(error.message));
  `);
  expect(output).toBe("evaluated, needed jax-js");
});

it("keeps its memory flat over 1,000 episodes", async () => {
  const output = await inChild(
    `
    const Memory = WebAssembly.Memory;
    const memories = [];
    WebAssembly.Memory = function (limits) {
      memories.push(new Memory(limits));
      return memories.at(-1);
    };
    // V8 lists a memory's instances weakly, and jax-js makes many. Left to V8's own timing of collections,
    // that list alone can grow by megabytes.
    async function usedAfter(from, to) {
      for (let next = from; next < to; next += 20) {
        await play(next, next + 20);
        gc();
      }
      return { heap: process.memoryUsage().heapUsed, tensors: memories[0].buffer.byteLength };
    }
    process.stdout.write(JSON.stringify([await usedAfter(0, 200), await usedAfter(200, 1000)]));
  `,
    "--expose-gc",
  );
  const [early, late] = JSON.parse(output);
  expect(late.heap - early.heap).toBeLessThan(2 ** 21);
  expect(late.tensors).toBe(early.tensors);
});
