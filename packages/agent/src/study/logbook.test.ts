import { createPerceiver } from "@explorer/perception";
import { expect, it } from "vitest";
import { Experience } from "./experience.js";
import { Logbook } from "./logbook.js";

/** A grain is taken in the barn, and ground in the shed, to which the player comes back. */
function demonstration(grain) {
  const seen = (room, isHeld, admissibleCommands, won = false) => ({
    objective: `Grind the ${grain}.`,
    feedback: "Done.",
    description: `-= ${room} =-\nYou are in the ${room}.${room === "shed" ? " You see the mill." : isHeld ? "" : ` You see the ${grain}.`}`,
    inventory: isHeld ? `You carry the ${grain}.` : "You carry nothing.",
    commandTemplates: ["go {d}", "take {o}", "examine {s}", "grind {o} with {s}"],
    ...{ admissibleCommands, score: Number(won), maxScore: 1, won, lost: false },
  });
  const grind = `grind ${grain} with mill`;
  const steps = [
    ["go west", seen("barn", false, ["go east", `take ${grain}`])],
    [`take ${grain}`, seen("barn", true, ["go east"])],
    ["go east", seen("shed", true, ["go west", "examine mill", grind])],
    [grind, seen("shed", true, [], true)],
  ].map(([command, observation]) => ({ command, observation, reward: observation.score }));
  return { start: seen("shed", false, ["go west", "examine mill"]), steps };
}

function shown(...grains) {
  const logbook = new Logbook(createPerceiver(), new Experience());
  for (const grain of grains) logbook.record(demonstration(grain), true);
  return logbook;
}

it("takes two demonstrations, but not one, to show where a verb works", () => {
  expect(shown("rye").experience.knowHow.nounsFor("grind")).toEqual([]);
  expect(shown("rye", "oats").experience.knowHow.nounsFor("grind")).toEqual(["mill"]);
});

it("teaches a deed both on the way to it and on arrival, so that no rule rests on either", () => {
  const logbook = shown("rye", "oats");
  const rooms = logbook
    .lessons(logbook.experience.knowHow)
    .filter(({ labels }) => labels.some(([key, label]) => label === "right" && key.startsWith("grind")))
    .map(({ knowledge }) => knowledge.room);
  expect(new Set(rooms)).toEqual(new Set(["shed", "barn"]));
});

it("keeps the moves among a lesson's options, as they are in play", () => {
  const logbook = shown("rye", "oats");
  const lessons = logbook.lessons(logbook.experience.knowHow);
  expect(lessons.length).toBeGreaterThan(0);
  for (const { knowledge } of lessons) expect(knowledge.options.map(({ verb }) => verb)).toContain("go");
});
