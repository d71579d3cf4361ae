import { splitAtNames } from "../../src/text.js";
import { Asp } from "../parts/asp.js";
import { Card } from "../parts/controls.js";
import { rounded } from "../parts/words.js";
import type { Output } from "../server.js";

export type Situation = Output<"situation">;

/** Of a game that gives facts, this many are shown, the new ones first. */
const MAX_FACTS = 500;

/** `hideChoice` keeps the things of the agent's command from standing out. */
export function GameText({ situation, hideChoice }: { situation: Situation; hideChoice?: boolean }) {
  const { observation, things, last, decision, logged, newFacts } = situation;
  const { objective, feedback, description, inventory, facts, score } = observation;
  const names = things.map(({ name }) => name);
  const inFocus = splitAtNames((!hideChoice && (logged ?? decision)?.command.toLowerCase()) || "", names);
  const marked = (text: string) =>
    Array.from(splitAtNames(text.trim().replace(/\n\s*\n/g, "\n"), names).entries(), ([place, part]) =>
      place % 2 === 0 ? (
        part
      ) : (
        <mark key={place} className={inFocus.includes(part.toLowerCase()) ? "focus" : undefined}>
          {part}
        </mark>
      ),
    );
  // After a move, and at the start, the feedback repeats the description.
  const news = [description, objective]
    .reduce((text, told) => text.replace(told.trim(), ""), feedback)
    .trim();
  return (
    <Card
      title="The game"
      className="game grow"
      tools={<span className="quiet">Score {rounded(score)}</span>}
    >
      <div className="scroll">
        {objective && <p className="objective">{marked(objective)}</p>}
        {(last || /\p{L}{2}/u.test(news)) && (
          <p className="feedback">
            {last && <strong>&gt; {last.command}</strong>}
            {marked(news)}
          </p>
        )}
        {description && <p>{marked(description)}</p>}
        {inventory && <p>{marked(inventory)}</p>}
        {facts && (
          <p className="given">
            {[...new Set([...newFacts, ...facts])].slice(0, MAX_FACTS).map((fact) =>
              newFacts.includes(fact) ? (
                <mark key={fact}>
                  <Asp>{fact}</Asp>
                </mark>
              ) : (
                <Asp key={fact}>{fact}</Asp>
              ),
            )}
            {facts.length > MAX_FACTS && <small>and {facts.length - MAX_FACTS} more</small>}
          </p>
        )}
      </div>
    </Card>
  );
}
