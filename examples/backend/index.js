import { holds, ruleFor } from "@explorer/core";

/** Every body of at most two predicates, shortest first. */
function* bodies(count) {
  yield [];
  for (let first = 0; first < count; first++) yield [first];
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) yield [first, second];
  }
}

const covers = (body, example) => body.every((predicate) => example.holds.includes(predicate));

/** The weight of the positives that a body covers, less that of the negatives. */
function score(body, examples) {
  const covered = examples.filter((example) => covers(body, example));
  return covered.reduce((sum, { positive, weight = 1 }) => sum + (positive ? weight : -weight), 0);
}

function learn(task, { timeLimitMs = Number.POSITIVE_INFINITY } = {}) {
  const deadline = performance.now() + timeLimitMs;
  const rules = [];
  let examples = task.examples;
  for (;;) {
    let best = { body: null, score: 0 };
    for (const body of bodies(task.predicates.length)) {
      if (performance.now() >= deadline)
        return { rules, stopReason: "time-limit", warnings: ["Out of time."] };
      const value = score(body, examples);
      if (value > best.score) best = { body, score: value };
    }
    if (!best.body) break;
    const literals = best.body.map((predicate) => holds(task.predicates[predicate]));
    rules.push(ruleFor(task, literals));
    examples = examples.filter((example) => !covers(best.body, example));
  }
  const warnings = rules.length > 0 ? [] : ["No short rule covers more positives than negatives."];
  return { rules, stopReason: "complete", warnings };
}

export default function createBackend() {
  return { interfaceVersion: "ilp-backend-v1", name: "pairs", learn };
}
