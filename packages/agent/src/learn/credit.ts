import type { Effect } from "../episode/memory.js";

/** A step as credit assignment sees it. `room` and `held` are from before it. */
export interface CreditStep {
  readonly effect: Effect;
  readonly room: string;
  readonly held: readonly string[];
}

/** For each verb, the things whose taking was seen to make it admissible on other things. */
export type Tools = Map<string, Set<string>>;

export function noteTools(steps: readonly CreditStep[], tools: Tools): void {
  for (const { effect } of steps) {
    const [tool] = effect.action.args;
    if (tool === undefined || !effect.acquired.includes(tool)) continue;
    for (const { verb, args } of effect.enabled) {
      if (args.length > 0 && !args.includes(tool))
        tools.set(verb, (tools.get(verb) ?? new Set<string>()).add(tool));
    }
  }
}

/**
 * Reward shaping: the steps that were rewarded, and those that such a step depended on. A step depends on whatever
 * revealed its arguments, told about them or put them and its tools in hand, made it admissible, and led to its room.
 */
export function assignCredit(steps: readonly CreditStep[], tools: Tools): Set<number> {
  const credited = new Set<number>();
  const credit = (index: number): void => {
    const step = steps[index];
    if (!step || credited.has(index)) return;
    credited.add(index);
    const { verb, args, command } = step.effect.action;
    const latest = (test: (effect: Effect) => boolean): number =>
      steps.findLastIndex(({ effect }, at) => at < index && test(effect));
    for (const name of step.held) {
      if (args.includes(name) || step.effect.consumed.includes(name) || tools.get(verb)?.has(name))
        credit(latest(({ acquired }) => acquired.includes(name)));
    }
    for (const name of args) {
      credit(latest(({ revealed }) => revealed.includes(name)));
      credit(latest(({ informed }) => informed.includes(name)));
    }
    const enabler = latest(({ enabled }) => enabled.some((action) => action.command === command));

    const earlier = steps[enabler]?.effect;
    // Freeing a hand is left to the planner, which does it only when it must. Shutting is no step towards opening.
    const freed = earlier?.released || earlier?.consumed.includes(earlier.action.args[0] ?? "");
    const shut = verb === "open" && earlier?.action.args.length === 1 && earlier.action.args[0] === args[0];
    if (!freed && !shut) credit(enabler);
    const arrival = steps.findIndex(({ room }) => room === step.room) - 1;
    credit(arrival);
  };
  steps.forEach(({ effect }, index) => {
    if (effect.reward > 0 || effect.won) credit(index);
  });
  return credited;
}
