import { existsSync } from "node:fs";
import { formatAtom } from "@explorer/core";
import { createClingo } from "@explorer/logic";
import { beforeAll, expect, it } from "vitest";
import { userFolder } from "./testing/cli.js";

const { path, write, read, run, succeed, json } = userFolder();

const DOMAIN = `(define (domain laundry) (:types sock)
  (:predicates (dirty ?s - sock) (wet ?s - sock) (dry ?s - sock) (torn ?s - sock))
  (:action wash :parameters (?s - sock) :precondition (dirty ?s) :effect (and (wet ?s) (not (dirty ?s))))
  (:action hang-up :parameters (?s - sock) :precondition (wet ?s) :effect (and (dry ?s) (not (wet ?s))))
  (:action wring :parameters (?s - sock) :precondition (wet ?s) :effect (and (torn ?s) (not (wet ?s)))))`;

function problem(socks: number, wanted: number): string {
  const names = Array.from({ length: socks }, (_, place) => `sock-${place}`);
  const facts = (predicate, some) => some.map((name) => `(${predicate} ${name})`).join(" ");
  return `(define (problem p) (:domain laundry) (:objects ${names.join(" ")} - sock)
    (:init ${facts("dirty", names)}) (:goal (and ${facts("dry", names.slice(0, wanted))})))`;
}

beforeAll(async () => {
  write("laundry.pddl", DOMAIN);
  for (const [socks, wanted] of [
    [2, 1],
    [3, 1],
    [3, 2],
    [4, 2],
  ])
    write(`small/p${socks}${wanted}.pddl`, problem(socks, wanted));
  write("large/a/p.pddl", problem(40, 30));
  write("large/b/p.pddl", problem(9, 1));
  const { stderr, stdout } = await run("train small --domain laundry.pddl --out run");
  expect(stderr).toMatch(/^round 1 {2}solved 4\/4 {2}score in play 1\.00 {2}budget \d+\/300000$/m);
  expect(stdout).toContain("too few to hold any back");
});

it("reports that training worked, and warns with exit code 0 where it did not", async () => {
  expect((await run("report run")).stdout).toMatch(/^Training worked\..*Nothing is wrong\..*Steps.*Seconds/s);
  const failed = await run("train small --domain laundry.pddl --out short --max-steps 1 --budget 500 --json");
  expect(failed).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^warning: .*`explorer report short`/m),
  });
  expect(JSON.parse(failed.stdout).check).toMatchObject({ score: 0, untrained: 0, is_held_back: false });
  expect(await json("report short")).toMatchObject({
    worked: false,
    findings: [{ kind: "no-win", solved: 0 }],
  });
});

it("solves larger problems with the run's domain, and writes a plan for each that it wins", async () => {
  expect(await json("eval run large/a large/b --plans plans")).toMatchObject({ won: 1, steps: 31 });
  expect(read("plans/b/p.plan")).toBe("(wash sock-0)\n(hang-up sock-0)\n; length = 2\n");
  await succeed("eval run large/a large/b --plans plans --max-steps 10");
  expect(["a", "b"].map((folder) => existsSync(path(`plans/${folder}/p.plan`)))).toEqual([false, true]);
});

it("shows the rules in their order, and proves a choice from them", async () => {
  expect(await succeed("rules run")).toMatch(/^1\. Do .*\n.*\n2\. Do /m);
  const { decisions } = await json("explain run large/b/p.pddl --step 1", "--why-not", "wash sock-1");
  expect(decisions[0].explanation.join("\n")).toContain("goal(dry(sock_0))");
  expect(decisions[0].why_not.join("\n")).toMatch(/dry\(sock_1\)\) does not hold/);
});

it("writes facts from which clingo and the policy alone derive the action that was taken", async () => {
  const clingo = createClingo();
  const program = read("run/policy.lp") + (await succeed("facts run large/b/p.pddl --step 2"));
  const { models } = await clingo.run(program, {}).finally(() => clingo.close());
  expect(models[0].atoms.map(formatAtom)).toContain("hang_up(sock_0)");
});

it("refuses an explorer in search, and plans for text games", async () => {
  expect(await run("train games --budget 100 --explorer random --out text")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--explorer is for training by episodes"),
  });
  expect(await run("eval run games --plans plans")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--plans is for PDDL problems"),
  });
});
