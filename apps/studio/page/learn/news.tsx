import { useMemo, useState } from "react";
import type { Life } from "../../src/timeline.js";
import { adjust } from "../address.js";
import { Asp } from "../parts/asp.js";
import { List } from "../parts/list.js";
import { Empty } from "../parts/states.js";
import { interestOf, isAdvice } from "./timeline.js";

const HEADLINES: Record<string, string> = {
  given: "Your own rule",
  demonstrated: "From the demonstrations",
  found: "In force",
  appeared: "A new rule",
  lifted: "A lifted rule",
  exception: "An exception",
};

interface NewsProps {
  lives: readonly Life[];
  latestFirst: boolean;
}

/** How the rules in force came to be. */
export function News({ lives, latestFirst }: NewsProps) {
  const [selected, select] = useState(-1);
  const news = useMemo(
    () =>
      lives
        .filter(isAdvice)
        .flatMap((life) => {
          const stands = ({ kind, about }: Life["events"][number]) =>
            kind === "exception" ? life.unless.includes(about[0] ?? "") : kind in HEADLINES;
          const event = life.events.findLast(stands);
          return event ? [{ ...event, life }] : [];
        })
        .sort(
          (one, other) =>
            (latestFirst ? other.episode - one.episode : 0) || interestOf(other.life) - interestOf(one.life),
        ),
    [lives, latestFirst],
  );
  if (news.length === 0) return <Empty title="Nothing yet">A rule is told here when it is learned.</Empty>;
  return (
    <>
      <p className="hint">Choose a rule to see its life, and the steps that it chose.</p>
      <List
        label="News"
        items={news}
        rowHeight={84}
        selected={selected}
        onSelect={(_, place) => select(place)}
        onOpen={({ life }) => adjust({ rule: life.core })}
      >
        {({ when, kind, life }) => (
          <div className="news">
            <small>
              <i className={`mark ${kind}`} /> <strong>{HEADLINES[kind]}</strong> {when.toLowerCase()}
            </small>
            <p>{life.reading}</p>
            <Asp>{life.text}</Asp>
          </div>
        )}
      </List>
    </>
  );
}
