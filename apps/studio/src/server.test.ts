import { once } from "node:events";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { userFolder } from "./testing/studio.js";

/** `fetch` does not let its caller choose `Host`. */
async function statusOf(url: string, headers: Record<string, string> = {}): Promise<number> {
  const method = url.includes("/api/") ? "POST" : "GET";
  const [response] = await once(
    request(url, { method, headers }).end(method === "POST" ? "{}" : ""),
    "response",
  );
  response.resume();
  return response.statusCode;
}

describe("the server", () => {
  it("answers only its own page, on the loopback address", async () => {
    const { url } = await userFolder().start();
    const { origin, hostname, port } = new URL(url);
    expect(hostname).toBe("127.0.0.1");
    for (const path of ["", "api/overview"]) {
      expect(await statusOf(url + path, { origin })).toBe(200);
      expect(await statusOf(url + path, { host: `localhost:${port}` })).toBe(200);
      expect(await statusOf(`${origin}/${path}`)).toBe(403);
      expect(await statusOf(`${origin}/${"a".repeat(24)}/${path}`)).toBe(403);
      expect(await statusOf(url + path, { host: `other.example:${port}` })).toBe(403);
      expect(await statusOf(url + path, { origin: "http://other.example" })).toBe(403);
      expect(await statusOf(url + path, { origin: "null" })).toBe(403);
    }
    expect(await statusOf(`${url}..%2Fserver.js`)).toBe(404);
  });

  it("says that a port is in use", async () => {
    const folder = userFolder();
    const port = Number(new URL((await folder.start()).url).port);
    await expect(folder.start({ port })).rejects.toThrow(`Port ${port} is in use. Choose another`);
  });

  it("reads and writes only under its folders", async () => {
    const { start, write, path, read, trained } = userFolder();
    const outside = write("outside.lp", "kept.\n");
    await trained("runs/linked", 1);
    rmSync(path("runs/linked/policy.lp"));
    for (const link of ["runs/linked/policy.lp", "runs/link.lp"]) symlinkSync(outside, path(link));
    const { call } = await start();
    const draft = { text: "lost.", base: "" };
    for (const run of ["../outside.lp", outside, "..", "link.lp", "linked"]) {
      await expect(call("policy", { run })).rejects.toThrow(/no run|leads out/);
      await expect(call("save", { run, draft })).rejects.toThrow(/no run|leads out/);
    }
    write("runs/own.lp", "");
    await expect(call("version", { run: "own.lp", name: "../../../outside.lp" })).rejects.toThrow(
      "no version",
    );
    await expect(call("demonstrations", { family: "../../outside" })).rejects.toThrow("no games");
    const settings = { ilp: outside };
    await expect(call("start", { family: "tidy-easy", settings })).rejects.toThrow("settings.ilp");
    expect(read("outside.lp")).toBe("kept.\n");
  });

  it.each(["explorer", "solver", "ontology", "ilp", "env"])(
    "starts a run's --%s only when allowed",
    async (setting) => {
      const { start, write, path, trained } = userFolder();
      const mark = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(path("started"))}, "");`;
      const value = write("plugin.mjs", mark);
      const run = await trained("theirs", 1, { [setting]: value });
      const { call } = await start({ run, games: setting === "env" ? ["a game"] : [] });
      const play = () =>
        call("episode", {
          source: { run: ".", set: setting === "env" ? "given" : "tidy-easy:train", game: 1 },
        });
      const use = setting === "ilp" ? () => call("resume", { run: "." }) : play;

      await call("status", { run: "." });
      await call("check", { run: ".", text: "take(X) :- thing(X)." });
      await call("vocabulary", { run: "." });
      await expect(use()).rejects.toThrow(`This run names --${setting} ${value}`);
      await expect(call("resume", { run: "." })).rejects.toThrow("This run names");
      expect(existsSync(path("started"))).toBe(false);

      await call("allow", { parts: [{ setting, value }] });
      // The module is no real part, which shows only once it has been started.
      await use().catch(() => {});
      await expect.poll(() => existsSync(path("started")), { timeout: 120_000 }).toBe(true);
    },
  );

  it("reads a run's embedding model only when allowed", async () => {
    const { start, path, trained } = userFolder();
    const value = path("absent-model");
    const { call } = await start({ run: await trained("theirs", 1, { embeddings: value }) });
    const play = () => call("episode", { source: { run: ".", set: "tidy-easy:train", game: 1 } });
    await call("vocabulary", { run: "." });
    await expect(play()).rejects.toThrow(`This run names --embeddings ${value}`);
    await call("allow", { parts: [{ setting: "embeddings", value }] });
    await expect(play()).rejects.toThrow("absent-model does not exist");
  });

  it("names what is wrong with a run, and goes on serving the others", async () => {
    const { start, write, path, trained } = userFolder();
    await trained("runs/cut", 1);
    write("runs/cut/experience.jsonl", "");
    await expect(start({ run: path("runs/cut") })).rejects.toThrow("The run is damaged");
    await expect(start({ run: path("absent") })).rejects.toThrow("does not exist");
    const { call } = await start();
    await expect(call("status", { run: "cut" })).rejects.toThrow(/experience.jsonl has 0 bytes.*damaged/);
    expect((await call("overview", {})).runs).toMatchObject([{ id: "cut" }]);
  });
});
