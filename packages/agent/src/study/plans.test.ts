import { describe, expect, it } from "vitest";
import { sequelsOf } from "./plans.js";

const step = (verb, room, ...args) => ({ verb, args, room });

describe("the rest of a plan after another choice", () => {
  const plan = [step("hang", "hook 1", "coat 1", "hook 1"), step("hang", "hook 1", "coat 2", "hook 1")];

  it("goes on with the place that was chosen, if that is of the planned kind", () => {
    const [first] = sequelsOf(plan, step("hang", "hook 2", "coat 1", "hook 2"));
    expect(first).toEqual([step("hang", "hook 2", "coat 2", "hook 2")]);
  });

  it("keeps the planned place, if one of another kind was chosen", () => {
    expect(sequelsOf(plan, step("hang", "nail 1", "coat 1", "nail 1"))).toEqual([plan.slice(1)]);
  });
});
