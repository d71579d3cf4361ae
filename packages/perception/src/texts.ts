import { type Action, LimitError, type Observation, type Percept, type Text } from "@explorer/core";
import { parseText } from "./clauses.js";
import { sentencesOf, tagsOf, wordsOf } from "./english.js";
import { mentionsOf } from "./noun-phrases.js";
import { Referents } from "./referents.js";

/** Bounds the cost of one step. */
const MOST_SENTENCES = 2000;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;

interface Entry {
  readonly lines: readonly string[];
  readonly lower: string;
  text: Text;
}

/** The sentences of a text, with an empty one for each blank line. */
function linesOf(text: string): string[] {
  const lines = text.trim().split("\n");
  return lines.flatMap((line) => (line.trim() === "" ? [""] : sentencesOf(line.replace(BULLET, "").trim())));
}

/** Keeps what has been said in an episode. A text is read again when a name turns up that it may speak of. */
export class Texts {
  private readonly known = new Referents();
  /** By the command that they answer. A new answer replaces the old one. */
  private readonly entries = new Map<string | null, Entry>();
  private all: readonly Text[] = [];
  private turn = -1;

  read(
    now: Observation,
    before: Observation | null,
    action: Action | null,
    percept: Percept,
  ): readonly Text[] {
    this.turn++;
    const words = this.known.update(percept);
    for (const entry of words.length > 0 ? this.entries.values() : []) {
      if (words.some((word) => entry.lower.includes(word)))
        entry.text = { ...entry.text, ...parseText(entry.lines, entry.text.speaker, this.known) };
    }
    if (now.objective !== before?.objective) this.keep(null, linesOf(now.objective), "objective", null);
    const speaker = action?.args.find((name) => percept.things.has(name)) ?? null;
    const said = this.saidIn(now, before, action, percept);
    if (said.some((line) => line !== "")) this.keep(action?.command ?? "", said, "text", speaker);
    const all = Array.from(this.entries.values(), ({ text }) => text);
    if (all.length !== this.all.length || all.some((text, place) => text !== this.all[place])) this.all = all;
    return this.all;
  }

  /** The feedback, without what only shows the room or reports what the player did. */
  private saidIn(
    now: Observation,
    before: Observation | null,
    action: Action | null,
    percept: Percept,
  ): string[] {
    const own = action?.args ?? [];
    const rest = [now.objective, now.description, now.inventory].reduce(
      (text, known) => text.replace(known.trim(), ""),
      now.feedback,
    );
    const acted =
      now.description !== before?.description ||
      now.inventory !== before.inventory ||
      now.score !== before.score ||
      now.admissibleCommands.length !== before.admissibleCommands.length;
    const isReport = (line: string): boolean => {
      if (/^\W{2,}.*\W{2,}$/.test(line) && !/["']/.test(line)) return true;
      // "Done." and "Taken." only acknowledge the command.
      if (acted && /^\p{L}+\.$/u.test(line) && tagsOf(line.slice(0, -1).toLowerCase()).includes("VBN"))
        return line === rest.trim();
      if (own.includes(/^(?:On|In) the (.+?) (?:is|are) (?:an?|some) /.exec(line)?.[1] ?? "")) return true;
      if (!/\byour?\b/i.test(line) || /:\s*\S|["“]|\s'|\b(must|should|need)\b/.test(line)) return false;
      if (acted || /^(on|in)\b/i.test(line)) return true;
      return (
        /\bsee\b/.test(line) &&
        [...mentionsOf(line, percept.things.keys()).keys()].some((name) => !own.includes(name))
      );
    };
    const isEmpty = (line: string): boolean => {
      const words = wordsOf(own.reduce((left, name) => left.replaceAll(name, ""), line));
      const [subject = "", verb] = words;
      if (/^(you|there|nothing)/.test(subject) && words.includes("nothing"))
        return mentionsOf(line, percept.things.keys()).size <= own.length;
      // "You push the button" only repeats the command, and so does "you drop one of the pegs into the jar".
      const isOwn = (word: string): boolean => own.some((name) => wordsOf(name).includes(word));
      const [place = ""] = [...mentionsOf(line, percept.things.keys()).keys()].filter(
        (name) => !own.includes(name),
      );
      const ending = new RegExp(`^(in|on)(to)? the ${wordsOf(place).join(" ")}$`);
      const end = words.findIndex((_, at) => ending.test(words.slice(at).join(" ")));
      const others = words
        .slice(2, end < 0 ? undefined : end)
        .filter((word) => word !== "one" && !isOwn(word));
      return (
        subject === "you" &&
        verb?.startsWith(action?.verb.split(" ")[0] ?? "\n") === true &&
        !others.some((word) => /^(NN|JJ|CD|RB$)|^$/.test(tagsOf(word)[0] ?? ""))
      );
    };
    // A sentence about where the player has just gone, or what was just opened, only shows the room too.
    const shows = (line: string): boolean => acted && /\b(is|are) (open|closed)\.$/.test(line);
    return linesOf(rest).filter((line) => !isReport(line) && !shows(line) && !isEmpty(line));
  }

  private keep(
    key: string | null,
    lines: readonly string[],
    source: Text["source"],
    speaker: string | null,
  ): void {
    const sentences = lines.filter((line) => line !== "").length;
    if (sentences > MOST_SENTENCES) {
      const text =
        source === "objective" ? "The objective" : key ? `The answer to "${key}"` : "The opening text";
      throw new LimitError(
        `${text} has ${sentences} sentences, and the agent reads at most ${MOST_SENTENCES} in one text.`,
        "Shorten it, or give it in parts.",
      );
    }
    const { turn } = this;
    const lower = lines.join("\n").toLowerCase();
    const earlier = this.entries.get(key);
    const text =
      earlier?.lower === lower
        ? { ...earlier.text, turn }
        : { source, speaker, since: turn, turn, ...parseText(lines, speaker, this.known) };
    this.entries.delete(key);
    this.entries.set(key, { lines, lower, text });
  }
}
