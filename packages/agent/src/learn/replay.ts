import type { Atom, Episode, Perceiver, Percept } from "@explorer/core";
import type { Describer, Profile } from "../episode/describer.js";
import { EpisodeMemory } from "../episode/memory.js";
import { perceptsOf } from "../episode/percepts.js";
import { situationOf } from "../episode/situation.js";
import type { CreditStep } from "./credit.js";

/** An action with the features that it had at one step. */
export interface Sighting {
  readonly step: number;
  readonly verb: string;
  /** The first argument; null for an action without one. */
  readonly subject: Profile | null;
  /** The second argument, where it is a choice: with a first that is not in hand, it only says where that lies. */
  readonly target: Profile | null;
  readonly situation: readonly Atom[];
}

export interface ReplayedStep extends CreditStep {
  /** Null for moves and the opening of doors, which the map takes care of. */
  readonly sighting: Sighting | null;
  /** The things that had earned a reward at each place before this step. Known for steps that put something down. */
  readonly placements: ReadonlyMap<string, readonly Profile[]>;
}

export interface Replay {
  readonly steps: readonly ReplayedStep[];
  /** Every admissible action, once for each profile that its subject had, as last seen. */
  readonly offered: readonly Sighting[];
  /** Everything that a thing might have been put in or on, with the verbs seen to go with it. */
  readonly places: readonly { profile: Profile; verbs: ReadonlySet<string> }[];
  readonly objectiveWords: readonly string[];
  readonly verbs: ReadonlySet<string>;
  readonly won: boolean;
}

/** The action that a sighting is of, whatever the features. */
export function actionKey({ verb, subject, target }: Sighting): string {
  return `${verb}\n${subject?.name}\n${target?.name}`;
}

/** Reads a logged episode as the agent saw it when playing. */
export function replay(episode: Episode, perceiver: Perceiver, describer: Describer): Replay {
  const percepts = perceptsOf(episode, perceiver);
  const memory = new EpisodeMemory(episode.start, percepts[0] as Percept);
  const offered = new Map<string, Sighting>();
  const profileOf = (name: string | undefined): Profile | null => {
    const thing = memory.percept.things.get(name ?? "");
    return thing ? describer.profile(thing, memory) : null;
  };
  /** Notes what is on offer now, and returns the sighting of one command. */
  const survey = (step: number, command: string | null): Sighting | null => {
    const situation = situationOf(memory);
    let chosen: Sighting | null = null;
    for (const action of memory.percept.actions) {
      const [first, second] = action.args;
      const subject = profileOf(first);
      if (first !== undefined && (!subject || (second === undefined && memory.map.doors.has(first))))
        continue;
      const seen = {
        step,
        verb: action.verb,
        subject,
        target: subject && memory.isHeld(first) ? profileOf(second) : null,
        situation,
      };
      offered.set(`${seen.verb}\n${subject?.id}\n${seen.target?.name}`, seen);
      if (action.command === command) chosen = seen;
    }
    return chosen;
  };
  const steps = episode.steps.map((transition, step): ReplayedStep => {
    const sighting = survey(step, transition.command);
    const { room } = memory.percept;
    const held = memory.held.map(({ name }) => name);
    const placements = sighting?.target ? describer.placements(memory) : new Map();
    const effect = memory.advance(transition, percepts[step + 1] as Percept);
    return { effect, room, held, sighting, placements };
  });
  if (memory.last?.released) survey(steps.length, null);
  const places = [...memory.percept.things.values()]
    .filter(({ name }) => memory.isFixed(name))
    .map((thing) => ({
      profile: describer.profile(thing, memory),
      verbs: memory.history(thing.name).accepts,
    }));
  const { objectiveWords } = memory.percept;
  return {
    steps,
    offered: [...offered.values()],
    places,
    objectiveWords,
    verbs: memory.verbs,
    won: memory.observation.won,
  };
}
