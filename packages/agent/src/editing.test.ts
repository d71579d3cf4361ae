import { InputError } from "@explorer/core";
import { createSolver } from "@explorer/logic";
import { afterAll, describe, expect, it } from "vitest";
import { describePolicy } from "./index.js";
import { HANDS, house } from "./testing/house.js";
import { agentWith, commandsOf, play } from "./testing/training.js";

const solver = createSolver("auto");
afterAll(() => solver.close());

const EXCEPTION = "  ab1(X) :- rotten(X).\n";
const POLICY = `% Where things go.
insert(X, fridge) :- edible_fruit(X), not ab1(X).  %! confidence=0.9 positives=12 negatives=1
${EXCEPTION}insert(X, bin) :- held(X).  %! confidence=0.3 positives=3 negatives=7
`;

const holding = (name: string) =>
  house({ furniture: ["bin", "fridge", "shelf"], items: [{ name, at: HANDS, home: "shelf" }] });

async function firstDecision(policy: string, name: string) {
  const [decision] = (await play(policy, holding(name), { solver })).decisions;
  if (!decision) throw new Error("The agent did nothing.");
  return decision;
}

const firstCommand = async (policy: string, name: string) => (await firstDecision(policy, name)).command;

describe("editing a policy", () => {
  it("follows the most confident rule that applies", async () => {
    expect(await firstDecision(POLICY, "banana")).toMatchObject({
      command: "insert banana into fridge",
      kind: "rule",
      rule: expect.stringContaining("edible_fruit(X)"),
    });
    expect(await firstCommand(POLICY, "rotten banana")).toBe("insert rotten banana into bin");
  });

  it("applies the default again when its exception is deleted", async () => {
    expect(await firstCommand(POLICY.replace(EXCEPTION, ""), "rotten banana")).toBe(
      "insert rotten banana into fridge",
    );
  });

  it("brings in a guess only when no sure rule can act, and still explains it", async () => {
    const policy = POLICY.replace("confidence=0.3", "confidence=0.1");
    const sure = await firstDecision(policy, "banana");
    expect(sure.command).toBe("insert banana into fridge");
    expect(sure.whyNot("insert banana into bin").join("\n")).toMatch(
      /wanted by line 4.*banana into fridge" has the confidence 0.9.*only the confidence 0.1/s,
    );
    expect(await firstDecision(policy, "rotten banana")).toMatchObject({
      command: "insert rotten banana into bin",
      kind: "rule",
      confidence: 0.1,
    });
  });

  it("keeps the confidences of a policy that ends in a part that is not grounded", async () => {
    const decision = await firstDecision(`${POLICY}#program later.\n`, "banana");
    expect(decision).toMatchObject({
      command: "insert banana into fridge",
      rule: expect.stringContaining("edible_fruit"),
    });
  });

  it.each(["% Say: insert X into Y  ", "  %say:  Insert X into Y.\r"])("reads the wording %j", (comment) => {
    expect(describePolicy(`${comment}\ninsert(X, bin) :- red(X).`)[0]?.reading).toBe(
      'Insert X into the bin if X is "red".',
    );
  });

  it.each(["confidence 0.5", "confidence: 0.5", "Confidence = 0,5"])("reads the note %s", (note) => {
    expect(describePolicy(`take(X) :- held(X). %! ${note}`)).toMatchObject([{ confidence: 0.5 }]);
  });

  it("repeats an action for as long as it pays", async () => {
    let score = 0;
    const state = () => ({
      objective: "Make a noise.",
      feedback: "Done.",
      description: "You are in a tower. There is a bell.",
      inventory: "",
      admissibleCommands: ["ring bell", "wait"],
      commandTemplates: ["ring {o}", "wait"],
      score,
      maxScore: 3,
      won: score === 3,
      lost: false,
    });
    const step = (command: string) => {
      score += Number(command === "ring bell");
      return state();
    };
    const { decisions } = await play("ring(X) :- bell(X).", {
      interfaceVersion: "environment-v1",
      reset: state,
      step,
      close() {},
    });
    expect(decisions.map(({ kind }) => kind)).toEqual(["rule", "rule", "rule"]);
  });

  it("honours an exception to an exception", async () => {
    const policy = POLICY.replace(EXCEPTION, "ab1(X) :- rotten(X), not ab2(X).\nab2(X) :- prize(X).\n");
    expect(await firstCommand(policy, "rotten prize banana")).toBe("insert rotten prize banana into fridge");
    expect(await firstCommand(policy, "rotten banana")).toBe("insert rotten banana into bin");
  });

  it("ranks a rule without a note above the learned ones", async () => {
    expect(await firstDecision(`${POLICY}insert(X, shelf) :- banana(X).`, "banana")).toMatchObject({
      command: "insert banana into shelf",
      confidence: 1,
    });
  });

  it("ranks it above many sure learned rules that agree with each other, too", async () => {
    const sure = ["banana", "edible_fruit", "fruit", "food", "held"].map(
      (kind) => `insert(X, fridge) :- ${kind}(X).  %! confidence=0.99\n`,
    );
    expect(await firstCommand(`${sure.join("")}insert(X, shelf) :- banana(X).`, "banana")).toBe(
      "insert banana into shelf",
    );
  });

  it("reorders rules whose confidence is changed, and switches one off at 0", async () => {
    for (const confidence of ["0.1", "0,1", "0"])
      expect(await firstCommand(POLICY.replace("0.9", confidence), "banana")).toBe("insert banana into bin");
  });

  it("never does what an avoid rule forbids, by rule or by exploring", async () => {
    const played = await play(`${POLICY}avoid(insert(X, fridge)) :- banana(X).`, holding("banana"));
    expect(played.won).toBe(true);
    expect(commandsOf(played)).not.toContain("insert banana into fridge");
  });

  it("runs full ASP: choice, aggregates and optimisation", async () => {
    const policy = `
      cost(bin, 3; fridge, 2; shelf, 1).
      1 { insert(X, P) : cost(P, _) } 1 :- held(X), #count { Y : held(Y) } = 1.
      #minimize { C, X : insert(X, P), cost(P, C) }.`;
    expect(await firstDecision(policy, "banana")).toMatchObject({
      command: "insert banana into shelf",
      kind: "rule",
    });
  });

  it("is not blinded by a #show statement", async () => {
    expect(await firstDecision(`${POLICY}#show ab1/1.`, "banana")).toMatchObject({
      command: "insert banana into fridge",
      kind: "rule",
    });
  });

  it("names the file when its constraints leave no answer", async () => {
    const playing = play(":- held(X).", holding("banana"), { solver, policyFile: "mine.lp" });
    await expect(playing).rejects.toThrow(/mine\.lp has no answer set/);
  });

  it.each([
    ["CRLF", POLICY.replaceAll("\n", "\r\n")],
    ["a byte-order mark and CRLF", `\uFEFF${POLICY.replaceAll("\n", "\r\n")}`],
    ["no last line break", POLICY.trimEnd()],
    ["tabs and keys in capitals", POLICY.replaceAll("  ", "\t").replaceAll("confidence", "Confidence")],
  ])("reads a file with %s like a clean one", async (_, saved) => {
    expect(describePolicy(saved)).toEqual(describePolicy(POLICY));
    const clean = await play(POLICY, holding("rotten banana"));
    // The choice rule sends the second text to clingo.
    for (const text of [saved, `${saved}\n{ spare }.`])
      expect(commandsOf(await play(text, holding("rotten banana"), { solver }))).toEqual(commandsOf(clean));
  });

  it.each([
    ["a confidence above 1", "take(X) :- thing(X).  %! confidence=7", /mine\.lp:5:\d+.*confidence=7/],
    ["a confidence in words", "take(X) :- thing(X).  %! confidence=high", /mine\.lp:5:\d+.*confidence=high/],
    ["a misspelt key", "take(X) :- thing(X).  %! confidance=0.5", /mine\.lp:5:\d+.*confidance/],
    ["a missing bracket", "take(X) :- thing(X.", /mine\.lp:5:\d+/],
    ["a missing full stop", "take(X) :- thing(X)", /mine\.lp:5:\d+/],
    ["an unsafe variable", "take(X) :- not held(X).", /mine\.lp:5:\d+/],
  ])("reports %s with file, line and column", async (_, line, message) => {
    const loading = agentWith({ policy: POLICY + line, policyFile: "mine.lp", solver });
    await expect(loading).rejects.toThrow(InputError);
    await expect(loading).rejects.toThrow(message);
  });

  it("keeps the policy in force when a new one is refused", async () => {
    const agent = await agentWith({ policy: POLICY });
    await expect(agent.setPolicy("take(X :-")).rejects.toThrow(InputError);
    expect(agent.policy).toBe(POLICY);
  });
});

