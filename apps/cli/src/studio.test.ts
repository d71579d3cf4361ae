import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { resultOf, userFolder } from "./testing/cli.js";

const { start } = userFolder();

it("explorer studio prints its address, offers the games that it was given, and ends on Ctrl-C", async () => {
  const child = start("studio new-run games --port 0");
  onTestFinished(() => void child.kill());
  const result = resultOf(child);
  const [url] = await once(child.stdout, "data");
  const response = await fetch(`${url.trim()}api/games`, { method: "POST", body: '{"set":"given"}' });
  expect(await response.json()).toEqual(["1", "2", "3"]);
  child.kill("SIGINT");
  expect(await result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/\S+\/\n$/),
  });
});
