import type { Use } from "../../src/history.js";
import type { Life, RuleEvent } from "../../src/timeline.js";
import { adjust, linkTo } from "../address.js";
import { Asp } from "../parts/asp.js";
import { Button } from "../parts/inputs.js";
import { Answered } from "../parts/states.js";
import { counted, signed } from "../parts/words.js";
import { type OpenRun, type Output, useAnswer } from "../server.js";

const TOLD: Record<RuleEvent["kind"], [alone: string, before: string]> = {
  given: ["Given with --background", ""],
  demonstrated: ["Learned from the demonstrations", ""],
  used: ["Chose a command", ""],
  found: ["In force, since a time that was not recorded", ""],
  appeared: ["Appeared", ", in place of"],
  lifted: ["Appeared, with a hypernym", ", in place of"],
  exception: ["Got an exception", ":"],
  "exception-dropped": ["Lost an exception", ":"],
  dropped: ["Dropped", ", in favour of"],
};

const FIRST_SHOWN = 5;

export function RuleLife({ run, life, at }: { run: OpenRun; life: Life; at: number | undefined }) {
  const stamp = [life.events.length, run.isTraining || run.stamps.log];
  const uses = useAnswer("uses", life.isKnowledge ? null : { run: run.id, rule: life.core, at }, {
    stamp,
  });
  return (
    <div className="scroll">
      <p className="reading">{life.reading}</p>
      <div className="program">
        {[life.text, ...life.exceptions].map((text) => (
          <Asp key={text}>{text}</Asp>
        ))}
      </div>
      <p className="quiet">
        Confidence {life.confidence?.toFixed(2) ?? "not recorded"}
        {life.positives !== null &&
          `, from ${counted(life.positives, "example")} for and ${life.negatives ?? 0} against`}
        .
      </p>
      <ol className="story">
        {Array.from(life.events.entries(), ([key, event]) => (
          <li key={key}>
            <i className={`mark ${event.kind}`} />
            <Button className="plain" title="Rewind to here" onClick={() => adjust({ at: event.episode })}>
              {event.when}
            </Button>{" "}
            {TOLD[event.kind].slice(0, event.about.length > 0 ? 2 : 1).join("")}{" "}
            {event.about.map((text) => (
              <Asp key={text}>{text}</Asp>
            ))}
          </li>
        ))}
      </ol>
      {life.isKnowledge ? (
        <small>This defines something, or says how the game works. It asks for no action.</small>
      ) : (
        <Answered query={uses} busy="Reading the log…">
          {(found) => <Uses {...found} />}
        </Answered>
      )}
    </div>
  );
}

function Uses({ uses, read, episodes }: Output<"uses">) {
  const isBad = ({ reward, lost }: Use) => lost || reward < 0;
  return (
    <>
      <Steps title="Steps that it chose" uses={uses.filter((use) => !isBad(use))} />
      <Steps title="Steps that lost points or the game" uses={uses.filter(isBad)} />
      <small>
        The log names it for {counted(uses.length, "step")}, in {read < episodes && `${read} of `}
        the {counted(episodes, "episode")} in which it is known to have been in force.
      </small>
    </>
  );
}

function Steps({ title, uses }: { title: string; uses: readonly Use[] }) {
  if (uses.length === 0) return null;
  const links = uses.map(({ episode, step, command, reward, lost }) => (
    <a key={`${episode} ${step}`} className="example" href={linkTo({ view: "play", episode, step })}>
      <span className="grow">{command}</span>
      {(lost || reward !== 0) && (
        <span className={`badge ${lost || reward < 0 ? "bad" : "good"}`}>
          {lost ? "lost" : signed(reward)}
        </span>
      )}
      <small>ep. {episode}</small>
    </a>
  ));
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {links.slice(0, FIRST_SHOWN)}
      {links.length > FIRST_SHOWN && (
        <details>
          <summary>{links.length - FIRST_SHOWN} more</summary>
          {links.slice(FIRST_SHOWN)}
        </details>
      )}
    </section>
  );
}
