#!/usr/bin/env node
// Sets the confidence that a policy gives to each place for an object against how often that place is right.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { evaluate, train } from "@explorer/runtime";
import { parse, View } from "vega";
import { compile } from "vega-lite";

const USAGE =
  "Usage: node scripts/calibration.mjs TRAINING_GAMES TEST_GAMES [--seeds 5] [--embeddings] [--plot FILE.svg]";
const EDGES = [0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.9, 1];

/** Every place that was ranked for an object in hand, as first ranked, if that object earned its reward in the end. */
function claimsIn({ decisions, steps }) {
  const claims = new Map();
  const homes = new Map();
  decisions.forEach(({ insight: { ranking } }, step) => {
    const placings = ranking.flatMap(({ action, confidence, avoid }) => {
      const [, thing, place] = /^\w+\(("[^"]*"|\w+), (.+)\)$/.exec(action) ?? [];
      return thing && !avoid ? [{ action, thing, place, confidence }] : [];
    });
    for (const claim of placings) if (!claims.has(claim.action)) claims.set(claim.action, claim);
    const [tried] = placings;
    if (steps[step].reward > 0 && tried?.action === ranking[0].action) homes.set(tried.thing, tried.action);
  });
  const offered = steps.flatMap(({ observation }) => observation.admissibleCommands);
  const words = (term) => term.replaceAll('"', "").replaceAll("_", " ");
  const wasOffered = ({ action, place }) =>
    offered.some((one) => one.startsWith(`${action.split("(")[0]} `) && one.endsWith(` ${words(place)}`));
  return [...claims.values()]
    .filter((claim) => homes.has(claim.thing) && wasOffered(claim))
    .map(({ action, thing, confidence }) => ({ confidence, isRight: homes.get(thing) === action }));
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function binsOf(claims) {
  return EDGES.slice(1).flatMap((upper, place) => {
    const own = claims.filter(({ confidence }) => confidence > EDGES[place] && confidence <= upper);
    const [confidence, right] = ["confidence", "isRight"].map((key) =>
      mean(own.map((one) => Number(one[key]))),
    );
    return own.length > 0 ? [{ places: own.length, confidence, right }] : [];
  });
}

function plot(bins) {
  const axis = (field, title) => ({ field, title, type: "quantitative", scale: { domain: [0, 1] } });
  const encoding = {
    x: axis("confidence", "Confidence in a place"),
    y: axis("right", "Share that were right"),
  };
  const diagonal = [0, 1].map((end) => ({ confidence: end, right: end }));
  const layer = [
    { data: { values: diagonal }, mark: { type: "line", color: "#999", strokeDash: [4, 4] }, encoding },
    { data: { values: bins }, mark: { type: "line", point: true }, encoding },
  ];
  return new View(parse(compile({ width: 300, height: 300, layer }).spec), { renderer: "none" }).toSVG();
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "5" },
    embeddings: { type: "boolean" },
    plot: { type: "string" },
  },
});
if (positionals.length !== 2 || !/^[1-9]\d*$/.test(values.seeds)) {
  console.error(USAGE);
  process.exit(2);
}
const out = mkdtempSync(join(tmpdir(), "calibration-"));
const claims = [];
try {
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    const settings = { seed, embeddings: values.embeddings };
    const run = await train({ games: [positionals[0]], out: join(out, String(seed)), settings });
    const { episodes } = await evaluate({ run, games: [positionals[1]], explain: true });
    claims.push(...episodes.flatMap(({ played }) => claimsIn(played)));
  }
} finally {
  rmSync(out, { recursive: true });
}
const bins = binsOf(claims);
console.log("| Places | Mean confidence | Share right |\n| ---: | ---: | ---: |");
for (const { places, confidence, right } of bins)
  console.log(`| ${places} | ${confidence.toFixed(2)} | ${right.toFixed(2)} |`);
if (values.plot) writeFileSync(values.plot, await plot(bins));
