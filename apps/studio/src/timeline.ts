import { coreOf, rulesOf, type StudiedRule } from "./rules.js";

/** A policy, and the number of episodes after which it came into force. */
export interface Stage {
  readonly episode: number;
  /** That moment in words, such as "In round 3". */
  readonly when: string;
  readonly policy: string;
}

/** `found`: the rule was there when the record began. `used`: the log names it before that. */
type Arrival = "given" | "demonstrated" | "used" | "found" | "appeared" | "lifted";

export interface RuleEvent extends Omit<Stage, "policy"> {
  readonly kind: Arrival | "exception" | "exception-dropped" | "dropped";
  /** An exception's condition, or the rules for the same action that made way, or that took over. */
  readonly about: readonly string[];
}

/** A rule's life. Its wording and counts are those of its last appearance. */
export interface Life extends StudiedRule {
  /** The episodes after which it came and went. Null while it is in force. */
  readonly spans: [number, number | null][];
  readonly events: RuleEvent[];
}

/** What there was before the first stage. */
export interface Beginnings {
  readonly background?: string;
  /** Whether the first policy was learned from demonstrations alone. */
  readonly isDemonstrated?: boolean;
  /** The episodes whose policies were not recorded, and the rules that the log names in them. */
  readonly unrecorded?: number;
  readonly uses?: readonly { readonly episode: number; readonly rule: string }[];
}

/** The life of every rule that any of the policies has held. */
export function livesOf(stages: readonly Stage[], beginnings: Beginnings = {}): Life[] {
  const lives = livesInLog(beginnings.uses ?? []);
  const given = new Set(rulesOf(beginnings.background ?? "").map(({ core }) => core));
  let before = new Map<string, StudiedRule>();
  for (const [place, { policy, ...moment }] of stages.entries()) {
    const now = new Map(rulesOf(policy).map((rule) => [rule.core, rule]));
    const [came, went] = [absentFrom(before, now), absentFrom(now, before)];
    for (const rule of now.values()) {
      const { spans = [], events = [] } = lives.get(rule.core) ?? {};
      lives.set(rule.core, { ...rule, spans, events });
      const earlier = before.get(rule.core);
      const source = place > 0 ? undefined : given.has(rule.core) ? "given" : sourceOfFirst(beginnings);
      if (!earlier) {
        spans.push([moment.episode, null]);
        const kind = source ?? (rule.isLifted ? "lifted" : "appeared");
        events.push({ ...moment, kind, about: went.get(rule.action) ?? [] });
      }
      for (const condition of source ? [] : rule.unless.filter((one) => !earlier?.unless.includes(one)))
        events.push({ ...moment, kind: "exception", about: [condition] });
      for (const condition of earlier?.unless.filter((one) => !rule.unless.includes(one)) ?? [])
        events.push({ ...moment, kind: "exception-dropped", about: [condition] });
    }
    for (const { core, action } of before.values()) {
      const life = lives.get(core);
      const span = life?.spans.at(-1);
      if (now.has(core) || !span) continue;
      span[1] = moment.episode;
      life?.events.push({ ...moment, kind: "dropped", about: came.get(action) ?? [] });
    }
    before = now;
  }
  return [...lives.values()];
}

const sourceOfFirst = ({ unrecorded, isDemonstrated }: Beginnings) =>
  unrecorded ? "found" : isDemonstrated ? "demonstrated" : undefined;

/** A log proves that a rule was in force in the episodes in which it chose a command, and no more. */
function livesInLog(uses: NonNullable<Beginnings["uses"]>): Map<string, Life> {
  const lives = new Map<string, Life>();
  for (const { episode, rule: text } of uses) {
    const [rule] = rulesOf(text);
    if (!rule) continue;
    const used: RuleEvent = { episode, when: `In episode ${episode}`, kind: "used", about: [] };
    const life = lives.get(coreOf(text)) ?? { ...rule, confidence: null, spans: [], events: [used] };
    lives.set(rule.core, life);
    const span = life.spans.at(-1);
    if (span && (span[1] ?? 0) >= episode - 1) span[1] = episode;
    else life.spans.push([episode - 1, episode]);
  }
  return lives;
}

const MAX_NAMED = 6;

/** The rules that `others` lacks, by action. */
function absentFrom(others: ReadonlyMap<string, StudiedRule>, rules: ReadonlyMap<string, StudiedRule>) {
  const found = new Map<string, string[]>();
  for (const { core, action } of rules.values())
    if (!others.has(core)) found.set(action, [...(found.get(action) ?? []), core].slice(0, MAX_NAMED));
  return found;
}
