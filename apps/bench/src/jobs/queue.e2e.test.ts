import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { generateTidy } from "@explorer/env-textworld";
import { describeIf, scratchFolder } from "@explorer/test-config";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import {
  agentThatDoes,
  bench,
  type Running,
  rowsOf,
  start,
  TINY_LEVEL,
  until,
  writeSuite,
} from "../testing/cli.js";

const url = process.env.EXPLORER_TEST_REDIS_URL ?? "";

/** The flags for a queue of this test's own, which is removed afterwards. */
function ownQueue(): string[] {
  const name = `test-${randomUUID()}`;
  onTestFinished(async () => {
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    await new Queue(name, { connection }).obliterate({ force: true });
    connection.disconnect();
  });
  return ["--queue", url, "--queue-name", name];
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function said({ output }: Running, text: string): Promise<void> {
  return until(() => output.stderr.includes(text));
}

describeIf(
  url !== "",
  "a redis-server at EXPLORER_TEST_REDIS_URL",
  "EXPLORER_REQUIRE_TOOLS",
  "the queue",
  () => {
    it("gives the local results with two workers, one of them killed in mid-job", async () => {
      const [folder, doomedFolder] = [scratchFolder(), scratchFolder()];
      const queue = ownQueue();
      // Only the worker that runs in doomedFolder is held up, so the kill is sure to come in the middle of a job.
      const held =
        'if (fs.existsSync("hold")) { fs.writeFileSync("holding", ""); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }';
      writeFileSync(join(doomedFolder, "hold"), "");
      const suite = writeSuite(folder, {
        agents: [agentThatDoes(folder, "held", held), "default", "informed"],
      });
      const local = await bench(folder, "run", suite, "--out", "local", "--workers", "1", "--json");

      const doomed = start(doomedFolder, "worker", ...queue, "--workers", "1");
      const run = start(folder, "run", suite, "--out", "queued", "--json", ...queue);
      await until(() => existsSync(join(doomedFolder, "holding")));
      const survivor = start(folder, "worker", ...queue, "--workers", "1");
      await said(survivor, "Started");
      doomed.child.kill("SIGKILL");

      const queued = await run.ended;
      expect(queued.code).toBe(0);
      expect(rowsOf(queued.stdout)).toHaveLength(6);
      expect(rowsOf(queued.stdout)).toEqual(rowsOf(local.stdout));
      expect(doomed.output.stderr).not.toContain("Finished held");
      survivor.child.kill("SIGTERM");
      const { code, stderr } = await survivor.ended;
      expect(code).toBe(0);
      expect(stderr.match(/Finished held/g)).toHaveLength(2);
    });

    it("refuses a job whose games differ, and leaves it to another worker if there is one", async () => {
      const folder = scratchFolder();
      const queue = ownQueue();
      for (const [data, seed] of [
        ["right", 1],
        ["wrong", 2],
      ] as const) {
        mkdirSync(join(folder, data, "set"), { recursive: true });
        writeFileSync(
          join(folder, data, "set", "house.json"),
          JSON.stringify(generateTidy({ level: "easy", split: "in", seed })),
        );
      }
      const suite = writeSuite(folder, {
        agents: ["informed"],
        levels: [{ ...TINY_LEVEL, splits: { in: { data: "set" } } }],
      });
      const run = () => bench(folder, "run", suite, "--data", "right", "--json", ...queue);
      const wrong = start(folder, "worker", ...queue, "--data", "wrong", "--workers", "1");
      const refused = await run();
      expect(refused.code).toBe(2);
      expect(JSON.parse(refused.stdout)).toMatchObject({
        rows: [],
        failures: [
          {
            reason: "refused",
            message: expect.stringContaining("differ from the job's hashes, first at house"),
          },
        ],
      });

      // The good worker is connected but suspended, so that the job goes to the other one first.
      const right = start(folder, "worker", ...queue, "--data", "right", "--workers", "1");
      await said(right, "Taking jobs");
      right.child.kill("SIGSTOP");
      const second = run();
      expect(await wrong.ended).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("went back to the other workers"),
      });
      right.child.kill("SIGCONT");
      expect(rowsOf((await second).stdout)).toMatchObject([{ agent: "informed", score: 1 }]);
    });

    it("names the queue in its hint, and does not count a worker of another database", async () => {
      const folder = scratchFolder();
      const [, , , name = ""] = ownQueue();
      const elsewhere = Object.assign(new URL(url), {
        pathname: new URL(url).pathname === "/9" ? "/8" : "/9",
      });
      await said(start(folder, "worker", "--queue", elsewhere.href, "--queue-name", name), "Taking jobs");
      const run = start(folder, "run", writeSuite(folder), "--queue", url, "--queue-name", name);
      await said(run, "Waiting for a worker");
      expect(run.output.stderr).toContain(` --queue-name ${name}`);
    });

    it("says that Redis is full", async () => {
      // A server of its own, since the limit holds for all of a server's databases.
      const folder = scratchFolder();
      const port = String(await freePort());
      const flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--maxmemory", "1"];
      const server = spawn("redis-server", flags, { cwd: folder });
      onTestFinished(() => void server.kill());
      for await (const line of createInterface(server.stdout)) if (line.includes("Ready to accept")) break;
      const { code, stderr } = await bench(
        folder,
        "run",
        writeSuite(folder),
        "--queue",
        `redis://127.0.0.1:${port}`,
      );
      expect([code, stderr]).toEqual([2, expect.stringMatching(/error: Redis at .* It is full.*\n$/)]);
    });

    it.each([
      ["--rename-command", "CLIENT", ""],
      ["--user", "default", "on", "nopass", "~*", "&*", "+@all", "-client|list"],
    ])("says that it waits for a worker where Redis lists no clients: %s", async (...blocking) => {
      const [folder, port] = [scratchFolder(), String(await freePort())];
      const flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", ...blocking];
      const server = spawn("redis-server", flags, { cwd: folder });
      onTestFinished(() => void server.kill());
      for await (const line of createInterface(server.stdout)) if (line.includes("Ready to accept")) break;
      const queue = ["--queue", `redis://127.0.0.1:${port}`];
      const run = start(folder, "run", writeSuite(folder, { agents: ["informed"] }), ...queue);
      await said(run, "Waiting for a worker");
      start(folder, "worker", ...queue, "--workers", "1");
      expect((await run.ended).code).toBe(0);
    });

    it("says that a password is wrong without printing it", async () => {
      const address = Object.assign(new URL(url), { username: "nobody", password: "hunter2" });
      const { code, stdout, stderr } = await bench(scratchFolder(), "worker", "--queue", address.href);
      expect(code).toBe(2);
      expect(stderr).toContain(`Cannot use the queue at ${address.protocol}//${address.host}`);
      expect(stdout + stderr).not.toContain("hunter2");
    });
  },
);
