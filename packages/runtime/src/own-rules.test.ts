import { describePolicy } from "@explorer/agent";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { resolveSettings } from "./settings.js";
import { buttons, write } from "./testing/games.js";
import { train } from "./train.js";

async function warningsOf(policy: string): Promise<readonly string[]> {
  const run = { settings: resolveSettings({ maxSteps: 3 }), policy, explorerState: null };
  return (await evaluate({ run, games: [buttons()] })).warnings;
}

describe("a name that no game had", () => {
  it("is not reported in a learned rule, whose words other games have had", async () => {
    expect(
      await warningsOf("press(X) :- called(greet, X). %! confidence=0.9 positives=3 negatives=0"),
    ).toEqual([]);
  });

  it.each([
    ["press(X) :- gren(X).", "the fact gren/1 never occurred", 'Did you mean "green"?'],
    ["press(X) :- thing(X), not ab1(X).\nab1(X) :- clothng(X).", ":2: the fact clothng/1", "Check"],
    ["press(X) :- held(X, Y).", "the fact held/2", "Check"],
    ["press(green_buton).", "no thing or word green_buton", '"green button"'],
    ["press(X) :- affords(prses, X).", "no thing or word prses", '"press"'],
    ["avoid(pres(X)) :- red(X).", 'no game offered the command "pres"', '"press"'],
    ["press(X) :- buttn(X). %! confidence=0.9 positives=3 negatives=0", "the fact buttn/1", '"button"'],
  ])("is reported in %s", async (policy, problem, remedy) => {
    const [warning, ...more] = await warningsOf(policy);
    expect(warning).toContain(problem);
    expect(warning).toContain(remedy);
    expect(more).toEqual([]);
  });

  it.each([
    ["words and kinds that occurred", "press(X) :- green(X), artifact(X), word(X, button)."],
    ["the prelude", "press(X) :- linked(X, Y), least(left, X), works_out(sum, X), mentions(text, Y)."],
    ["what was counted", "needs(lift, held(1)). does(lift, take).\nfound_at(X, shelf) :- sought(X)."],
    ["a learned rule", "lift(X, shelf) :- sloop(X), not ab1(X). %! positives=3\nab1(X) :- plaid(X)."],
    ["own facts", "hue(anvil, warm).\nbody_pred(hot, 1).\nhot(X) :- hue(X, warm)."],
    ["full ASP", "{ lucky(X) : thing(X) } = 1.\npress(X) :- lucky(X)."],
    ["any verb", "command(V, X) :- quoted(V, X)."],
  ])("is not reported for %s", async (_, policy) => {
    expect(await warningsOf(policy)).toEqual([]);
  });
});

describe("a background file", () => {
  const NAMES = ["green", "amber", "teal", "mauve", "ochre", "coral", "beige", "khaki"];
  /** Won by the button of one colour, which only the background tells from the others. */
  const gameFor = (colour: string) => {
    const game = buttons([colour, "blue", "red"].sort().map((one) => `press ${one} button`));
    return { ...game, step: (command: string) => game.step(command.replace(colour, "green")) };
  };
  const facts = [...NAMES, "violet"].map((name) => `hue(${name}, safe).`).join("\n");

  it.each([
    ["body_pred(harmless, 1).\nharmless(X) :- word(X, W), hue(W, safe).", "harmless(A)"],
    ["body_pred(rated(thing, word), plain).\nrated(X, R) :- word(X, W), hue(W, R).", "rated(A, safe)"],
  ])("gives the learner its predicates: %s", async (rules, condition) => {
    const background = write(scratchFolder(), "own.lp", `${facts}\n${rules}\n`);
    const run = await train({ games: NAMES.map(gameFor), settings: { background, episodes: 16 } });
    const learned = describePolicy(run.policy).filter(({ positives }) => positives !== null);
    expect(learned.map(({ text }) => text)).toEqual([`press(A) :- ${condition}.`]);
    expect(run.rules).toBe(1);
    expect(await evaluate({ run, games: [gameFor("violet")] })).toMatchObject({ steps: 1, warnings: [] });
  });
});
