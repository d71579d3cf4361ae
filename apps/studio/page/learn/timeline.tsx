import type { UseQueryResult } from "@tanstack/react-query";
import type { Life } from "../../src/timeline.js";
import { type Address, adjust, useAddress } from "../address.js";
import { Asp } from "../parts/asp.js";
import { Card, Confidence } from "../parts/controls.js";
import { Choice, Filter } from "../parts/inputs.js";
import { List } from "../parts/list.js";
import { Answered, Empty } from "../parts/states.js";
import { counted, matches } from "../parts/words.js";
import type { Output } from "../server.js";

const isInForce = ({ spans }: Life): boolean => spans.at(-1)?.[1] === null;

const SHOWN: Record<string, [title: string, test: (life: Life) => boolean]> = {
  force: ["In force", (life) => isInForce(life) && !life.isKnowledge],
  exceptions: ["Exceptions", ({ events }) => events.some(({ kind }) => kind === "exception")],
  lifted: ["Lifted", ({ isLifted }) => isLifted],
  knowledge: ["Facts", (life) => isInForce(life) && life.isKnowledge],
  all: ["All", () => true],
};

/** The rules that the address asks for: those in force in the agent's order, and then the others. */
export function listOf(lives: readonly Life[], { show = "force", find = "" }: Address): Life[] {
  return lives
    .filter((life) => SHOWN[show]?.[1](life) && matches(`${life.text} ${life.unless} ${life.reading}`, find))
    .sort(
      (one, other) =>
        Number(isInForce(other)) - Number(isInForce(one)) ||
        (one.rank ?? one.line) - (other.rank ?? other.line),
    );
}

interface TimelineProps {
  query: UseQueryResult<Output<"timeline">>;
  now: number;
  planned: number;
  selected: Life | undefined;
  /** False for a run that was told to learn no rules. */
  learns: boolean;
}

export function Timeline({ query, now, planned, selected, learns }: TimelineProps) {
  const { show = "force", find = "" } = useAddress();
  const { lives = [], unrecorded = 0, edits = [], isEdited } = query.data ?? {};
  const listed = listOf(lives, { show, find });
  const place = (episode: number) => `${(100 * episode) / planned}%`;
  const offered = Object.entries(SHOWN).filter(([key, [, test]]) => key !== "knowledge" || lives.some(test));
  const titles = offered.map(([key, [title]]) => [key, title] as const);
  const tools = (
    <>
      <Choice label="Rules to show" options={titles} value={show} onChange={(show) => adjust({ show })} />
      <Filter label="Find a rule" value={find} onChange={(find) => adjust({ find })} />
    </>
  );
  return (
    <Card title="Rules" className="timeline grow" tools={tools}>
      {unrecorded > 0 && (
        <p className="notice warning">
          The rules of the first {counted(unrecorded, "episode")} were not recorded. For those, a rule is
          shown where the log says that it chose a command.
        </p>
      )}
      {(isEdited || edits.length > 0) && (
        <p className="hint">
          {edits.map(
            ({ episode, file }) =>
              `A policy.lp that was changed after episode ${episode} is kept as ${file}. `,
          )}
          {isEdited && "policy.lp has been edited. "}The timeline shows the rules of training.
        </p>
      )}
      <Answered query={query} busy="Reading the run…">
        {() =>
          listed.length === 0 ? (
            <Empty title={lives.length > 0 ? "No rule matches" : "No rules"}>
              {lives.length === 0 &&
                (learns ? "None has been learned by this point." : "This run was trained without rules.")}
            </Empty>
          ) : (
            <List
              label="Rules"
              items={listed}
              rowHeight={50}
              selected={selected ? listed.indexOf(selected) : -1}
              onSelect={({ core }) => adjust({ rule: core })}
            >
              {(life) => (
                <div className={isInForce(life) ? "life" : "life gone"}>
                  <span className="clipped" title={life.reading}>
                    <Asp>{life.core}</Asp>
                  </span>
                  {life.unless.length > 0 && (
                    <span className="badge exception clipped">unless {life.unless.join("; ")}</span>
                  )}
                  <Confidence value={life.confidence} />
                  <div className="track" aria-hidden="true">
                    {life.spans.map(([from, to]) => (
                      <b key={from} style={{ left: place(from), width: place((to ?? now) - from) }} />
                    ))}
                    {Array.from(life.events.entries(), ([key, { episode, kind }]) => (
                      <i key={key} className={`mark ${kind}`} style={{ left: place(episode) }} />
                    ))}
                  </div>
                </div>
              )}
            </List>
          )
        }
      </Answered>
      <footer>
        {["appeared", "lifted", "exception", "dropped"].map((kind) => (
          <span key={kind}>
            <i className={`mark ${kind}`} /> {kind}
          </span>
        ))}
        <span className="grow" />
        <span>After episode {now}</span>
      </footer>
    </Card>
  );
}
