import { useEffect } from "react";
import type { Source } from "../../src/api/playing.js";
import { adjust, numberIn, useAddress } from "../address.js";
import { Card, Choice, GamePicker, SetPicker, useSeat } from "../parts/controls.js";
import { List } from "../parts/list.js";
import { Answered, Empty } from "../parts/states.js";
import { counted, rounded, signed } from "../parts/words.js";
import { type OpenRun, type Output, type Overview, useAnswer } from "../server.js";
import { Actions, Reason } from "./decision.js";
import { GameText } from "./game-text.js";
import { Knowledge } from "./knowledge.js";

const RULES = { past: "As they were then", saved: "As saved", draft: "With my edit" };
const AFRESH = { step: undefined, why: undefined, rules: undefined };

export function PlayView({ run, overview }: { run: OpenRun | null; overview: Overview }) {
  const address = useAddress();
  const seat = useSeat(run, overview, "unseen");
  const logged = run?.log?.episodes ?? 0;
  const lacksGames = logged > 0 && run?.family === null && address.set === undefined;
  const episode = run ? (numberIn(address.episode) ?? (lacksGames ? logged : undefined)) : undefined;
  const offered = Object.entries(RULES).filter(([key]) => key !== "past" || episode !== undefined);
  const rules = (offered.find(([key]) => key === address.rules) ?? offered[0])?.[0] as keyof typeof RULES;
  const source: Source = run && episode ? { run: run.id, rules, episode } : { run: run?.id, rules, ...seat };
  const stamp = [run?.stamps.policy, run?.stamps.draft];
  const played = useAnswer("episode", { source }, { stamp, keep: true });

  return (
    <>
      <div className="bar">
        {logged > 0 && (
          <Choice
            label="What to step through"
            options={{ game: "A game", episode: "A training episode" }}
            value={episode ? "episode" : "game"}
            onChange={(kind) =>
              adjust({ ...AFRESH, set: seat.set, episode: kind === "episode" ? logged : undefined })
            }
          />
        )}
        {episode ? (
          <label className="inline">
            Episode
            <input
              type="number"
              min={1}
              max={logged}
              defaultValue={episode}
              onChange={({ target }) =>
                target.value &&
                target.validity.valid &&
                adjust({ episode: target.valueAsNumber, step: undefined })
              }
            />
            of {logged}
          </label>
        ) : (
          <>
            <SetPicker overview={overview} set={seat.set} />
            <GamePicker {...seat} />
          </>
        )}
        <span className="grow" />
        {run ? (
          <label className="inline">
            Rules
            <select value={rules} onChange={({ target }) => adjust({ rules: target.value })}>
              {offered.map(([key, title]) => (
                <option key={key} value={key} disabled={key === "draft" && run.stamps.draft === ""}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <span className="quiet">No run is chosen, so the agent has no rules.</span>
        )}
      </div>
      <Answered query={played} busy="Playing…">
        {(answer) => (
          <Stepper source={source} stamp={stamp} episode={answer} isStale={played.isPlaceholderData} />
        )}
      </Answered>
    </>
  );
}

interface StepperProps {
  source: Source;
  stamp: unknown;
  episode: Output<"episode">;
  isStale: boolean;
}

function Stepper({ source, stamp, episode: { steps, won, lost, score, maxScore }, isStale }: StepperProps) {
  const place = Math.min((numberIn(useAddress().step) ?? 1) - 1, steps.length);
  const situation = useAnswer("situation", { source, place }, { stamp, keep: true });
  const goTo = (to: number) => to >= 0 && to <= steps.length && adjust({ step: to + 1, why: undefined });
  useEffect(() => {
    const onKey = ({ key, target, altKey, metaKey }: KeyboardEvent) => {
      if (altKey || metaKey || (target as Element).matches("input, select")) return;
      if (key === "ArrowRight" || key === "ArrowLeft") goTo(place + (key === "ArrowRight" ? 1 : -1));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const ending = won ? "Won" : lost ? "Lost" : "Not won";
  const arrows = (
    <span className="pair">
      <button type="button" aria-label="Step back" title="Left arrow" onClick={() => goTo(place - 1)}>
        ‹
      </button>
      <button type="button" aria-label="Step forwards" title="Right arrow" onClick={() => goTo(place + 1)}>
        ›
      </button>
    </span>
  );
  return (
    <div className="columns play" aria-busy={isStale}>
      <Card title="Steps" tools={arrows}>
        <List
          label="Steps"
          items={[...steps, null]}
          rowHeight={34}
          selected={place}
          onSelect={(_, to) => goTo(to)}
        >
          {(step, number) =>
            step ? (
              <div className={step.byRule ? "step by-rule" : "step"}>
                <small title={step.byRule ? "By a rule" : "Not by a rule"}>{number + 1}</small>
                <span className="grow">{step.command}</span>
                {step.reward !== 0 && (
                  <span className={`badge ${step.reward > 0 ? "good" : "bad"}`}>{signed(step.reward)}</span>
                )}
              </div>
            ) : (
              <strong className="step">{ending}</strong>
            )
          }
        </List>
        <footer>
          {rounded(score)} of {counted(maxScore, "point")} in {counted(steps.length, "step")}
        </footer>
      </Card>
      <Answered query={situation} busy="Thinking…">
        {(now) => (
          <>
            <div className="stack">
              <GameText situation={now} />
              <Knowledge situation={now} />
            </div>
            <div className="stack">
              <Card title="Why this action" className="reason">
                {now.decision ? (
                  <Reason
                    decision={now.decision}
                    played={now.played}
                    canEdit={source.run !== undefined && source.rules !== "past"}
                  />
                ) : (
                  <Empty title={ending}>The game is over, so there is nothing to decide.</Empty>
                )}
              </Card>
              {now.decision && (
                <Actions decision={now.decision} source={source} place={now.place} stamp={stamp} />
              )}
            </div>
          </>
        )}
      </Answered>
    </div>
  );
}
