import type { Action, Episode, Perceiver, Text } from "@explorer/core";
import { isPaid } from "../episode/effect.js";
import { EpisodeMemory } from "../episode/memory.js";
import type { Feature, Features, Observer, Scene } from "../facts/scene.js";
import { soughtIn } from "../facts/texts.js";
import type { KnowHow } from "../play/know-how.js";

/** The state before a step. */
export interface Moment {
  readonly scene: Scene;
  readonly actions: readonly Action[];
  readonly sought: readonly string[];
}

export interface Replay {
  /** As it stood at the end. */
  readonly memory: EpisodeMemory;
  /** One for each step, and one for the end. */
  readonly moments: readonly Moment[];
  /** The first moment at which a command named each thing. */
  readonly metAt: ReadonlyMap<string, number>;
  /** For each step that only said something, the features that would be otherwise without it. */
  readonly news: ReadonlyMap<number, readonly Feature[]>;
}

/** What two scenes disagree on, about the game or about things that turned out to exist. */
function differences([first, second]: readonly [Scene, Scene], exists: (name: string) => boolean): Feature[] {
  const found = new Set<Feature>();
  const compare = (one: Features | undefined, other: Features | undefined): void => {
    for (const feature of one === other ? [] : (one?.list ?? []))
      if (!other?.list.includes(feature)) found.add(feature);
  };
  for (const [one, other] of [
    [first, second],
    [second, first],
  ] as const) {
    compare(one.context, other.context);
    for (const [name, features] of one.own) if (exists(name)) compare(features, other.own.get(name));
    for (const [pair, features] of one.pairs)
      if (pair.split("\n").every(exists)) compare(features, other.pairs.get(pair));
  }
  return [...found];
}

const mayBearOnOthers = ({ clauses }: Text): boolean =>
  clauses.some(
    ({ groups, quantities, qualities }) =>
      groups.flat().length > 1 || quantities.length + qualities.length > 0,
  );

/** Reads a logged episode as the agent saw it when playing. */
export function replay(episode: Episode, perceiver: Perceiver, observer: Observer, knowHow: KnowHow): Replay {
  const reader = perceiver.begin();
  const memory = new EpisodeMemory(
    episode.start,
    reader.read(episode.start, null),
    knowHow.verbsThat("move"),
  );
  const look = observer.watch(memory, knowHow.verbs);
  const metAt = new Map(
    memory.opening.flatMap(({ args }) => args.map((name) => [name, 0] as [string, number])),
  );
  const moments: Moment[] = [];
  const contrasts = new Map<number, [Scene, Scene][]>();
  const note = (): Scene => {
    const scene = look();
    moments.push({ scene, actions: memory.percept.actions, sought: soughtIn(memory) });
    return scene;
  };
  let scene = note();
  /** A text may speak of things that turn up later, so it is weighed again before the next reward and the last. */
  let unweighed: number[] = [];
  episode.steps.forEach((step, index) => {
    const isLast = index === episode.steps.length - 1;
    for (const at of isLast ? contrasts.keys() : step.reward > 0 ? unweighed : []) {
      const text = memory.texts.find(({ since, source }) => source === "text" && since === at + 1);
      if (text && at < index - 1 && mayBearOnOthers(text)) contrasts.get(at)?.push([scene, look(text)]);
    }
    if (step.reward > 0) unweighed = [];
    const effect = memory.advance(step, reader.read(step.observation, step.command));
    for (const name of effect.revealed) metAt.set(name, moments.length);
    const before = scene;
    scene = note();
    if (effect.text?.since !== index + 1 || isPaid(effect) || effect.lost || effect.altered) return;
    contrasts.set(index, [[before, scene]]);
    unweighed.push(index);
  });
  const exists = (name: string): boolean =>
    metAt.has(name) || memory.verbs.has(name) || memory.percept.things.get(name)?.named === true;
  const news = new Map(
    Array.from(contrasts, ([step, pairs]) => [
      step,
      [...new Set(pairs.flatMap((pair) => differences(pair, exists)))],
    ]),
  );
  return { memory, moments, metAt, news };
}
