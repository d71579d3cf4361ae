import { ANYTHING, type KnowHow } from "./know-how.js";
import { type Chart, type Event, type Memory, type Visit, wayOf } from "./memory.js";
import { isRebuff, nounOf, wordsIn } from "./names.js";
import { type Deed, OPEN, type Scene, type Way } from "./scene.js";

/** A command in a room that shows something new. */
export interface Frontier {
  readonly room: string;
  readonly command: string;
  /** The noun of the place that it shows, if that is known. */
  readonly noun: string | undefined;
  readonly exit?: Way;
}

interface Route {
  readonly distance: number;
  /** The first command on the way. */
  readonly command: string | undefined;
}

/** How much a word draws the search while no such thing has been seen, once one has, and while one is in hand. */
const NEED = { unseen: 1, seen: 0.3, held: 0.02, anything: 0.05 };

const cliques = new WeakMap<Scene, string>();

/** The map of one moment: the ways to the known rooms, and what is left to see. `chart` fills in what `memory` lacks. */
export class Travel {
  readonly rooms: ReadonlyMap<string, Visit>;
  /** The number of commands up to the last that may have changed anything. */
  readonly lastChange: number;
  #twins: Map<string, Event> | undefined;
  #sought: ReturnType<Travel["sought"]> | undefined;
  readonly #next = new Map<boolean, Frontier | undefined>();
  #routes: Map<string, Route> | undefined;
  private readonly blocked = new Set<string>();

  constructor(
    readonly memory: Memory,
    readonly knowHow: KnowHow,
    private readonly chart?: Chart,
    /** The exits that are not to be taken, each as `wayOf` its room and where it is said to lead. */
    private readonly shunned?: ReadonlySet<string>,
  ) {
    const { rooms, events } = memory;
    this.rooms = chart ? new Map([...chart.rooms, ...rooms]) : rooms;
    this.lastChange = events.findLastIndex((event) => this.isDeed(event)) + 1;
    for (const event of events.slice(this.lastChange)) {
      const hasFailed = this.isMove(event) ? !event.moved : event.verb === OPEN && !event.changed;
      if (hasFailed) this.blocked.add(wayOf(event.room, event.command));
    }
  }

