import { describePolicy, type PlayedEpisode } from "@explorer/agent";

/** Finds a person's rules for a verb that no game offered. A misspelt verb is valid ASP, so nothing else reports it. */
export class IdleRules {
  private readonly verbs = new Set(["command"]);

  observe({ start, steps }: PlayedEpisode): void {
    const offered = steps.flatMap(({ observation }) => observation.admissibleCommands);
    for (const command of new Set([...start.commandTemplates, ...start.admissibleCommands, ...offered]))
      this.verbs.add(command.toLowerCase().split(" ", 1)[0] ?? "");
  }

  warnings(policy: string, file = "policy.lp"): string[] {
    const views = describePolicy(policy, file);
    const readers = views.flatMap(({ action, text, exceptions }) => [
      text.slice(action.length),
      ...exceptions,
    ]);
    const tested = new Set(readers.join(" ").match(/\w+/g));
    return views.flatMap(({ action, positives, line }) => {
      const name = /^(?:avoid\()?(\w+)/.exec(action)?.[1];
      if (!name || positives !== null || tested.has(name) || this.verbs.has(name.split("_", 1)[0] ?? ""))
        return [];
      return [
        `${file}:${line}: no game offered the command "${name}" and no rule tests it, so this rule does nothing. Check its spelling.`,
      ];
    });
  }
}
