import { scratchFolder } from "@explorer/test-config";
import { RequestError } from "got";
import { expect, it } from "vitest";
import { createEmbedder } from "./index.js";

it("the default model is downloaded, and knows that sandals are more like sneakers than a carrot is", async (test) => {
  const embedder = await createEmbedder({ cache: scratchFolder() }).catch((error) => {
    // Only a hub that cannot be reached excuses it.
    test.skip(error.cause instanceof RequestError || /it answers/.test(error.message), error.message);
    throw error;
  });
  const [sneakers, sandals, carrot] = await embedder.embed(["sneakers", "sandals", "carrot"]);
  await embedder.close();
  const likeness = (other) => other.reduce((sum, value, place) => sum + value * sneakers[place], 0);
  expect(sneakers).toHaveLength(384);
  expect(likeness(sneakers)).toBeCloseTo(1);
  expect(likeness(sandals)).toBeGreaterThan(likeness(carrot) + 0.2);
});