  /** For each name that has paid at a place while another thing of that name is elsewhere, that deed. */
  get twins(): ReadonlyMap<string, Event> {
    const { events, scene } = this.memory;
    this.#twins ??= new Map(
      events.flatMap((event, place): [string, Event][] => {
        const [name = "", home] = event.reward > 0 ? event.args : [];
        const after = events[place + 1]?.before ?? scene;
        // Where a game never says what a thing is taken from, one cannot be told from the other.
        const isToldApart = after.acts.some(
          ({ verb, args }) => this.knowHow.does(verb, "take") && args[1] === home,
        );
        const isOther = ({ verb, args }: Deed): boolean =>
          isToldApart && this.knowHow.does(verb, "take") && args[0] === name && args[1] !== home;
        const isPut =
          home !== undefined &&
          event.before.held.has(name) &&
          !(events[place + 1]?.before ?? scene).held.has(name);
        return isPut && [...scene.acts, ...events.slice(place + 1)].some(isOther) ? [[name, event]] : [];
      }),
    );
    return this.#twins;
  }

  /** The events, without those that were refused or were about the twin of a thing. */
  get events(): readonly Event[] {
    const { events } = this.memory;
    // What is read need not speak of the thing that it is written on.
    const isRead = ({ verb, answer }: Event): boolean =>
      this.knowHow.does(verb, "inform") && !isRebuff(answer);
    const lastOf = (name = ""): number => events.indexOf(this.twins.get(name) as Event);
    return events.filter(
      (event, place) =>
        (!event.isRefused || isRead(event)) && (this.twins.size === 0 || place > lastOf(event.args[0])),
    );
  }

  isMove({ isExit, verb }: Event): boolean {
    return isExit || this.knowHow.does(verb, "move");
  }

  /** Whether a command did something, and did not just get about, open or tell. */
  isDeed(event: Event): boolean {
    return (
      !event.isRefused &&
      !this.isMove(event) &&
      !this.knowHow.does(event.verb, "inform") &&
      !this.opensFreely(event.verb)
    );
  }

  exitsOf({ exits, acts }: Scene): readonly Way[] {
    const others = this.knowHow.any("move") ? acts.filter(({ verb }) => this.knowHow.does(verb, "move")) : [];
    return others.length === 0
      ? exits
      : [...exits, ...others.map(({ command }) => ({ direction: command, command, door: null }))];
  }

  leadsTo(room: string, exit: Way): string | undefined {
    if (exit.named) return exit.named;
    const way = wayOf(room, exit.direction);
    return this.memory.ways.get(way) ?? this.chart?.ways.get(way);
  }

  /** What had to be opened for a thing to be seen. */
  sourceOf(thing = ""): string | undefined {
    return this.memory.sources.get(thing) ?? this.chart?.sources.get(thing);
  }

  /** The command that takes an exit, or opens its door. */
  through(room: string, exit: Way): string | undefined {
    if (this.shunned?.has(wayOf(room, exit.named ?? exit.direction))) return undefined;
    const command = exit.command ?? this.opener(room, exit.door);
    return command && (this.blocked.size === 0 || !this.blocked.has(wayOf(room, command)))
      ? command
      : undefined;
  }

  opener(room: string, thing: string | null): string | undefined {
    const { acts = [] } = this.rooms.get(room)?.scene ?? {};
    const command = acts.find(({ verb, args }) => this.opensFreely(verb) && args[0] === thing)?.command;
    return command && !this.blocked.has(wayOf(room, command)) ? command : undefined;
  }

  /** Breadth first, from the present room. */
  get routes(): ReadonlyMap<string, Route> {
    if (this.#routes) return this.#routes;
    const routes = new Map<string, Route>([[this.memory.room, { distance: 0, command: undefined }]]);
    const seen = new Set<string>();
    for (const [room, { distance, command }] of routes) {
      for (const exit of this.newExits(room, seen)) {
        const to = this.leadsTo(room, exit);
        const first = to === undefined || routes.has(to) ? undefined : this.through(room, exit);
        if (to && first) routes.set(to, { distance: distance + 1, command: command ?? first });
      }
    }
    this.#routes = routes;
    return routes;
  }

  /** The exits to rooms that have not been seen, and with `containers` what has not been opened. */
  frontiers(containers: boolean): Frontier[] {
    const opened = new Set(
      this.memory.events.flatMap(({ verb, room, command }) => (verb === OPEN ? wayOf(room, command) : [])),
    );
    const found = new Map<string, Frontier>();
    const seen = new Set<string>();
    for (const room of this.routes.keys()) {
      const scene = this.rooms.get(room)?.scene;
      for (const exit of this.newExits(room, seen)) {
        const [to, name] = [this.leadsTo(room, exit), exit.named];
        if (to !== undefined && (this.rooms.has(to) || found.has(to))) continue;
        const command = this.through(room, exit);
        if (command)
          found.set(to ?? wayOf(room, command), { room, command, noun: name && nounOf(name), exit });
      }
      for (const { verb, args, command } of (containers && scene?.acts) || []) {
        const key = wayOf(room, command);
        if (
          this.opensFreely(verb) &&
          args.length === 1 &&
          !opened.has(key) &&
          !found.has(key) &&
          !scene?.exits.some(({ door }) => door === args[0])
        )
          found.set(key, { room, command, noun: nounOf(args[0] as string) });
      }
    }
    return [...found.values()];
  }

  /** The likeliest of all `frontiers`. */
  nextFrontier(containers: boolean): Frontier | undefined {
    if (!this.#next.has(containers)) this.#next.set(containers, this.likeliest(this.frontiers(containers)));
    return this.#next.get(containers);
  }

  /** The frontier with the best chance for each step of showing something that the texts speak of. */
  likeliest(frontiers: readonly Frontier[]): Frontier | undefined {
    const { foundAt } = this.knowHow;
    this.#sought ??= foundAt.size > 0 ? this.sought() : [];
    const sought = this.#sought;
    const worth = ({ room, noun, exit }: Frontier): number => {
      const chanceOf = (word: string): number =>
        Math.max(
          ...[word, ...this.knowHow.kindsOf(word)].map((kind) => foundAt.get(kind)?.get(noun ?? "") ?? 0),
        );
      const chance = sought.reduce((sum, [word, need]) => sum + need * chanceOf(word), 0);
      // What is closed at the end of a trip was the reason for that trip.
      return (chance + NEED.anything / 10) / ((this.routes.get(room)?.distance ?? 0) + (exit ? 1 : 0.5));
    };
    const ranked = frontiers.map((frontier) => ({ frontier, worth: worth(frontier) }));
    return ranked.reduce((best, one) => (one.worth > (best?.worth ?? 0) ? one : best), ranked[0])?.frontier;
  }

  /** The nearest room that has not been seen since the last deed. */
  get stale(): string | undefined {
    return [...this.routes.keys()].find(
      (room) => (this.memory.rooms.get(room)?.turn ?? this.lastChange) < this.lastChange,
    );
  }

  /** Where every room leads to every other by name, the exits of one are those of all. */
  private newExits(room: string, seen: Set<string>): readonly Way[] {
    const scene = this.rooms.get(room)?.scene;
    if (!scene) return [];
    const exits = this.exitsOf(scene);
    if (!cliques.has(scene))
      cliques.set(
        scene,
        exits.every(({ named }) => named) ? [room, ...exits.map(({ named }) => named)].sort().join() : "",
      );
    const clique = cliques.get(scene) as string;
    return clique === "" || seen.size < seen.add(clique).size ? exits : [];
  }

  private opensFreely(verb: string): boolean {
    return verb === OPEN && !this.knowHow.does(OPEN, "lose");
  }

  private sought(): [string, number][] {
    const { scene, events, rooms } = this.memory;
    const read = events.filter(({ verb }) => this.knowHow.does(verb, "inform")).map(({ answer }) => answer);
    const seen = new Set([...rooms.values()].flatMap((visit) => Array.from(visit.scene.things, nounOf)));
    const held = new Set(Array.from(scene.held, nounOf));
    const need = (word: string): number =>
      held.has(word) ? NEED.held : seen.has(word) ? NEED.seen : NEED.unseen;
    const places = new Set(this.exitsOf(scene).flatMap(({ named }) => (named ? nounOf(named) : [])));
    const words = new Set(
      wordsIn([scene.objective, ...read].join(" "))
        .flatMap((word, place, all) => [word, `${all[place - 1]}${word}`])
        .filter((word) => !places.has(word)),
    );
    const chances = new Map(Array.from(words, (word) => [word, 1]));
    for (const { verb, noun, chance } of this.knowHow.meanings.likelyIn(scene.objective))
      if (!this.knowHow.does(verb, "choose")) chances.set(noun, chance);
    return [
      [ANYTHING, NEED.anything],
      ...Array.from(chances, ([word, chance]): [string, number] => [word, chance * need(word)]),
    ];
  }
}
