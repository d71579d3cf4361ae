import { formatAtom } from "@explorer/core";
import { createPerceiver } from "@explorer/perception";
import { expect, test } from "vitest";
import { EpisodeMemory } from "../episode/memory.js";
import { house } from "../testing/house.js";
import { Describer } from "./describer.js";
import { Sheet } from "./sheet.js";
import { FactWriter } from "./writer.js";

test("describes a thing by this episode's history when a perceiver reuses it across episodes", async () => {
  const observation = await house({ furniture: [], items: [{ name: "cup" }] }).reset();
  const percept = createPerceiver().begin().read(observation, null);
  const describer = new Describer();
  const sheet = new Sheet((predicate) => predicate === "done");
  const after = (verb: string, portable: boolean) => {
    const memory = new EpisodeMemory(observation, percept);
    Object.assign(memory.history("cup"), { portable }).done.add(verb);
    const writer = new FactWriter(sheet, describer, memory, new Set());
    const rooms = writer.things.map((thing) => describer.profile(thing, memory).room);
    return { facts: writer.write().map(formatAtom), rooms };
  };

  expect(after("rinse", false)).toEqual({ facts: ["done(rinse, cup)"], rooms: ["hall"] });
  expect(after("polish", true)).toEqual({ facts: ["done(polish, cup)"], rooms: [null] });
});
