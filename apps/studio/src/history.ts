// A run's past, as training recorded it. Nothing here is learned or played again.
import { readTextFile, sha256 } from "@explorer/core";
import { type PolicyChange, policyThatPlayed, type RunLog } from "@explorer/runtime";
import { LRUCache } from "lru-cache";
import { coreOf, rulesOf } from "./rules.js";
import { MAX_POLICY_BYTES, type RunFiles } from "./runs.js";
import { type Life, livesOf, type Stage } from "./timeline.js";

/** Bounds the wait on a long run: the episodes that are read for one answer. */
const MAX_READ = 500;

/** A logged step whose command a rule chose. */
export interface Use {
  readonly episode: number;
  /** Counted from 1. */
  readonly step: number;
  readonly rule: string;
  readonly command: string;
  readonly reward: number;
  /** Whether this very step lost the game. */
  readonly lost: boolean;
}

/** The steps of these episodes for which the log names a rule. Of too many episodes, it reads an even sample. */
async function usesIn(log: RunLog, episodes: RunLog["episodes"]) {
  const logged = episodes.filter(({ error }) => error === undefined);
  const read = logged.filter((_, place) => place % Math.ceil(logged.length / MAX_READ) === 0);
  const uses: Use[] = [];
  for (const { episode } of read) {
    const { steps, choices } = await log.play(episode);
    for (const [place, { command, reward, observation }] of steps.entries()) {
      const rule = choices[place]?.rule;
      if (rule) uses.push({ episode, step: place + 1, rule, command, reward, lost: observation.lost });
    }
  }
  return { uses, read: read.length, episodes: logged.length };
}

/** The steps that a rule chose, in the episodes in which it was in force. */
export async function usesOf({ core, spans }: Life, log: RunLog, until: number) {
  const episodes = spans.flatMap(([from, to]) => log.episodes.slice(from, to ?? until));
  const { uses, ...counts } = await usesIn(log, episodes);
  return { uses: uses.filter(({ rule }) => coreOf(rule) === core), ...counts };
}

/** A run of an earlier release has no record, and only its last policy is known. */
function recordOf(run: RunFiles, log: RunLog): readonly PolicyChange[] {
  if (log.history().length > 0 || (log.episodes.length === 0 && !log.finished)) return log.history();
  const policy = log.isLearned(run.policy()) ? run.policy() : log.policyInUse;
  return [{ episode: log.episodes.length, kind: "start", policy }];
}

function whenOf({ kind, episode }: PolicyChange, round: number | undefined): string {
  if (round !== undefined) return kind === "round" ? `In round ${round}` : `Back after round ${round}`;
  return episode === 0 ? "At the start" : `After episode ${episode}`;
}

function stagesOf(record: readonly PolicyChange[], logged: number): Stage[] {
  let round: number | undefined;
  return record.flatMap((change): Stage[] => {
    if (change.kind === "edited") return [];
    const { episode, kind, policy } = change;
    if (change.kind === "round") round = change.round;
    const when = whenOf(change, round);
    // More training goes on from the rules that were in use, and not from the final ones.
    const resumed = kind === "final" && episode < logged ? policyThatPlayed(record, episode + 1) : null;
    const later = resumed === null ? [] : [{ episode, when: "When training went on", policy: resumed }];
    return [{ episode, when, policy }, ...later];
  });
}

const unrecordedUses = new LRUCache<string, readonly Use[]>({ max: 8 });

/** The lives of a run's rules up to an episode, and the edits that were made to its policy. */
export async function historyOf(run: RunFiles, log: RunLog, at = Number.POSITIVE_INFINITY) {
  const record = recordOf(run, log);
  const unrecorded = record[0]?.episode ?? 0;
  const early = log.episodes.slice(0, unrecorded);
  const key = sha256(JSON.stringify([run.path, log.settings.seed, early]));
  const uses = unrecordedUses.get(key) ?? (await usesIn(log, early)).uses;
  unrecordedUses.set(key, uses);

  const { background, demonstrations } = log.settings;
  const isPast = ({ episode }: { episode: number }) => episode <= at;
  const stages = stagesOf(record, log.episodes.length).filter(isPast);
  const lives = livesOf(stages, {
    background: background === null ? "" : readTextFile(background, "background program", MAX_POLICY_BYTES),
    isDemonstrated: demonstrations !== undefined && record[0]?.kind !== "round",
    unrecorded,
    uses: uses.filter(isPast),
  });
  const edits = record.flatMap((change) => (change.kind === "edited" ? [change] : []));
  // As `train` counts them.
  const learned = rulesOf(stages.at(-1)?.policy ?? "").filter(
    (rule) => rule.positives !== null && !rule.counted,
  );
  const counts = { rules: learned.length, exceptions: learned.flatMap(({ unless }) => unless).length };
  return { lives, counts, unrecorded, edits, isEdited: run.policy() !== "" && !log.isLearned(run.policy()) };
}
