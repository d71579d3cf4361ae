import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createGame, generateTidy } from "@explorer/env-textworld";
import { evaluate, learnFromPlay, train } from "@explorer/runtime";
import { scratchFolder } from "@explorer/test-config";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { createEmbedder, DEFAULT_MODEL } from "./index.js";
import { tinyModel, writeModel } from "./testing/tiny-model.js";

const FILES = tinyModel({ red: [3, 0, 0], shoe: [0, 4, 0] });
const OTHER = tinyModel({ red: [1, 0, 0] });

let cache: string;
beforeEach(() => {
  cache = scratchFolder();
  vi.stubEnv("EXPLORER_MODELS", cache);
  return () => vi.unstubAllEnvs();
});

async function open(options) {
  const embedder = await createEmbedder(options);
  onTestFinished(embedder.close);
  return embedder;
}

describe("a model in a folder", () => {
  it("gives the mean of a text's tokens at length 1, also when the cache is damaged", async () => {
    const model = writeModel(scratchFolder(), FILES);
    const right = [Float32Array.of(0.6, 0.8, 0), Float32Array.of(0, 1, 0)];
    const first = await open({ model });
    expect(await first.embed(["red shoe", "shoe ".repeat(9999)])).toEqual(right);
    expect(await (await open({ model })).embed(["red shoe", "shoe"])).toEqual(right);
    const kept = join(cache, "vectors-v1", first.hash);
    for (const file of readdirSync(kept)) writeFileSync(join(kept, file), Buffer.alloc(12));
    expect(await (await open({ model })).embed(["red shoe", "shoe"])).toEqual(right);
  });

  it.each([
    [{ "tokenizer.json": FILES["tokenizer.json"] }, /it has no model\.onnx/],
    [{ ...FILES, "onnx/model.onnx": Buffer.from("version https://git-lfs") }, /cannot be run/],
    [{ ...FILES, "tokenizer.json": Buffer.from("{") }, /cannot be run/],
  ])("is refused when it is incomplete or broken (%#)", async (files, message) => {
    await expect(open({ model: writeModel(scratchFolder(), files) })).rejects.toThrow(message);
  });
});

