import type { Episode } from "@explorer/core";
import { TUNING } from "./study/tuning.js";

const { online: ONLINE } = TUNING;

/** The time for which one policy was in force. */
export interface Term {
  /** The episodes that it was learned from. */
  readonly after: number;
  /** Of the episodes that its rules led. */
  readonly scores: number[];
}

const meanOf = ({ scores }: Term): number => scores.reduce((sum, one) => sum + one, 0) / scores.length;

/** Whether the gap between two means is beyond chance, by Student's t. */
function isClearlyBetter(one: Term, other: Term): boolean {
  const squares = [one, other].flatMap((term) => term.scores.map((score) => (score - meanOf(term)) ** 2));
  const variance = squares.reduce((sum, square) => sum + square, 0) / (squares.length - 2);
  const error = Math.sqrt(variance * (1 / one.scores.length + 1 / other.scores.length));
  return meanOf(one) - meanOf(other) > ONLINE.relapse.errors * error;
}

/**
 * When to relearn, when the explorer plays alone, and how each policy has played. All of it depends on the episodes
 * alone, so a resumed run goes on as an unbroken one does.
 */
export class OnlineSchedule {
  exploreOnly = false;
  private readonly terms: Term[] = [{ after: 0, scores: [] }];
  private played = 0;
  private hasFailed = false;

  get current(): Term {
    return this.terms.at(-1) as Term;
  }

  /** Of the terms that are over, the one with the best play. */
  get best(): Term | undefined {
    return this.judged
      .filter((term) => term !== this.current)
      .reduce<Term | undefined>(
        (best, term) => (best && meanOf(best) > meanOf(term) ? best : term),
        undefined,
      );
  }

  /** Whether the latest policy that has played enough did clearly worse than the best. */
  get hasRelapsed(): boolean {
    const [{ best }, latest] = [this, this.judged.at(-1)];
    return best !== undefined && latest !== undefined && isClearlyBetter(best, latest);
  }

  private get judged(): Term[] {
    return this.terms.filter(({ after, scores }) => after > 0 && scores.length >= ONLINE.relapse.episodes);
  }

  /** Says whether to relearn now. */
  record({ steps }: Episode): boolean {
    const played = ++this.played;
    const { won = false, lost = false, score = 0 } = steps.at(-1)?.observation ?? {};
    if (!this.exploreOnly) this.current.scores.push(score + Number(won));
    const failed = !this.exploreOnly && !won;
    this.hasFailed ||= failed;
    // Rules that do not win may be keeping the explorer from what would, so it gets the next episode to itself.
    // Rules that earn something and do not lose mostly bring the explorer further than it would get alone.
    const isStuck = failed && (lost || played % 4 === 0 || !steps.some(({ reward }) => reward > 0));
    const period = ONLINE.alone * Math.ceil(played / TUNING.lessons.episodes) ** 2;
    this.exploreOnly = isStuck || played % period === 0;
    if (played < this.current.after * (1 + ONLINE.growth[this.hasFailed ? 0 : 1])) return false;
    this.terms.push({ after: played, scores: [] });
    this.hasFailed = false;
    return true;
  }
}
