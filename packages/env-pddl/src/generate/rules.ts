/** What a machine does to the thing in hand: the verb, the machine's kind, and the word for the result. */
export const TREATMENTS = [
  { verb: "rinse", machine: "tub", state: "wet" },
  { verb: "bake", machine: "oven", state: "warm" },
  { verb: "chill", machine: "icebox", state: "cold" },
] as const;

const REACHABLE = "(near ?s) (not (shut ?s))";

export const DOMAIN = `(define (domain chores)
  (:requirements :adl :typing)
  (:types thing spot kind)
  (:constants ${TREATMENTS.map(({ machine }) => machine).join(" ")} - kind)
  (:predicates
    (is ?x - object ?k - kind) (near ?s - spot) (lidded ?s - spot) (shut ?s - spot)
    (lies ?t - thing ?s - spot) (held ?t - thing) (busy) (idle)
    ${TREATMENTS.map(({ state }) => `(${state} ?t - thing)`).join(" ")})
  (:action look :parameters () :effect (idle))
  (:action inventory :parameters () :effect (idle))
  (:action go :parameters (?s - spot)
    :precondition (not (near ?s))
    :effect (and (forall (?old - spot) (when (near ?old) (not (near ?old)))) (near ?s)))
  (:action open :parameters (?s - spot) :precondition (and (near ?s) (shut ?s)) :effect (not (shut ?s)))
  (:action shut :parameters (?s - spot) :precondition (and (lidded ?s) ${REACHABLE}) :effect (shut ?s))
  (:action fetch :parameters (?t - thing ?s - spot)
    :precondition (and ${REACHABLE} (lies ?t ?s) (not (busy)))
    :effect (and (not (lies ?t ?s)) (held ?t) (busy)))
  (:action leave :parameters (?t - thing ?s - spot)
    :precondition (and ${REACHABLE} (held ?t))
    :effect (and (lies ?t ?s) (not (held ?t)) (not (busy))))
${TREATMENTS.map(
  ({ verb, machine, state }) => `  (:action ${verb} :parameters (?t - thing ?s - spot)
    :precondition (and (near ?s) (is ?s ${machine}) (held ?t))
    :effect (${state} ?t))`,
).join("\n")})
`;

const WORDING: readonly (readonly [action: string, template: string, feedback: string])[] = [
  ["look", "look", "#view#"],
  ["inventory", "inventory", "#hand#"],
  ["go", "go to {s}", "You walk to the {s.name}. #contents#"],
  ["open", "open {s}", "You open the {s.name}. #contents#"],
  ["shut", "shut {s}", "You shut the {s.name}."],
  ["fetch", "fetch {t} from {s}", "You fetch the {t.name} from the {s.name}."],
  ["leave", "leave {t} at {s}", "You leave the {t.name} at the {s.name}."],
  ...TREATMENTS.map(
    ({ verb }) => [verb, `${verb} {t} in {s}`, `You ${verb} the {t.name} in the {s.name}.`] as const,
  ),
];

export function grammarFor(task: string): string {
  const rules = {
    intro: [{ rhs: `#view#\n\nYour task is to: ${task}` }],
    view: [
      {
        condition: "near(s:spot)",
        rhs: "You stand at the {s.name | near(s:spot)}. {#contents# | near(s:spot)}",
      },
      { rhs: "You stand in a doorway. Before you, you see [{'a ' + s.name | is(s:spot, k:kind)}]." },
    ],
    contents: [
      { condition: "shut(s:spot)", rhs: "The {s.name} is shut." },
      { rhs: "At the {s.name}, you see [{'a ' + t.name | lies(t:thing, s:spot)}]." },
    ],
    hand: [{ rhs: "You are carrying [{'a ' + t.name | held(t:thing)}]." }],
    list_empty: [{ rhs: "nothing" }],
    list_separator: [{ rhs: ", " }],
    list_last_separator: [{ rhs: ", and " }],
  };
  const actions = WORDING.map(
    ([action, template, feedback]) =>
      `action ${action} {\n  template :: "${template}";\n  feedback :: "${feedback}";\n}\n`,
  );
  return [`grammar :: """\n${JSON.stringify(rules, null, 2)}\n""";\n`, ...actions].join("\n");
}
