import type { Cause, Comparison, Derivation, Preference, Proof, Reason, Reluctance } from "../reason.js";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const short = (value: number): number => Number(value.toFixed(9));

function linesOf(proofs: readonly Proof[], indent = "  "): string[] {
  return proofs.flatMap((proof) => {
    const claim = `${indent}${proof.atom}`;
    switch (proof.from) {
      case "rule":
        return [`${claim}, by ${proof.rule}`, ...linesOf(proof.premises, `${indent}  `)];
      case "sentence":
        return `${claim}, from "${proof.sentence}"`;
      case "ontology":
        return `${claim}, as ${proof.path.join(" -> ")}`;
      case "policy":
        return `${claim}, which the policy states`;
      case "absence":
        return `${indent}not ${proof.atom}`;
      default:
        return claim;
    }
  });
}

const proved = (lead: string, { line, rule, premises }: Derivation): string[] => [
  `${lead} line ${line}, ${rule}`,
  ...linesOf(premises),
];

function meritOf({ confidence, handicap, distance, repeats, line }: Derivation): string {
  if (handicap === 0) return `the confidence ${confidence} of line ${line}`;
  const causes = [
    ...(handicap > repeats ? [`a way of ${counted(distance, "move")}`] : []),
    ...(repeats > 0 ? [`having been done ${counted(repeats, "time")}`] : []),
  ];
  return `${short(confidence - handicap)} (${confidence} of line ${line}, less ${short(handicap)} for ${causes.join(" and ")})`;
}

function sayPreference(
  test: Preference,
  winner: Derivation,
  loser: Derivation,
  chosen: string,
  other: string,
): string {
  switch (test) {
    case "journey":
      return `${chosen} goes on with the journey to ${winner.destination}, and ${other} does not`;
    case "merit":
      return `${chosen} has ${meritOf(winner)}, and ${other} only ${meritOf(loser)}`;
    case "confidence":
      return `${chosen} has ${meritOf(winner)} and ${other} ${meritOf(loser)}, and of equals the surer rule goes first`;
    case "order":
      return `${chosen} has an equally sure rule, in line ${winner.line}, which comes before that of ${other}`;
    case "distance":
      return `that rule also asks for ${winner.action}: ${chosen} serves it at a distance of ${winner.distance}, and ${other} at ${loser.distance}`;
    case "tie":
      return `that rule also asks for ${winner.action}, and the tie between ${chosen} and ${other} went by a hash of the actions`;
  }
}

function sayReluctance(comparison: Comparison<Reluctance> | null, chosen: string, other: string): string {
  if (!comparison) return `${chosen} and ${other} were equal, and chance picked ${chosen}`;
  const counts = `${counted(comparison.loser, "time")}, and ${chosen} ${counted(comparison.winner, "time")}`;
  const sentences: Record<Reluctance, string> = {
    twin: `${other} waits as a twin until all else has been tried, and ${chosen} has not been`,
    avoided: `a rule is against ${other}, and none is against ${chosen}`,
    tries: `${other} had been tried in this state ${counts}`,
    uses: `${other} had been given in this episode ${counts}`,
    risky: `${other} is a deed that is avoided or whose verb has done harm, and ${chosen} is not`,
    idle: `${chosen} is a deed whose verb has helped to win, and ${other} is not`,
  };
  return sentences[comparison.test];
}

const PLACES = {
  unseen: "the most promising place that the agent has not seen",
  changed: "the nearest room that the agent has not seen since its last deed",
};

function say(cause: Cause, reason: Reason, isFirst: boolean): string | string[] {
  const [command, chosen] = [`"${reason.command}"`, `"${reason.chosen}"`];
  const isChosen = command === chosen;
  switch (cause.kind) {
    case "wanted": {
      const { action, destination, distance } = cause.by;
      const way = cause.towards ? [`${command} is on the way to ${action}.`] : [];
      if (!isChosen || !isFirst) return [...way, ...proved(`${action} is wanted by`, cause.by)];
      const journey =
        destination === null ? [] : [`The agent is going to ${destination}, at a distance of ${distance}.`];
      return [...proved("By", cause.by), ...way, ...journey];
    }
    case "outranked":
      return `But ${sayPreference(cause.test, cause.winner, cause.loser, chosen, command)}.`;
    case "avoided":
      return proved(`${isFirst ? "" : "But "}${cause.by.action} is avoided by`, cause.by);
    case "tried":
      return `But ${cause.action} was already tried in this state.`;
    case "unreachable":
      return `But no way to ${cause.action} is open from here.`;
    case "done":
      return `But ${cause.action} has been done ${counted(cause.times, "time")}, which is the most.`;
    case "waits":
      return `But ${cause.best}, which the rules put first, was done before, so they wait while there is a place to look at.`;
    case "fails": {
      const why = cause.proof
        ? [`  ${cause.condition} fails:`, ...linesOf([cause.proof], "    ")]
        : [`  ${cause.condition} does not hold`];
      return [`Not by line ${cause.line}, ${cause.rule}`, ...why];
    }
    case "unmatched":
      return cause.action === null
        ? `${command} is no action that a rule can ask for here.`
        : `No rule that asks for an action has a head that matches ${cause.action}.`;
    case "twin":
      return `The rules cannot tell ${command} from "${cause.of}", which stands for both.`;
    case "later":
      return `"${cause.after}" has to come first.`;
    case "inadmissible":
      return "The game does not admit it here.";
    case "silent":
      return "No rule asks for an action.";
    case "stuck":
      return "All that the rules ask for is set aside. For example:";
    case "looks":
      return `${chosen} leads to ${PLACES[cause.place]}${isChosen ? "" : `, and ${command} is not on the way that it picked`}.`;
    case "explores":
      return cause.explorer
        ? `The explorer chose ${chosen}${isChosen ? "" : ` over ${command}`}, and gives no reasons.`
        : `So the agent explores: ${chosen} is one of the commands that it has tried least, of those that it will risk.`;
    case "passed":
      return `In exploring, ${sayReluctance(cause.comparison, chosen, command)}.`;
  }
}

/** A reason as lines of text. Those of a proof are indented by their depth. */
export function inWords(reason: Reason): string[] {
  return reason.causes.flatMap((cause, place) => say(cause, reason, place === 0));
}
