import { expect, it } from "vitest";
import { hypernymPath, type Sense } from "./ontology.js";

const sense: Sense = {
  concept: "apple",
  gloss: "",
  mentions: [],
  hypernyms: [
    { concept: "apple", distance: 0, child: null },
    { concept: "pome", distance: 1, child: "apple" },
    { concept: "edible fruit", distance: 1, child: "apple" },
    { concept: "food", distance: 2, child: "edible fruit" },
  ],
};

it("follows the branch that leads to the hypernym", () => {
  expect(hypernymPath(sense, "food")).toEqual(["apple", "edible fruit", "food"]);
  expect(hypernymPath(sense, "tool")).toEqual([]);
});
