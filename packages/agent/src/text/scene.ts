import type { EpisodeReader, Exit, Observation } from "@explorer/core";
import { CHOOSE, verbOf } from "../state/actions.js";
import { hashText } from "../state/hash.js";

/** A verb with the names of its things. */
export interface Deed {
  readonly verb: string;
  readonly args: readonly string[];
}

/** A command that the game offers. */
export interface Act extends Deed {
  readonly command: string;
}

export const keyOf = ({ verb, args }: Deed): string =>
  args.length === 1
    ? `${verb}(${args[0]})`
    : args.length === 2
      ? `${verb}(${args[0]}, ${args[1]})`
      : `${verb}(${args.join(", ")})`;

/** The commands that all text games share. The first two only repeat what every observation has. */
export const [LOOK, INVENTORY, GO, OPEN] = ["look", "inventory", "go", "open"];

/** So many commands that are whole phrases, and most of all, make a menu. Each is then a thing that texts can mention. */
const MENU = 3;

const PAIRS = ["north south", "east west", "northeast southwest", "northwest southeast", "up down"];
export const OPPOSITES: ReadonlyMap<string, string> = new Map(
  PAIRS.map((pair) => pair.split(" ") as [string, string]).flatMap(([one, other]) => [
    [one, other],
    [other, one],
  ]),
);

export const COMPASS = [...OPPOSITES.keys()].filter(
  (direction) => direction !== "up" && direction !== "down",
);

/** An exit, with the room that it names if it is no point of the compass. */
export interface Way extends Exit {
  readonly named?: string;
}

/** What is to be seen at one moment. */
export interface Scene {
  /** Equal for scenes that look alike. */
  readonly key: number;
  readonly room: string;
  readonly objective: string;
  readonly description: string;
  readonly inventory: string;
  /** All commands but the exits, `look` and `inventory`. */
  readonly acts: readonly Act[];
  readonly exits: readonly Way[];
  readonly held: ReadonlySet<string>;
  /** Each word that is printed before one of those things and is no part of its name, with the thing. */
  readonly states: readonly (readonly [string, string])[];
  /** What the acts name. */
  readonly things: ReadonlySet<string>;
  /** What only the description names. Some games offer no command for a thing until there is something to do with it. */
  readonly described: readonly string[];
  /** What the agent has built a command to pick up, though it may as well be a fixture. */
  readonly doubtful?: readonly string[];
}

/** An observation that has been read. */
export interface Sight {
  readonly observation: Observation;
  readonly scene: Scene;
  /** Leaves the prose out, which a game may vary at random. */
  readonly key: number;
  readonly score: number;
  readonly won: boolean;
  readonly lost: boolean;
  readonly isOver: boolean;
  /** Whether the agent has built the commands itself. */
  readonly isComposed: boolean;
}

/** Reads the observations of one game. A scene that comes again is the same object. */
export class SceneReader {
  private readonly scenes = new Map<string, { scene: Scene; key: number; observation: Observation }>();

  constructor(private readonly reader: EpisodeReader) {}

  read(observation: Observation & { isComposed?: boolean } & Pick<Scene, "doubtful">): Sight {
    const { objective, description, inventory, admissibleCommands, score, won, lost } = observation;
    const commands = admissibleCommands.join("\n");
    const text = `${objective}\0${description}\0${inventory}\0${commands}`;
    let known = this.scenes.get(text);
    if (!known) {
      known = { scene: this.sceneOf(observation, hashText(text)), key: hashText(commands), observation };
      this.scenes.set(text, known);
    }
    const isOver = won || lost || admissibleCommands.length === 0;
    const key = known.key + 4 * score + 2 * Number(won) + Number(lost);
    // Training keeps many sights, and those of one scene share its texts.
    const seen = { ...known.observation, feedback: observation.feedback, score, won, lost };
    return {
      observation: seen,
      scene: known.scene,
      key,
      score,
      won,
      lost,
      isOver,
      isComposed: observation.isComposed === true,
    };
  }

  private sceneOf(observation: Observation & Pick<Scene, "doubtful">, key: number): Scene {
    const { objective, description, inventory } = observation;
    const { room, actions, exits: ways, things } = this.reader.read(observation, null);
    // Whether another verb before a direction leads anywhere is for training to find out.
    const exits = ways
      .filter(({ command }) => command === null || /^((go|move|walk) |\S+$)/i.test(command))
      .map((exit) => ({
        ...exit,
        named: OPPOSITES.has(exit.direction) ? undefined : exit.direction.toLowerCase(),
      }));
    const passed = new Set([LOOK, INVENTORY, ...exits.map(({ command }) => command)]);
    const read = actions
      .filter(({ command }) => !passed.has(command))
      .map((action) =>
        action.verb === GO ? { ...action, verb: action.command.split(" ")[0] as string } : action,
      );
    const counts = new Map<string, number>();
    for (const action of read) counts.set(keyOf(action), (counts.get(keyOf(action)) ?? 0) + 1);
    const phrases = read.filter(({ command, args }) => args.length === 0 && command.includes(" ")).length;
    const isMenu = observation.commandTemplates.length === 0 && phrases >= Math.max(MENU, read.length / 2);
    const acts = read.map((action) => {
      const { command, verb, args } = action;
      if (isMenu) return { command, verb: CHOOSE, args: [command] };
      // Commands that differ only in a preposition, as "put in" and "put on" may, are two verbs.
      const wording =
        counts.get(keyOf(action)) === 1 ? verb : args.reduce((rest, arg) => rest.replace(arg, ""), command);
      return { command, verb: verbOf(wording), args };
    });
    const held = new Set([...things.values()].flatMap(({ name, held }) => (held ? [name] : [])));
    const named = new Set(acts.flatMap(({ args }) => args));
    const states = [...new Set([...held, ...named])].flatMap((name) =>
      (things.get(name)?.states ?? []).map((word) => [word, name] as const),
    );
    const described = [...things.values()].flatMap((one) =>
      one.room === room && !one.held && !named.has(one.name) ? one.name : [],
    );
    return {
      key,
      room,
      objective,
      description,
      inventory,
      acts,
      exits,
      held,
      states,
      things: named,
      described,
      doubtful: observation.doubtful,
    };
  }
}
