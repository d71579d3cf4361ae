import type { Episode, Perceiver } from "@explorer/core";
import type { Observer } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { type Case, Labeller, type Sighting } from "./cases.js";
import { Census } from "./census.js";
import { assignCredit } from "./credit.js";
import { type Moment, replay } from "./replay.js";
import { Whereabouts } from "./whereabouts.js";

/** A case, with the number of episodes that had it. */
export interface CountedCase extends Case {
  readonly key: string;
  count: number;
}

function keyOf({ verb, things, lists, inHand }: Sighting): string {
  let key = `${verb}\n${things[0]?.id} ${things[1]?.id} ${inHand}`;
  for (const list of lists) key += ` ${list?.id ?? ""}`;
  return key;
}

/** All that training has shown. Counts cover every episode, and cases the latest ones. */
export class Experience {
  readonly census = new Census();
  readonly whereabouts = new Whereabouts();
  private readonly counted = new Map<string, CountedCase>();
  /** The cases of the episodes that were not won, and of those that were. */
  private readonly windows: [CountedCase[][], CountedCase[][]] = [[], []];

  constructor(
    private readonly perceiver: Perceiver,
    readonly observer: Observer,
  ) {}

  /** The number of won episodes among those that the cases come from. */
  get wins(): number {
    return this.windows[1].length;
  }

  get cases(): Iterable<CountedCase> {
    return this.counted.values();
  }

  record(episode: Episode): void {
    const { census, observer } = this;
    const replayed = replay(episode, this.perceiver, observer, census.knowHow);
    const { memory, moments } = replayed;
    census.recordPlay(memory);
    const { knowHow } = census;
    const credits = assignCredit(memory, {
      toolsOf: (verb) => knowHow.needs(verb, "holding"),
      isHinted: (step) => {
        const action = memory.effects[step]?.action ?? { verb: "", args: [] };
        return observer.isHinted(observer.listsOf((moments[step] as Moment).scene, action));
      },
    });
    census.recordCredit(memory, credits);
    this.whereabouts.record(replayed);
    const lesson = new Set<CountedCase>();
    for (const found of new Labeller(replayed, credits, census, observer).cases()) {
      const key = `${keyOf(found)} ${found.outcome} ${found.informed} ${found.serves ? keyOf(found.serves) : ""} ${found.news?.map(({ id }) => id)}`;
      const known = this.counted.get(key) ?? { ...found, key, count: 0 };
      this.counted.set(key, known);
      lesson.add(known);
    }
    for (const known of lesson) known.count++;
    const window = this.windows[memory.observation.won ? 1 : 0];
    window.push([...lesson]);
    for (const old of (window.length > TUNING.window && window.shift()) || [])
      if (--old.count === 0) this.counted.delete(old.key);
  }
}