describe("explanations", () => {
  it("give the rule, its line and its facts, down to the hypernym path", async () => {
    const text = (await firstDecision(POLICY, "red apple")).explanation?.join("\n");
    expect(text).toContain("line 2, insert(X, fridge) :- edible_fruit(X), not ab1(X).");
    expect(text).toMatch(/edible_fruit\(red_apple\).*apple -> edible fruit/s);
    expect(text).toContain("not ab1(red_apple)");
  });

  it("say when the agent was exploring", async () => {
    const decision = await firstDecision("", "banana");
    expect(decision).toMatchObject({ kind: "explore", rule: null, confidence: null });
    expect(decision.explanation?.join()).toMatch(/The explorer chose/);
  });

  it("name the exception that blocked a command, and its cause", async () => {
    const text = (await firstDecision(POLICY, "rotten apple"))
      .whyNot?.("insert rotten apple into fridge")
      .join("\n");
    expect(text).toMatch(/not ab1\(rotten_apple\) fails.*rotten\(rotten_apple\)/s);
  });

  it("name the fact that was missing", async () => {
    const text = (await firstDecision(POLICY, "hammer")).whyNot?.("insert hammer into fridge").join("\n");
    expect(text).toMatch(/edible_fruit\(hammer\) does not hold/);
  });

  it.each([
    ["insert banana into fridge", /was chosen/],
    ["  Insert BANANA  into fridge ", /was chosen/],
    ["insert banana into bin", /line 4.*fridge" has the confidence 0.9/s],
    ["insert banana into shelf", /No rule/],
    ["drop banana", /is avoided by line 5/],
    ["juggle banana", /does not admit it/],
  ])("answer for %j, after the episode has gone on", async (command, answer) => {
    const decision = await firstDecision(`${POLICY}avoid(drop(X)) :- held(X).`, "banana");
    expect(decision.whyNot?.(command).join("\n")).toMatch(answer);
  });

  it("say which rule a move serves", async () => {
    const game = house({
      furniture: [{ name: "fridge", closed: true }],
      items: [{ name: "banana", at: HANDS, home: "fridge" }],
    });
    const [decision] = (await play(POLICY, game)).decisions;
    expect(decision).toMatchObject({ command: "open fridge", kind: "prepare" });
    expect(decision?.explanation?.join("\n")).toContain("insert(banana, fridge)");
  });
});

describe("describePolicy", () => {
  it("gives each rule with its support, and folds its exceptions in", () => {
    expect(describePolicy(POLICY)).toMatchObject([
      {
        action: "insert(X, fridge)",
        text: "insert(X, fridge) :- edible_fruit(X), not ab1(X).",
        confidence: 0.9,
        positives: 12,
        negatives: 1,
        line: 2,
        exceptions: ["ab1(X) :- rotten(X)."],
      },
      { action: "insert(X, bin)", confidence: 0.3, line: 4, exceptions: [] },
    ]);
  });

  it.each([
    [POLICY, /^Insert X .*fridge if X is "edible fruit", unless X is "rotten"\.$/],
    ["cook(X, stove) :- told(fry, X).", /^Cook X .*stove if a text says to fry X\.$/],
    ["avoid(eat(X)) :- named(X).", /^Do not eat X if .*names X\.$/],
    ['put(X, "Émile\'s shelf") :- thing(X).', /^Put X .*Émile's shelf whenever possible\.$/],
    ["prepare_meal :- not unfinished.", /^Prepare meal if .*not.*instruction/],
    ["take(X) :- constructor(X).", /^Take X if X is "constructor"\.$/],
    [
      "take(X) :- thing(X), not ab1(X). ab1(X) :- hot(X), not ab2(X). ab2(X) :- tea(X).",
      /unless X is "hot".*not if X is "tea"/,
    ],
    ["take(X) :- thing(X), not ab1(X). ab1(X) :- thing(X), not ab1(X).", /^Take X/],
  ])("reads %j in plain English", (policy, reading) => {
    expect(describePolicy(policy)[0]?.reading).toMatch(reading);
  });

  it("lists a person's rule as certain and without support, and full ASP as it stands", () => {
    expect(describePolicy("take(X) :- coin(X).\n{ drop(X) } :- held(X).")).toMatchObject([
      { confidence: 1, positives: null, negatives: null, line: 1 },
      { action: "", text: "{ drop(X) } :- held(X).", line: 2 },
    ]);
  });
});
