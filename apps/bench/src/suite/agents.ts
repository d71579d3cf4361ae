/** A row of the results. */
export interface AgentRow {
  readonly name: string;
  readonly description: string;
  /** What differs from the defaults of `explorer train`; null for the informed player, which is no agent. */
  readonly settings: Readonly<Record<string, unknown>> | null;
}

export const AGENTS: readonly AgentRow[] = [
  {
    name: "random",
    description: "Picks any admissible command",
    settings: { explorer: "random", rules: false },
  },
  { name: "no-rules", description: "The curious explorer alone", settings: { rules: false } },
  {
    name: "lstm-a2c",
    description: "The paper's text-only baseline",
    settings: { explorer: "lstm-a2c", rules: false },
  },
  { name: "none", description: "Rules without hypernyms", settings: { generalize: "none" } },
  {
    name: "exhaustive",
    description: "Rules lifted to every hypernym within distance 3",
    settings: { generalize: "exhaustive" },
  },
  {
    name: "ig2",
    description: "Rules lifted by information gain within distance 2",
    settings: { generalize: "ig2" },
  },
  {
    name: "ig3",
    description: "Rules lifted by information gain within distance 3",
    settings: { generalize: "ig3" },
  },
  { name: "no-exceptions", description: "The default without exceptions", settings: { exceptions: false } },
  { name: "default", description: "What explorer train does with no options", settings: {} },
  {
    name: "paper",
    description: "The paper's EXPLORER: lstm-a2c with ig3",
    settings: { explorer: "lstm-a2c", generalize: "ig3" },
  },
  { name: "informed", description: "A reference that reads the solution; not an agent", settings: null },
];

/** The rows that the plot shows. */
export const HEADLINE_AGENTS = ["lstm-a2c", "no-rules", "paper", "default", "informed"];

export function isNeural(agent: AgentRow): boolean {
  return agent.settings?.explorer === "lstm-a2c";
}
