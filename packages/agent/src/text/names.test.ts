import { expect, it } from "vitest";
import { isAbout } from "./names.js";

it.each([
  ["The urn is full of ash.", true],
  ["It is full of ash.", true],
  ["You see no such urn.", false],
  ["There is no urn here.", false],
  ["You cannot see it.", false],
  ["Pardon?", false],
])("tells whether %j is about the urn", (answer, expected) => {
  expect(isAbout(answer, "clay urn")).toBe(expected);
});
