import { SEARCH_DEFAULTS } from "@explorer/runtime";

/** A row of the results. */
export interface AgentRow {
  readonly name: string;
  readonly description: string;
  /** What differs from the defaults of `explorer train`, where `episodes` may be 0. Null for the informed player. */
  readonly settings: Readonly<Record<string, unknown>> | null;
  /** Training starts from this many training games, as the informed player plays them. */
  readonly demonstrations?: number | "all" | undefined;
}

export const AGENTS: readonly AgentRow[] = [
  {
    name: "random",
    description: "Picks any admissible command",
    settings: { explorer: "random", rules: false },
  },
  {
    name: "untrained",
    description: "The agent with an empty policy and no training: what is built in",
    settings: { episodes: 0 },
  },
  {
    name: "no-rules",
    description: "The curious explorer alone, after its training",
    settings: { rules: false },
  },
  {
    name: "null-ilp",
    description: "The default with a back end that returns no rule: what is built in or merely counted",
    settings: { ilp: "none" },
  },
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
  { name: "default", description: "Learns from the suite's episodes, with no other option", settings: {} },
  {
    name: "paper",
    description: "The paper's EXPLORER: lstm-a2c with ig3",
    settings: { explorer: "lstm-a2c", generalize: "ig3" },
  },
  { name: "informed", description: "A reference that reads the solution; not an agent", settings: null },
];

/** Rows that a suite has only if it names them. They are trained by search, so the suite's episodes do not count. */
export const SEARCH_AGENTS: readonly AgentRow[] = [
  { name: "search", description: "What explorer train does with no options", settings: SEARCH_DEFAULTS },
  {
    name: "search-null-ilp",
    description: "Search, with a back end that returns no rule",
    settings: { ...SEARCH_DEFAULTS, ilp: "none" },
  },
  {
    name: "search-none",
    description: "Search, without hypernyms",
    settings: { ...SEARCH_DEFAULTS, generalize: "none" },
  },
  {
    name: "search-no-exceptions",
    description: "Search, without exceptions or negation",
    settings: { ...SEARCH_DEFAULTS, exceptions: false },
  },
];

/** The rows that the plot shows. */
export const HEADLINE_AGENTS = ["lstm-a2c", "untrained", "no-rules", "paper", "default", "informed"];

export function isNeural(agent: AgentRow): boolean {
  return agent.settings?.explorer === "lstm-a2c";
}

export function isUntrained(agent: AgentRow): boolean {
  return agent.settings?.episodes === 0;
}
