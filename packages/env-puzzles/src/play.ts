import { type GameState, InputError } from "@explorer/core";
import { type Exit, type Move, type Outcome, type Puzzle, type Room, withArticle } from "./puzzle.js";

const TEMPLATES = [
  "look",
  "inventory",
  "go north",
  "go east",
  "go south",
  "go west",
  "read {t}",
  "take {o}",
  "drop {o}",
];

/** One episode of a puzzle. */
export class Play {
  private readonly puzzle: Puzzle;
  private readonly held: string[] = [];
  private room: Room;
  private score = 0;
  private lost = false;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.room = puzzle.start;
  }

  opening(): GameState {
    return this.state(lines(this.description(), this.puzzle.greeting));
  }

  step(command: string): GameState {
    if (this.lost || this.won) throw new InputError("The puzzle is over.", "Call reset() first.");
    const typed = command.trim().toLowerCase().replace(/\s+/g, " ");
    const move = this.moves().find((move) => move.command === typed);
    const { text, reward = 0, lost = false, removes } = move?.make() ?? { text: "You cannot do that now." };
    if (removes) for (const place of [this.held, this.room.things]) remove(place, removes);
    this.score += reward;
    this.lost = lost;
    return this.state(text);
  }

  private get won(): boolean {
    return this.score === this.puzzle.maxScore;
  }

  private state(feedback: string): GameState {
    const { objective, maxScore, templates } = this.puzzle;
    const { score, won, lost } = this;
    return {
      objective,
      feedback,
      description: this.description(),
      inventory: this.inventory(),
      admissibleCommands: this.moves()
        .map(({ command }) => command)
        .sort(),
      commandTemplates: [...TEMPLATES, ...templates],
      score,
      maxScore,
      won,
      lost,
    };
  }

  private moves(): Move[] {
    const { room, held, puzzle } = this;
    const { documents = {}, portable = [] } = puzzle;
    const here = (name: string): boolean => room.things.includes(name);
    return [
      { command: "look", make: () => ({ text: this.description() }) },
      { command: "inventory", make: () => ({ text: this.inventory() }) },
      ...(room.exits ?? []).map((exit) => ({ command: `go ${exit.direction}`, make: () => this.go(exit) })),
      ...Object.entries(documents)
        .filter(([name]) => here(name))
        .map(([name, read]) => ({ command: `read ${name}`, make: () => ({ text: read() }) })),
      ...portable.filter(here).map((name) => ({ command: `take ${name}`, make: () => this.take(name) })),
      ...held.map((name) => ({ command: `drop ${name}`, make: () => this.drop(name) })),
      ...puzzle.moves({ room, held }),
    ];
  }

  private go({ to, door }: Exit): Outcome {
    if (door && door.state !== "open") return { text: `The ${door.name} is ${door.state}.` };
    this.room = to;
    return { ...to.arrival, text: lines(this.description(), to.arrival?.text) };
  }

  private take(name: string): Outcome {
    if (this.held.length === this.puzzle.carryLimit) return { text: "You have no free hand." };
    remove(this.room.things, name);
    this.held.push(name);
    return { text: `You take the ${name}.` };
  }

  private drop(name: string): Outcome {
    remove(this.held, name);
    this.room.things.push(name);
    return { text: `You drop the ${name}.` };
  }

  private description(): string {
    const { name, things, exits = [] } = this.room;
    return lines(
      `-= ${name.charAt(0).toUpperCase()}${name.slice(1)} =-`,
      // Sorted, since the order in which a family makes its things may give away the answer.
      `You see ${listed(things.toSorted())}.`,
      ...exits.map(({ direction, to, door }) =>
        door
          ? `There is ${withArticle(`${door.state} ${door.name}`)} to the ${direction}.`
          : `To the ${direction} is the ${to.name}.`,
      ),
    );
  }

  private inventory(): string {
    return `You are carrying ${listed(this.held)}.`;
  }
}

function listed(names: readonly string[]): string {
  const items = names.map(withArticle);
  const last = items.pop() ?? "nothing";
  return items.length > 0 ? `${items.join(", ")} and ${last}` : last;
}

function lines(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

function remove(names: string[], name: string): void {
  if (names.includes(name)) names.splice(names.indexOf(name), 1);
}
