import { useState } from "react";
import type { Source } from "../../src/api/playing.js";
import { adjust, linkTo, useAddress } from "../address.js";
import { Asp } from "../parts/asp.js";
import { Card, Confidence, Filter } from "../parts/controls.js";
import { List } from "../parts/list.js";
import { Proof } from "../parts/proof.js";
import { Answered } from "../parts/states.js";
import { matches } from "../parts/words.js";
import { type Output, useAnswer } from "../server.js";

type Decision = NonNullable<Output<"situation">["decision"]>;

const KINDS: Record<Decision["kind"], string> = {
  rule: "A rule wants it",
  prepare: "A step towards what a rule wants",
  search: "Searching",
  explore: "Exploring",
};

interface ReasonProps {
  decision: Decision;
  /** What was really played here, if anything. */
  played: string | null;
  canEdit: boolean;
}

export function Reason({ decision, played, canEdit }: ReasonProps) {
  const { command, kind, confidence, reading, explanation, line } = decision;
  return (
    <div className="scroll">
      <p className="command">{command}</p>
      <p className="spread">
        <span className={`badge ${kind}`}>{KINDS[kind]}</span>
        <Confidence value={confidence} />
      </p>
      {played !== null && played !== command && (
        <p className="notice warning">That is what these rules choose. In training, “{played}” was played.</p>
      )}
      {reading && <p className="reading">{reading}</p>}
      <Proof lines={explanation} />
      {canEdit && line !== null && <a href={linkTo({ view: "edit", line })}>Edit this rule</a>}
    </div>
  );
}

interface ActionsProps {
  decision: Decision;
  source: Source;
  place: number;
  stamp: unknown;
}

export function Actions({ decision, source, place, stamp }: ActionsProps) {
  const { why } = useAddress();
  const [find, setFind] = useState("");
  const commands = decision.commands.filter(({ command }) => matches(command, find));
  const asked = why === undefined || why === decision.command ? null : { source, place, command: why };
  const whyNot = useAnswer("whyNot", asked, { stamp });
  return (
    <Card
      title="Actions, in its order"
      className="grow actions"
      tools={<Filter label="Find" value={find} onChange={setFind} />}
    >
      <List
        label="Actions"
        items={commands}
        rowHeight={32}
        selected={commands.findIndex(({ command }) => command === why)}
        onSelect={({ command }) => adjust({ why: command })}
      >
        {({ command, confidence, towards, avoid }) => (
          <div className="step">
            <span className="grow">
              {command === decision.command ? <strong>{command}</strong> : command}
              {towards && (
                <small className="towards">
                  for <Asp>{towards}</Asp>
                </small>
              )}
            </span>
            {avoid && <span className="badge bad">avoid</span>}
            <Confidence value={confidence} />
          </div>
        )}
      </List>
      {asked ? (
        <section className="scroll why-not" aria-label="Why not" aria-live="polite">
          <h3>Why not “{why}”?</h3>
          <Answered query={whyNot} busy="Asking…">
            {(lines) => <Proof lines={lines} />}
          </Answered>
        </section>
      ) : (
        <footer>Choose another action to ask why not.</footer>
      )}
    </Card>
  );
}
