import fc from "fast-check";
import { expect, it } from "vitest";
import { RESULTS, readReply } from "./protocol.js";

const FOUND = { games: [{ id: "a", name: "b", hash: "c" }], warnings: [] };
const LINE = JSON.stringify({ id: 7, result: FOUND });

it("takes null for an absent error or remedy, as many languages write it", () => {
  expect(readReply(JSON.stringify({ id: 7, result: FOUND, error: null }), 7, "find", RESULTS.find)).toEqual({
    kind: "result",
    result: FOUND,
  });
  const error = { kind: "input", problem: "No.", remedy: null };
  expect(readReply(JSON.stringify({ id: 7, result: null, error }), 7, "find", RESULTS.find)).toEqual(error);
});

it("reads any damaged line as a well-formed result or as rubbish, in a short message", () => {
  const damaged = fc
    .tuple(fc.nat(LINE.length), fc.nat(6), fc.string({ unit: "binary", maxLength: 3 }))
    .map(([at, lost, added]) => LINE.slice(0, at) + added + LINE.slice(at + lost));
  fc.assert(
    fc.property(fc.oneof(damaged, fc.json(), fc.string({ size: "large" })), (line) => {
      const reply = readReply(line, 7, "find", RESULTS.find);
      if (reply.kind === "result")
        expect(reply.result.games.every(({ id }) => typeof id === "string")).toBe(true);
      else
        expect(reply).toEqual({
          kind: "rubbish",
          problem: expect.stringMatching(/^answered "find" .{1,700}$/s),
        });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
