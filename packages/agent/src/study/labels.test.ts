import { createPerceiver } from "@explorer/perception";
import { expect, it } from "vitest";
import { FactTable } from "../state/facts.js";
import { Simulator } from "../teach/simulator.js";
import { Experience, unseen } from "./experience.js";
import { Experiments } from "./labels.js";
import { Walk } from "./walk.js";

/** One thing can be carried. The game is won when the bell is rung with empty hands, and then a cup is taken. */
function pantry() {
  let [held, hasRung] = [undefined, false];
  const seen = () => ({
    ...{
      objective: "",
      feedback: "Done.",
      description: `You are in the pantry.${hasRung ? " It echoes." : ""}`,
    },
    inventory: `You carry ${held ?? "nothing"}.`,
    admissibleCommands: held
      ? [`put ${held} on shelf`]
      : ["ring bell", "take cup 1 from shelf", "take cup 2 from shelf"],
    commandTemplates: ["put {o} on {s}", "take {o} from {s}", "ring {o}"],
    ...{ score: Number(hasRung && !!held), maxScore: 1, won: hasRung && !!held, lost: false },
  });
  return {
    interfaceVersion: "environment-v1",
    reset() {
      [held, hasRung] = [undefined, false];
      return seen();
    },
    step(command) {
      [held, hasRung] = [/^take (.*) from/.exec(command)?.[1], hasRung || command === "ring bell"];
      return seen();
    },
    close() {},
  };
}

it("takes filling the hands too early for a waste and no harm, if the thing can be put back", async () => {
  const experience = new Experience({
    verbs: [["take", { ...unseen(), took: 9, changed: 9, tries: 9, plans: 1 }]],
    tallies: [["full\n1", 99]],
  });
  const known = { identity: "history", used: { steps: 0, episodes: 0 }, templates: [], restores: false };
  const games = { names: ["pantry"], open: pantry };
  const simulator = new Simulator(
    games,
    new FactTable(),
    known,
    { steps: 999, episodes: 999 },
    { warn() {} },
  );
  const walk = new Walk(simulator, 0, createPerceiver(), experience);
  const take = (cup) => ({ verb: "take", args: [cup], room: "pantry", source: "shelf" });
  const steps = [{ verb: "ring", args: ["bell"], room: "pantry" }, take("cup 1")];
  const plan = { steps, commands: [], score: 1, won: true };
  const experiments = new Experiments(walk, plan, await walk.start(), steps);
  expect(await experiments.test(take("cup 2"))).toMatchObject({ label: "wasteful" });
});
