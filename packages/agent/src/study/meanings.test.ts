import { formatAtom } from "@explorer/core";
import { expect, it } from "vitest";
import { KnowHow } from "../text/know-how.js";
import { meaningsOf, noteWording } from "./meanings.js";
import { Tallies } from "./tallies.js";

it("learns which word stands for a verb that other objectives name, and no word that comes with anything", () => {
  const tallies = new Tallies(new Map());
  const note = (objective, verb) => noteWording(tallies, objective, [{ verb, args: ["hull 1"] }]);
  for (let game = 0; game < 6; game++) {
    note("Leave a gleaming hull.", "polish");
    for (const verb of ["polish", "tar", "paint", "scrape", "patch", "rig"]) note(`${verb} a hull.`, verb);
  }
  const meanings = meaningsOf(tallies);
  expect(meanings.map(({ head }) => formatAtom(head))).toEqual([
    "means(gleaming, polish)",
    "means(leave, polish)",
  ]);
  expect(new KnowHow(meanings).reworded("A Gleaming deck.")).toBe("A polish deck.");
});
