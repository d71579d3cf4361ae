import type { Environment, GameState } from "@explorer/core";
import { expect, it } from "vitest";
import { commandsOf, play } from "./testing/training.js";

interface Script {
  readonly objective: string;
  /** The commands offered in each room. The first room is the start. */
  readonly rooms: Record<string, string[]>;
  readonly ways?: Record<string, string>;
  readonly answers?: Record<string, string>;
  /** The commands that pay, in their order. */
  readonly paying: string[];
}

function game({ objective, rooms, ways = {}, answers = {}, paying }: Script): Environment {
  let [room = ""] = Object.keys(rooms);
  let score = 0;
  const state = (feedback: string): GameState => ({
    objective,
    feedback,
    description: `-= ${room} =-`,
    inventory: "You carry nothing.",
    admissibleCommands: rooms[room] ?? [],
    commandTemplates: [
      "read {o}",
      "press {o}",
      "ring {o}",
      "take {o}",
      "go north",
      "go south",
      "go east",
      "go west",
      "leave",
    ],
    score,
    maxScore: paying.length,
    won: score === paying.length,
    lost: false,
  });
  return {
    interfaceVersion: "environment-v1",
    reset: () => state(""),
    step(command) {
      score += Number(command === paying[score]);
      room = ways[`${room}: ${command}`] ?? room;
      return state(answers[command] ?? `You ${command}.`);
    },
    close() {},
  };
}

it("follows an order of nouns that a text ties to things", async () => {
  const inn = game({
    objective: "Wake the poet first, and after that the duchess.",
    rooms: { Lobby: ["read register", "press blue buzzer", "press red buzzer"] },
    answers: { "read register": "The red buzzer wakes the poet. The blue buzzer wakes the duchess." },
    paying: ["press red buzzer", "press blue buzzer"],
  });
  const played = await play("read(register).\npress(X) :- linked_to(turn, X).", inn);
  expect(commandsOf(played)).toEqual(["read register", "press red buzzer", "press blue buzzer"]);
});

it("does a deed as often as the objective says", async () => {
  const tower = game({
    objective: "Ring the bell three times.",
    rooms: { Tower: ["ring bell", "ring gong", "leave"] },
    paying: ["leave"],
  });
  const played = await play("ring(X) :- too_seldom(ring, X).\nleave :- often_enough(ring, bell).", tower);
  expect(commandsOf(played)).toEqual(["ring bell", "ring bell", "ring bell", "leave"]);
});

it("follows directions, and does not walk back for what could never be picked up", async () => {
  const marsh = game({
    objective: "Go north, then go east.",
    rooms: {
      Bank: ["go north", "read signpost"],
      Reeds: ["go south", "go east"],
      Isle: ["go west", "ring bell"],
    },
    ways: {
      "Bank: go north": "Reeds",
      "Reeds: go south": "Bank",
      "Reeds: go east": "Isle",
      "Isle: go west": "Reeds",
    },
    paying: ["go north", "go east", "ring bell"],
  });
  const policy = `go(X) :- heading(objective, X).
take(X) :- thing(X).
ring(X) :- affords(ring, X).
does(go, move). does(take, take). does(ring, conclude).`;
  expect(commandsOf(await play(policy, marsh))).toEqual(["go north", "go east", "ring bell"]);
});

it("is not kept from an action by a rule that gives it a second thing which it does not take", async () => {
  const tower = game({
    objective: "Ring the bell in the tower.",
    rooms: { Tower: ["ring gong", "ring bell"] },
    paying: ["ring bell"],
  });
  const { decisions } = await play("ring(bell).\nring(bell, tower).\ndoes(ring, conclude).", tower);
  expect(decisions).toMatchObject([{ command: "ring bell", kind: "rule" }]);
});
