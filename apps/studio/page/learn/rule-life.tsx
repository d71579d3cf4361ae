import type { Evidence, Example } from "../../src/evidence.js";
import type { Life, RuleEvent } from "../../src/timeline.js";
import { adjust, linkTo } from "../address.js";
import { Asp } from "../parts/asp.js";
import { Card } from "../parts/controls.js";
import { HypernymPath } from "../parts/proof.js";
import { Answered } from "../parts/states.js";
import { counted, signed } from "../parts/words.js";
import { type OpenRun, useAnswer } from "../server.js";

const TOLD: Record<RuleEvent["kind"], [alone: string, before: string]> = {
  appeared: ["Appeared", ", in place of"],
  lifted: ["Lifted to a hypernym", ", in place of"],
  exception: ["Got an exception", ":"],
  "exception-dropped": ["Lost an exception", ":"],
  dropped: ["Dropped", ", in favour of"],
};

const FIRST_SHOWN = 3;

export function RuleLife({ run, life, at }: { run: OpenRun; life: Life; at: number | undefined }) {
  const stamp = [life.events.length, life.positives, life.negatives];
  const evidence = useAnswer("evidence", life.isKnowledge ? null : { run: run.id, rule: life.core, at }, {
    stamp,
  });
  const close = (
    <button type="button" className="plain" onClick={() => adjust({ rule: undefined })}>
      Close
    </button>
  );
  return (
    <Card title="The life of a rule" tools={close}>
      <div className="scroll">
        <p className="reading">{life.reading}</p>
        <div className="program">
          {[life.text, ...life.exceptions].map((text) => (
            <Asp key={text}>{text}</Asp>
          ))}
        </div>
        <p className="quiet">
          Confidence {life.confidence.toFixed(2)}
          {life.positives !== null &&
            `, from ${counted(life.positives, "example")} for and ${life.negatives ?? 0} against`}
          .
        </p>
        <ol className="story">
          {Array.from(life.events.entries(), ([key, event]) => (
            <li key={key}>
              <i className={`mark ${event.kind}`} />
              <button
                type="button"
                className="plain"
                title="Rewind to here"
                onClick={() => adjust({ at: event.episode })}
              >
                Episode {event.episode}
              </button>{" "}
              {TOLD[event.kind].slice(0, event.about.length > 0 ? 2 : 1).join("")}{" "}
              {event.about.map((text) => (
                <Asp key={text}>{text}</Asp>
              ))}
              <Cause event={event} examples={evidence.data?.examples ?? []} />
            </li>
          ))}
        </ol>
        {life.isKnowledge ? (
          <small>
            This is counted over all the steps played. It says how the game works, and asks for no action.
          </small>
        ) : (
          <Answered query={evidence} busy="Replaying the log for its examples…">
            {(found) => <Findings {...found} />}
          </Answered>
        )}
      </div>
    </Card>
  );
}

/** The last step before an exception came that the exception takes out. */
function Cause({ event, examples }: { event: RuleEvent; examples: readonly Example[] }) {
  const before = examples.filter(
    ({ episode, exception }) => episode <= event.episode && exception === event.about[0],
  );
  const cause = before.findLast(({ outcome }) => outcome !== "instead") ?? before.at(-1);
  if (event.kind !== "exception" || !cause) return null;
  return (
    <div className="cause">
      <small>{cause.outcome === "instead" ? "Because something else paid" : "The failure behind it"}</small>
      <Step example={cause} />
    </div>
  );
}

function Findings({ examples, paths, searched, episodes }: Evidence) {
  const having = (wanted: Example["verdict"]) => examples.filter(({ verdict }) => verdict === wanted);
  return (
    <>
      {paths.length > 0 && <h3>How it was lifted</h3>}
      <Some items={paths.toSorted((one, other) => one.join().length - other.join().length)}>
        {(path) => <HypernymPath key={path.join()} path={path} />}
      </Some>
      <Examples title="For" examples={having("for")} />
      <Examples title="Against" examples={having("against")} />
      <Examples title="Taken out by an exception" examples={having("excepted")} />
      <small>
        {examples.length > 0
          ? "These are steps that the rule covers"
          : "The rule covers no step that was played"}
        , in {searched < episodes ? `${searched} of ` : "all "}
        {counted(episodes, "episode")}. The learner's counts also take in what it infers from other steps.
      </small>
    </>
  );
}

function Some<Item>({ items, children }: { items: readonly Item[]; children(item: Item): React.ReactNode }) {
  return (
    <>
      {items.slice(0, FIRST_SHOWN).map(children)}
      {items.length > FIRST_SHOWN && (
        <details>
          <summary>{items.length - FIRST_SHOWN} more</summary>
          {items.slice(FIRST_SHOWN).map(children)}
        </details>
      )}
    </>
  );
}

function Examples({ title, examples }: { title: string; examples: readonly Example[] }) {
  if (examples.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <Some items={examples}>
        {(one) => <Step key={`${one.episode} ${one.step} ${one.exception}`} example={one} />}
      </Some>
    </section>
  );
}

const OUTCOMES = { later: "paid later", nothing: "no reward", lost: "lost" };

function Step({ example: { episode, step, command, reward, outcome } }: { example: Example }) {
  const isPaid = outcome === "paid" || outcome === "instead";
  return (
    <a className="example" href={linkTo({ view: "play", episode, step })}>
      <span className="grow">{command}</span>
      <span className={`badge ${reward > 0 || outcome === "later" ? "good" : "bad"}`}>
        {isPaid ? signed(reward) : OUTCOMES[outcome]}
      </span>
      <small>ep. {episode}</small>
    </a>
  );
}
