import { useState } from "react";
import type { Source } from "../../src/api/playing.js";
import { adjust, linkTo, useAddress } from "../address.js";
import { Asp } from "../parts/asp.js";
import { Card, Confidence } from "../parts/controls.js";
import { Filter } from "../parts/inputs.js";
import { List } from "../parts/list.js";
import { Proof } from "../parts/proof.js";
import { Answered } from "../parts/states.js";
import { matches } from "../parts/words.js";
import { type Output, useAnswer } from "../server.js";

type Decision = NonNullable<Output<"situation">["decision"]>;
type Choice = NonNullable<Output<"situation">["logged"]>;

const KINDS: Record<string, string> = {
  rule: "A rule wants it",
  prepare: "A step towards what a rule wants",
  search: "Searching",
  explore: "Exploring",
};

interface ReasonProps {
  decision: Decision;
  /** What the log says of this step, in a training episode. */
  logged: Choice | null;
  canEdit: boolean;
}

function Headline({ command, kind, confidence }: Choice) {
  return (
    <>
      <p className="command">{command}</p>
      <p className="spread">
        <span className={`badge ${kind}`}>{KINDS[kind ?? ""] ?? "No reason was logged"}</span>
        <Confidence value={confidence} />
      </p>
    </>
  );
}

export function Reason({ decision, logged, canEdit }: ReasonProps) {
  const { reading, explanation, line } = decision;
  const differs =
    logged && (["command", "kind", "rule"] as const).some((key) => logged[key] !== decision[key]);
  return (
    <div className="scroll">
      {differs && (
        <>
          <Headline {...logged} />
          {logged.rule && <Asp>{logged.rule}</Asp>}
          <p className="notice warning">
            That is what training logged. All that follows is what the agent decides when it is asked now.
          </p>
        </>
      )}
      <Headline {...decision} />
      {reading && <p className="reading">{reading}</p>}
      <Proof lines={explanation} />
      {canEdit && line !== null && <a href={linkTo({ view: "edit", line })}>Edit this rule</a>}
    </div>
  );
}

interface ActionsProps {
  /** Null at the end of a game, where the list stays so that it keeps the focus. */
  decision: Decision | null;
  source: Source;
  place: number;
  stamp: unknown;
}

export function Actions({ decision, source, place, stamp }: ActionsProps) {
  const { why } = useAddress();
  // A filter belongs to the situation in which it was typed.
  const [filter, setFilter] = useState({ find: "", of: decision });
  const find = filter.of === decision ? filter.find : "";
  const all = decision?.commands ?? [];
  const commands = all.filter(({ command }) => matches(command, find));
  const other = all.find(({ command }) => command === why && command !== decision?.command);
  const asked = other ? { source, place, command: other.command } : null;
  const whyNot = useAnswer("whyNot", asked, { stamp });
  return (
    <Card
      title="Actions, in its order"
      className="grow actions"
      tools={<Filter label="Find" value={find} onChange={(find) => setFilter({ find, of: decision })} />}
    >
      <List
        label="Actions"
        items={commands}
        rowHeight={32}
        selected={commands.findIndex(({ command }) => command === why)}
        onSelect={({ command }) => adjust({ why: command })}
      >
        {({ command, confidence, action, avoid }) => (
          <div className="step">
            <span className="grow">
              {command === decision?.command ? <strong>{command}</strong> : command}
              {action && (
                <small className="towards">
                  <Asp>{action}</Asp>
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
        <footer>
          {commands.length > 0 ? "Choose another action to ask why not." : "There is no such action."}
        </footer>
      )}
    </Card>
  );
}
