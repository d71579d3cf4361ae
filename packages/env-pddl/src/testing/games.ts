import type { GameState } from "@explorer/core";
import { createPddlGame } from "../environment.js";
import type { GameFile } from "../game-file.js";

const DOMAIN = `(define (domain lamps)
  (:types lamp - thing thing room)
  (:predicates (here ?r - room) (in ?t - thing ?r - room) (lit ?l - lamp) (broken ?t - thing) (dazzled))
  (:action look :parameters (?r - room) :precondition (here ?r) :effect (dazzled))
  (:action walk :parameters (?from ?r - room) :precondition (here ?from) :effect (and (not (here ?from)) (here ?r)))
  (:action flip :parameters (?l - lamp)
    :precondition (and (not (broken ?l)) (exists (?r - room) (and (here ?r) (in ?l ?r))))
    :effect (and (when (lit ?l) (not (lit ?l))) (when (not (lit ?l)) (lit ?l)))))`;

const PROBLEM = `(define (problem two) (:domain lamps)
  (:objects Lamp_bar_a Lamp_bar_b Lamp_bar_c - lamp vase - thing hall attic - room)
  (:init (here hall) (in Lamp_bar_a hall) (in Lamp_bar_b attic) (in Lamp_bar_c hall) (in vase hall) (broken Lamp_bar_c))
  (:goal (forall (?l - lamp) (imply (not (broken ?l)) (lit ?l)))))`;

const GRAMMAR = `grammar :: """ {
  "intro": [{"rhs": "Hello.\\n\\nYour task is to: light every lamp."}],
  "flipped": [{"condition": "lit(l:lamp)", "rhs": "On."}, {"rhs": "Off."}],
  "list_empty": [{"rhs": "nothing"}], "list_separator": [{"rhs": ", "}], "list_last_separator": [{"rhs": ", and "}]
} """;
action look { template :: "look"; feedback :: "You see [{t.name | in(t:thing, r:room)}]."; }
action walk { template :: "walk to {r}"; feedback :: "You walk."; }
action flip { template :: "flip {l}"; feedback :: "#flipped#"; }`;

/** Two rooms with three lamps, one of them broken. Each edit replaces a text in whichever part holds it. */
export function lamps(...edits: readonly (readonly [old: string, replacement: string])[]): GameFile {
  const edit = (text: string) =>
    edits.reduce((result, [old, replacement]) => result.replace(old, () => replacement), text);
  return { pddl_domain: edit(DOMAIN), pddl_problem: edit(PROBLEM), grammar: edit(GRAMMAR) };
}

/** The state after the commands, from a fresh start. */
export function after(file: GameFile, ...commands: string[]): GameState {
  const game = createPddlGame(file, "lamps");
  return commands.reduce((_, command) => game.step(command), game.reset());
}
