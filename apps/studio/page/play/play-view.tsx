import { useState } from "react";
import type { Source } from "../../src/api/playing.js";
import { adjust, numberIn, useAddress } from "../address.js";
import { ownEdit } from "../edit/use-draft.js";
import { Card, GamePicker, SetPicker, useSeat } from "../parts/controls.js";
import { Button, Choice, Picker, useKeys } from "../parts/inputs.js";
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
  const edit = run ? ownEdit(run)?.text : undefined;
  const exists = {
    past: episode !== undefined,
    saved: true,
    draft: edit !== undefined || Boolean(run?.stamps.draft),
  };
  const offered = Object.entries(RULES).filter(([key]) => exists[key as keyof typeof RULES]);
  const rules = (offered.find(([key]) => key === address.rules) ?? offered[0])?.[0] as keyof typeof RULES;
  const judge = { rules, edit: rules === "draft" ? edit : undefined };
  const source: Source =
    run && episode ? { run: run.id, ...judge, episode } : { run: run?.id, ...judge, ...seat };
  // The past does not change, however training goes on.
  const stamp = rules === "past" && run?.isTraining ? null : [run?.stamps.policy, run?.stamps.draft];
  const played = useAnswer("episode", { source }, { stamp, keep: true });

  return (
    <>
      <div className="bar">
        {logged > 0 && (
          <Choice
            label="What to step through"
            options={Object.entries({ game: "A game", episode: "A training episode" })}
            value={episode ? "episode" : "game"}
            onChange={(kind) =>
              adjust({ ...AFRESH, set: seat.set, episode: kind === "episode" ? logged : undefined })
            }
          />
        )}
        {episode ? (
          <EpisodeBox episode={episode} logged={logged} />
        ) : (
          <>
            <SetPicker overview={overview} set={seat.set} />
            <GamePicker {...seat} />
          </>
        )}
        <span className="grow" />
        {run ? (
          <Picker label="Rules" options={offered} value={rules} onChange={(rules) => adjust({ rules })} />
        ) : (
          <span className="quiet">No run is chosen, so the agent has no rules.</span>
        )}
      </div>
      {played.data?.isUnrecorded && (
        <p className="notice warning">
          The rules of this episode were not recorded, so the saved ones are asked.
        </p>
      )}
      <Answered query={played} busy="Playing…">
        {(answer) => (
          <Stepper source={source} stamp={stamp} episode={answer} isStale={played.isPlaceholderData} />
        )}
      </Answered>
    </>
  );
}

/** A number that is being typed stays until it names an episode, or the box is left. */
function EpisodeBox({ episode, logged }: { episode: number; logged: number }) {
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const text = typed?.over === episode ? typed.text : undefined;
  return (
    <label className="inline">
      Episode
      <input
        type="number"
        required
        min={1}
        max={logged}
        value={text ?? episode}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.validity.valid ? undefined : { text: target.value, over: episode });
          if (target.validity.valid)
            adjust({ episode: target.valueAsNumber, step: undefined, why: undefined });
        }}
      />
      of {logged}
      {text && (
        <span className="badge bad" role="alert">
          There is no episode {text}, so {episode} is shown
        </span>
      )}
    </label>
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
  useKeys(({ key, target, altKey, metaKey }) => {
    if (altKey || metaKey || (target as Element).matches("input, select")) return;
    if (key === "ArrowRight" || key === "ArrowLeft") goTo(place + (key === "ArrowRight" ? 1 : -1));
  });

  const ending = won ? "Won" : lost ? "Lost" : "Not won";
  const arrows = (
    <span className="pair repeats">
      <Button aria-label="Step back" title="Left arrow" onClick={() => goTo(place - 1)}>
        ‹
      </Button>
      <Button aria-label="Step forwards" title="Right arrow" onClick={() => goTo(place + 1)}>
        ›
      </Button>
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
                    logged={now.logged}
                    canEdit={source.run !== undefined && source.rules !== "past"}
                  />
                ) : (
                  <Empty title={ending}>
                    {won || lost ? "The game is over." : "The episode was cut off here."}
                  </Empty>
                )}
              </Card>
              <Actions decision={now.decision} source={source} place={now.place} stamp={stamp} />
            </div>
          </>
        )}
      </Answered>
    </div>
  );
}
