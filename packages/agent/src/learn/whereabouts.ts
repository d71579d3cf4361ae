import { type Atom, atom, constant, formatAtom, holds } from "@explorer/core";
import type { Describer } from "../facts/describer.js";
import { nounOf } from "../facts/texts.js";
import { TUNING } from "../tuning.js";
import { ELSEWHERE, FOUND, X } from "../vocabulary.js";
import type { Replay } from "./replay.js";
import type { ScoredRule } from "./rules.js";

/** The commands spent on looking for one kind of thing at one kind of place, and how often it was there. */
interface Cell {
  readonly noun: string;
  found: number;
  spent: number;
}

/** A rule about one kind of thing must make the finds this much likelier, as a natural logarithm. */
const LEAST_GAIN = 4;

const rateOf = (cells: readonly Cell[], prior: number): number =>
  (cells.reduce((sum, { found }) => sum + found, 0) + 2 * prior) /
  (cells.reduce((sum, { spent }) => sum + spent, 0) + 2);

const likelihood = (cells: readonly Cell[], rate: number): number =>
  cells.reduce(
    (sum, { found, spent }) => sum + found * Math.log(rate) + (spent - found) * Math.log(1 - rate),
    0,
  );

/** What a rule may say of a thing that is sought: its kinds, and which of the `anchors` it is like. */
function testsOf(noun: string, anchors: readonly string[], describer: Describer): Atom[] {
  const alike = anchors.filter((anchor) => (describer.likeness?.between(noun, anchor) ?? 0) >= TUNING.alike);
  return [
    ...describer.kindsOfNoun(noun).map((kind) => atom("sought", X, constant(kind))),
    ...alike.map((anchor) => atom("like", X, constant(anchor))),
  ];
}

/** Counts where the things that were looked for turned up. */
export class Whereabouts {
  private readonly places = new Map<string, Map<string, Cell>>();

  /** For each noun that was looked for, the won games that never had such a thing; negative once one has. */
  private readonly absences = new Map<string, number>();

  /** The nouns of objectives that name no thing, such as "task". */
  get chatter(): string[] {
    return [...this.absences].flatMap(([noun, games]) => (games > 1 ? [noun] : [])).sort();
  }

  record({ memory, moments }: Replay): void {
    const { effects, percept } = memory;
    const foundAt = new Map<string, number>();
    effects.forEach(({ revealed }, step) => {
      const heads = revealed.flatMap((name) => [name, percept.things.get(name)?.head]);
      for (const name of moments[step]?.sought ?? [])
        if (!foundAt.has(name) && (heads.includes(name) || heads.includes(nounOf(name))))
          foundAt.set(name, step);
    });
    for (const name of moments[0]?.sought ?? []) {
      const games = this.absences.get(nounOf(name)) ?? 0;
      const isAbsent = moments.at(-1)?.sought.includes(name) && !foundAt.has(name);
      this.absences.set(nounOf(name), isAbsent && games >= 0 ? games + Number(memory.observation.won) : -1);
    }
    const seen = new Set([effects[0]?.room]);
    effects.forEach(({ action, moved, altered }, step) => {
      const room = effects[step + 1]?.room ?? percept.room;
      const [name = ""] = action.args;
      const opens = action.verb === "open" && altered && !memory.map.doors.has(name);
      const isFirst = moved ? !seen.has(room) : opens && !seen.has(`\n${name}`);
      seen.add(moved ? room : opens ? `\n${name}` : room);
      // Something shut that has to be gone to counts once it is open, with both commands.
      const isShut = moments[step + 1]?.actions.some(({ verb, args }) => verb === "open" && args[0] === name);
      if (!isFirst || (moved && isShut)) return;
      const place = percept.things.get(name)?.head ?? ELSEWHERE;
      const cells = this.places.get(place) ?? new Map<string, Cell>();
      for (const sought of moments[step]?.sought ?? []) {
        const finding = effects[foundAt.get(sought) ?? -1];
        if ((foundAt.get(sought) ?? -1) < step || !(finding?.moved || finding?.action.verb === "open"))
          continue;
        const noun = nounOf(sought);
        const cell = cells.get(noun) ?? { noun, found: 0, spent: 0 };
        cell.spent += opens ? 2 : 1;
        cell.found += Number(foundAt.get(sought) === step);
        this.places.set(place, cells.set(noun, cell));
      }
    });
  }

  /** For each kind of place, a base rate and the kinds of thing that are clearly likelier there. */
  async rules(describer: Describer): Promise<ScoredRule[]> {
    await describer.likeness?.prepare([...this.places.values()].flatMap((cells) => [...cells.keys()]));
    const finds = (place: string): number =>
      [...(this.places.get(place)?.values() ?? [])].reduce((sum, { found }) => sum + found, 0);
    const tries = (place: string): number =>
      [...(this.places.get(place)?.values() ?? [])].reduce((sum, { spent }) => sum + spent, 0);
    const places = [...this.places.keys()]
      .filter((place) => finds(place) >= LEAST_GAIN || tries(place) * TUNING.prior > 2)
      .sort();
    return (places.some((place) => place !== ELSEWHERE) ? places : []).flatMap((place) => {
      let open = [...(this.places.get(place)?.values() ?? [])];
      const anchors = open.flatMap(({ noun, found }) => (found > 0 ? [noun] : []));
      const tests = open.map(({ noun }) => [noun, testsOf(noun, anchors, describer)] as const);
      const atoms = new Map(tests.flatMap(([, own]) => own.map((one) => [formatAtom(one), one] as const)));
      const kindsOf = new Map(tests.map(([noun, own]) => [noun, own.map(formatAtom)]));
      const ruleOf = (test: Atom | undefined, cells: readonly Cell[], prior: number): ScoredRule => ({
        rule: {
          head: atom(FOUND, X, constant(place)),
          body: (test?.predicate === "sought" ? [test] : [atom("sought", X), ...(test ? [test] : [])]).map(
            holds,
          ),
        },
        helpers: [],
        confidence: rateOf(cells, prior),
        positives: cells.reduce((sum, { found }) => sum + found, 0),
        negatives: cells.reduce((sum, { found, spent }) => sum + spent - found, 0),
        distance: 0,
        counted: true,
      });
      const rules: ScoredRule[] = [];
      while (place !== ELSEWHERE) {
        const base = rateOf(open, TUNING.prior);
        const kinds = [
          ...new Set(open.flatMap(({ noun, found }) => (found > 0 ? (kindsOf.get(noun) ?? []) : []))),
        ];
        const splits = kinds.map((kind) => {
          const inside = open.filter(({ noun }) => kindsOf.get(noun)?.includes(kind));
          const outside = open.filter((cell) => !inside.includes(cell));
          const rate = rateOf(inside, base);
          const gain =
            likelihood(inside, rate) +
            likelihood(outside, rateOf(outside, TUNING.prior)) -
            likelihood(open, base);
          return { kind, inside, outside, gain: rate > base ? gain : 0 };
        });
        const [best] = splits.sort((one, other) => other.gain - one.gain);
        if (!best || best.gain < LEAST_GAIN) break;
        rules.push(ruleOf(atoms.get(best.kind), best.inside, base));
        open = best.outside;
      }
      return open.length > 0 ? [...rules, ruleOf(undefined, open, TUNING.prior)] : rules;
    });
  }
}
