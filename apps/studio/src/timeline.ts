import type { Snapshot } from "./history.js";
import { rulesOf, type StudiedRule } from "./rules.js";

export interface RuleEvent {
  readonly episode: number;
  readonly kind: "appeared" | "lifted" | "exception" | "exception-dropped" | "dropped";
  /** An exception's condition, or the rules for the same action that made way, or that took over. */
  readonly about: readonly string[];
}

/** A rule's life. Its wording and counts are those of its last appearance. */
export interface Life
  extends Pick<
    StudiedRule,
    | "core"
    | "action"
    | "text"
    | "exceptions"
    | "reading"
    | "confidence"
    | "positives"
    | "negatives"
    | "lifted"
    | "unless"
    | "isKnowledge"
  > {
  /** The episodes after which it came and went. Null while it is in force. */
  readonly spans: readonly (readonly [number, number | null])[];
  readonly events: readonly RuleEvent[];
}

/** The life of every rule that any of the policies has held. The changes in the `undated` one are not told as events. */
export function livesOf(snapshots: readonly Snapshot[], undated?: number): Life[] {
  const lives = new Map<
    string,
    { rule: StudiedRule; spans: [number, number | null][]; events: RuleEvent[] }
  >();
  let before = new Map<string, StudiedRule>();
  for (const { episode, policy } of snapshots) {
    const now = new Map(rulesOf(policy).map((rule) => [rule.core, rule]));
    const [came, went] = [absentFrom(before, now), absentFrom(now, before)];
    for (const rule of now.values()) {
      const life = lives.get(rule.core) ?? { rule, spans: [], events: [] };
      lives.set(rule.core, life);
      life.rule = rule;
      const earlier = before.get(rule.core);
      if (!earlier) {
        life.spans.push([episode, null]);
        const kind = rule.lifted > 0 ? "lifted" : "appeared";
        life.events.push({ episode, kind, about: went.get(rule.action) ?? [] });
      }
      for (const condition of rule.unless.filter((one) => !earlier?.unless.includes(one)))
        life.events.push({ episode, kind: "exception", about: [condition] });
      for (const condition of earlier?.unless.filter((one) => !rule.unless.includes(one)) ?? [])
        life.events.push({ episode, kind: "exception-dropped", about: [condition] });
    }
    for (const { core, action } of before.values()) {
      const life = lives.get(core);
      const span = life?.spans.at(-1);
      if (now.has(core) || !span) continue;
      span[1] = episode;
      life?.events.push({ episode, kind: "dropped", about: came.get(action) ?? [] });
    }
    before = now;
  }
  return Array.from(lives.values(), ({ rule: { rule: _, line: __, ...shown }, spans, events }) => ({
    ...shown,
    spans,
    events: events.filter(({ episode }) => episode !== undated),
  }));
}

const MAX_NAMED = 6;

/** The rules that `others` lacks, by action. */
function absentFrom(others: ReadonlyMap<string, StudiedRule>, rules: ReadonlyMap<string, StudiedRule>) {
  const found = new Map<string, string[]>();
  for (const { core, action } of rules.values())
    if (!others.has(core)) found.set(action, [...(found.get(action) ?? []), core].slice(0, MAX_NAMED));
  return found;
}
