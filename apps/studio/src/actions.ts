import type { Decision } from "@explorer/agent";

/** The admissible commands in the agent's order: its choice, what rules want, the rest, and what they warn against. */
export function inAgentsOrder(admissible: readonly string[], decision: Decision) {
  // An action that is avoided in another room says nothing against the way there.
  const isAvoided = (command: string) =>
    decision.reasonFor?.(command).causes.some(({ kind }) => kind === "avoided");
  const ranking = (decision.insight?.ranking ?? []).filter(
    ({ command, avoid }) => command !== null && (!avoid || isAvoided(command)),
  );
  const commandsOf = (avoid: boolean) => ranking.flatMap((one) => (one.avoid === avoid && one.command) || []);
  const warned = commandsOf(true);
  const rest = admissible.filter((command) => !warned.includes(command));
  return Array.from(new Set([decision.command, ...commandsOf(false), ...rest, ...warned]), (command) => {
    const {
      action = null,
      confidence = null,
      avoid = false,
    } = ranking.find((one) => one.command === command) ?? {};
    return { command, action, confidence, avoid };
  });
}
