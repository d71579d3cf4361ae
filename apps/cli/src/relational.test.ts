import { expect, it } from "vitest";
import { userFolder } from "./testing/cli.js";

const { write, read, run, succeed, json } = userFolder();

write("family/bk.pl", "parent(ann,bob). parent(bob,cy). parent(bob,di). parent(cy,ed). parent(di,flo).\n");
write(
  "family/exs.pl",
  `pos(grand(ann,cy)). pos(grand(ann,di)). pos(grand(bob,ed)).
   neg(grand(ann,bob)). neg(grand(ann,ed)). neg(grand(bob,cy)). neg(grand(cy,ed)).`,
);
write("family/bias.pl", "head_pred(grand,2).\nbody_pred(parent,2).\nenable_pi.\n");
write("test.pl", "pos(grand(bob,flo)). pos(grand(flo,ann)).");

it("prints the rules alone, and warns of what it ignores", async () => {
  const { stdout, stderr } = await run("learn family");
  expect(stdout).toBe("grand(A, B) :- parent(A, C), parent(C, B).\n");
  expect(stderr).toContain("bias.pl:3: ignored `enable_pi.`");
});

it("scores a test file", async () => {
  expect(await json("learn family --test test.pl")).toEqual({
    accuracy: 0.5,
    rules: 1,
    literals: 2,
    fit_ms: expect.any(Number),
  });
});

it("takes a learner from a module", async () => {
  write(
    "mine.mjs",
    `export default { interfaceVersion: "relational-learner-v1", name: "mine",
      learn: ({ positives }) => ({ rules: positives.map((head) => ({ head, body: [] })), stopReason: "complete", warnings: [] }) };`,
  );
  expect(await succeed("learn family --ilp ./mine.mjs")).toContain("grand(bob, ed).\n");
});

it.each([
  ["learn family --target label", "--target is not for a relational task"],
  ["learn family --ilp fold", "cannot read a relational task"],
  ["learn test.pl --dialect prolog", "--dialect is for a relational task"],
  ["learn family --out family/bk.pl", "family/bk.pl"],
])("refuses %s", async (line, message) => {
  const { code, stderr } = await run(line);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(read("family/bk.pl")).toContain("parent(ann,bob).");
});
