// The labelled states of a training, as the facts that rules could test beside the text that those came from.
import type { Episode, Perceiver } from "@explorer/core";
import { readPolicy } from "./policy-file.js";
import { FactTable } from "./state/facts.js";
import { givesFacts } from "./state/state.js";
import type { Label, Lesson } from "./teach/lesson.js";
import type { Progress } from "./teach/progress.js";
import { Describer } from "./text/describer.js";
import { KnowHow } from "./text/know-how.js";
import { type Knowledge, knowledgeOf } from "./text/knowledge.js";
import { Memory } from "./text/memory.js";
import { optionsOf } from "./text/options.js";
import { EVERYTHING } from "./text/predicates.js";
import { SceneReader } from "./text/scene.js";
import type { Passage } from "./text/text-facts.js";
import { parserOf, Texts } from "./text/texts.js";
import { Travel } from "./text/travel.js";

export interface Situation {
  /** Its place among the run's games, if that was kept. */
  readonly game?: number;
  /** Without the hypernyms, which the names settle. */
  readonly facts: readonly string[];
  readonly text: readonly string[];
  /** The sentences of the text that gave no fact. */
  readonly unread: readonly string[];
  readonly labels: Lesson["labels"];
}

/** A parser leaves out what it makes nothing of, so the text is cut here again. A heading is read with the lines below it. */
function unreadIn({ text, sentences, rowsOf }: Passage): string[] {
  const read = sentences.filter((one) => rowsOf([one]).length > 0).map((one) => one.text);
  return text
    .split(/\n|(?<=[.!?]["”']?)\s+/)
    .map((piece) => piece.trim())
    .filter((piece) => piece !== "" && !piece.endsWith(":"))
    .filter((piece) => !read.some((one) => one.includes(piece) || piece.includes(one)));
}

function labelOf({ reward, observation }: Episode["steps"][number]): Label {
  if (observation.lost || reward < 0) return "harmful";
  return observation.won || reward > 0 ? "right" : "wasteful";
}

/** Texts are read as `policy` would have them read. */
export function createSituationReader(policy: string, perceiver: Perceiver) {
  const knowHow = new KnowHow(
    readPolicy(policy).rules.map(({ rule: { head }, confidence }) => ({ head, confidence })),
  );
  const describer = new Describer(
    { texts: new Texts(parserOf(perceiver)), table: new FactTable() },
    knowHow,
    EVERYTHING,
  );
  const unread = new Map<string, string[]>();

  function ofText(knowledge: Knowledge, labels: Situation["labels"]): Situation {
    const passages: Passage[] = [];
    const facts = new Set(describer.factsFor(describer.rowsOf(knowledge, passages)));
    for (const passage of passages)
      if (!unread.has(passage.text)) unread.set(passage.text, unreadIn(passage));
    const texts = [...new Set(passages.map(({ text }) => text))].filter(Boolean);
    return {
      facts: Array.from(facts, ({ text }) => text),
      text: texts.filter((text) => !texts.some((other) => other !== text && other.includes(text))),
      unread: texts.flatMap((text) => unread.get(text) ?? []),
      labels,
    };
  }

  return {
    ofLessons: ({ lessons, disputed, text }: Progress): Situation[] => [
      ...[...lessons, ...disputed].map(({ game, facts, labels }) => ({
        game,
        facts,
        text: [],
        unread: [],
        labels,
      })),
      ...(text?.lessons ?? []).map(({ game, knowledge, labels }) => ({ ...ofText(knowledge, labels), game })),
    ],

    /** Each command is labelled by what it earned at once. */
    ofEpisode({ start, steps }: Episode): Situation[] {
      if (givesFacts(start)) return [];
      const reader = new SceneReader(perceiver.begin());
      let memory = Memory.of(reader.read(start));
      return steps.map((step) => {
        const travel = new Travel(memory, knowHow);
        memory = memory.after(step.command, reader.read(step.observation));
        return ofText(knowledgeOf(travel, optionsOf(travel)), [[step.command, labelOf(step)]]);
      });
    },
  };
}