describe("a model of the hub", () => {
  async function serve() {
    const hub = { served: FILES, requests: 0, faults: [], tokens: new Set() };
    const hash = (kind, ...parts) => createHash(kind).update(Buffer.concat(parts)).digest("hex");
    const listing = Object.entries(FILES).map(([path, data]) => ({
      path,
      size: data.length,
      oid: hash("sha1", Buffer.from(`blob ${data.length}\0`), data),
      lfs: path.endsWith(".onnx") ? { oid: hash("sha256", data) } : undefined,
    }));
    const server = createServer(({ url, headers }, response) => {
      hub.requests++;
      hub.tokens.add(headers.authorization);
      const fault = hub.faults.shift();
      if (fault) fault(response);
      else if (url.includes("nobody")) response.writeHead(401).end();
      else if (url.includes("paged/tiny/tree")) {
        const page = Number(/cursor=(\d)/.exec(url)?.[1] ?? 0);
        const next = `<http://${headers.host}/api/models/paged/tiny/tree/main?cursor=${page + 1}>; rel="next"`;
        response.writeHead(200, listing[page + 1] ? { link: next } : {}).end(JSON.stringify([listing[page]]));
      } else if (url.startsWith("/api/")) response.end(JSON.stringify(listing));
      else response.end(hub.served[url.split("/").slice(5).join("/")]);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
    return hub;
  }

  it("is downloaded once, with progress, and again when the copy is damaged", async () => {
    const [hub, onDownload] = [await serve(), vi.fn()];
    const { hash } = await open({ model: "us/tiny", onDownload });
    const total = Buffer.concat(Object.values(FILES)).length;
    expect(onDownload).toHaveBeenLastCalledWith(total, total);
    await open({ model: "us/tiny" });
    expect(hub.requests).toBe(4);
    writeModel(join(cache, "us--tiny"), OTHER);
    expect((await open({ model: "us/tiny" })).hash).toBe(hash);
  });

  it("is found on any page of the listing, with the user's token", async () => {
    const hub = await serve();
    vi.stubEnv("HF_TOKEN", "mine");
    expect(await (await open({ model: "paged/tiny" })).embed(["shoe"])).toEqual([Float32Array.of(0, 1, 0)]);
    expect([...hub.tokens]).toEqual(["Bearer mine"]);
  });

  it("is asked for again when the hub is busy or breaks off, but not for ever", async () => {
    const hub = await serve();
    const busy = (status) => (response) =>
      response.writeHead(status, { "retry-after": "0", "x-error-message": "Slow down" }).end();
    const cut = (response) =>
      response.writeHead(200, { "content-length": 99 }).write("x", () => response.destroy());
    hub.faults = [busy(429), null, busy(503), cut];
    await open({ model: "us/tiny" });
    expect(hub.requests).toBe(7);
    hub.faults = Array(9).fill(busy(429));
    await expect(open({ model: "us/other" })).rejects.toThrow('answers 429 "Slow down"');
  });

  it("is waited for as long as the hub's rate limit says, unless that is hours or the user stops", async () => {
    const hub = await serve();
    const limited = (seconds) => (response) =>
      response.writeHead(429, { ratelimit: `"api";r=0;t=${seconds}` }).end("Slow down. ".repeat(999));
    hub.faults = [limited(0), null, limited(0)];
    await open({ model: "us/tiny" });
    hub.faults = [limited(7200)];
    await expect(open({ model: "us/other" })).rejects.toThrow("answers 429");
    expect(hub.requests).toBe(7);
    hub.faults = [limited(290)];
    await expect(open({ model: "us/other", signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  it("is followed to another server, which does not get the token", async () => {
    const [store, storeUrl] = [await serve(), process.env.HF_ENDPOINT];
    const hub = await serve();
    vi.stubEnv("HF_TOKEN", "mine");
    hub.faults = [
      null,
      (response) => response.writeHead(302, { location: storeUrl + response.req.url }).end(),
    ];
    await open({ model: "us/tiny" });
    expect([...store.tokens]).toEqual([undefined]);
  });

  it("is broken off when it is far longer than it is listed", async () => {
    const hub = await serve();
    hub.faults = [null, (response) => response.end(Buffer.alloc(2 ** 25))];
    await expect(open({ model: "us/tiny" })).rejects.toThrow("is longer than it should be");
  });

  it("comes only from the cache when HF_HUB_OFFLINE is set", async () => {
    const hub = await serve();
    const { hash } = await open({ model: "us/tiny" });
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    expect((await open({ model: "us/tiny" })).hash).toBe(hash);
    await expect(open({ model: "us/other" })).rejects.toThrow("HF_HUB_OFFLINE is set");
    expect(hub.requests).toBe(4);
  });

  it("is refused when it is missing, arrives changed, or is not the default that it is called", async () => {
    const hub = await serve();
    await expect(open({ model: "nobody/tiny" })).rejects.toThrow(/no such public model/);
    await expect(open({ model: DEFAULT_MODEL })).rejects.toThrow(/other files by that name/);
    hub.served = OTHER;
    await expect(open({ model: "us/tiny" })).rejects.toThrow(/does not match its checksum/);
  });
});

it("a run follows its model when it moves, and refuses a missing or changed one", async () => {
  const folder = scratchFolder();
  const [model, moved, out] = ["my model", "moved", "run"].map((name) => join(folder, name));
  const games = [createGame(generateTidy({ level: "easy", split: "train", seed: 1 }))];
  const { hash } = await open({ model: writeModel(model, FILES) });
  await train({ games, out, settings: { episodes: 2, embeddings: model } });
  const record = JSON.parse(readFileSync(join(out, "run.json"), "utf8"));
  expect(record.settings.embeddings).toBe(`${model}@sha256:${hash}`);
  const played = await evaluate({ run: join(out, "policy.lp"), games });
  const learned = await learnFromPlay({
    file: join(out, "experience.jsonl"),
    settings: { embeddings: model },
  });
  expect(learned.program).toContain(hash);

  renameSync(model, moved);
  for (const run of [out, join(out, "policy.lp")]) {
    await expect(evaluate({ run, games })).rejects.toThrow(/my model does not exist/);
    await expect(evaluate({ run, games, embeddings: false })).rejects.toThrow(/needs them/);
    expect(await evaluate({ run, games, embeddings: moved })).toEqual(played);
  }
  const resume = (settings) => train({ games, out, resume: true, settings: { episodes: 3, ...settings } });
  await resume({ embeddings: moved });

  writeModel(moved, OTHER);
  await expect(evaluate({ run: out, games })).rejects.toThrow(/but the rules are for/);
  await expect(resume({})).rejects.toThrow(/but the rules are for/);
  await expect(resume({ embeddings: moved })).rejects.toThrow(/trained with the embeddings of/);
});

it("a run that was given its embedder as an object asks for it again", async () => {
  const out = scratchFolder();
  const games = [createGame(generateTidy({ level: "easy", split: "train", seed: 1 }))];
  const parts = { embedder: await open({ model: writeModel(scratchFolder(), FILES) }) };
  await train({ games, out, parts, settings: { episodes: 2 } });
  await expect(evaluate({ run: out, games })).rejects.toThrow(/trained with the embedder/);
  expect((await evaluate({ run: out, games, parts })).episodes).toHaveLength(1);
});
