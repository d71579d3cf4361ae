import { adjust, linkTo, numberIn, useAddress } from "../address.js";
import { Card, Figures } from "../parts/controls.js";
import { Button } from "../parts/inputs.js";
import { Busy, Empty, Problem } from "../parts/states.js";
import { counted, mean, plural } from "../parts/words.js";
import { type OpenRun, type Overview, useAction, useAnswer } from "../server.js";
import { Curve, WINDOW } from "./curve.js";
import { Rounds } from "./rounds.js";
import { RuleLife } from "./rule-life.js";
import { listOf, Timeline } from "./timeline.js";

type Log = NonNullable<OpenRun["log"]>;

export function LearnView({ run, overview }: { run: OpenRun; overview: Overview }) {
  const title = overview.families.find(({ id }) => id === run.family)?.title ?? run.name;
  const failure = run.job?.error ? new Error(`Training failed. ${run.job.error}`) : undefined;
  if (run.log) return <Training run={run} log={run.log} title={title} failure={failure} />;
  if (failure) return <Problem error={failure} />;
  if (run.isTraining) return <Busy>Preparing the games…</Busy>;
  return (
    <Empty title={`${run.name} has no training to show`}>
      You can <a href={linkTo({ view: "play" })}>watch its rules play</a>, or{" "}
      <a href={linkTo({ view: "edit" })}>edit them</a>.
    </Empty>
  );
}

function Training({ run, log, title, failure }: { run: OpenRun; log: Log; title: string; failure?: Error }) {
  const address = useAddress();
  const asked = numberIn(address.at, 0);
  const at = asked !== undefined && asked < log.episodes ? asked : undefined;
  const { budget } = log.settings;
  const now = at ?? log.episodes;
  const planned = Math.max(budget === undefined ? log.settings.episodes : 1, log.episodes);
  const round = log.rounds.findLast(({ episode }) => episode <= now);
  const curve = useAnswer("curve", { run: run.id }, { stamp: run.stamps.log, keep: true });
  const stamp = [run.stamps.log, run.stamps.policy];
  const timeline = useAnswer("timeline", { run: run.id, at }, { stamp, keep: true });

  const lives = timeline.data?.lives ?? [];
  const recent = curve.data?.filter(({ episode }) => episode <= now).slice(-WINDOW) ?? [];
  const recently = (key: "score" | "steps", digits: number) =>
    recent.length > 0 ? mean(recent.map((point) => point[key])).toFixed(digits) : "–";
  const { rules, exceptions } = timeline.data?.counts ?? {};
  const figures = {
    ...(round
      ? {
          "score in play": round.check?.score.toFixed(2) ?? "–",
          "games solved": `${round.solved} of ${round.games}`,
        }
      : { score: recently("score", 2), steps: recently("steps", 1) }),
    [plural(rules, "learned rule")]: rules ?? "–",
    ...(exceptions && { [plural(exceptions, "exception")]: exceptions }),
  };
  const last = log.rounds.at(-1);
  const progress =
    budget === undefined
      ? `${log.episodes.toLocaleString("en")} of ${counted(planned, "episode")}`
      : last
        ? `${counted(last.round, "round")}, ${last.steps.toLocaleString("en")} of ${counted(budget, "step")}`
        : `Search, with ${counted(budget, "step")}`;
  const selected = lives.find(({ core }) => core === address.rule) ?? listOf(lives, address)[0];
  const isLive = run.isTraining || run.isTrainingElsewhere;
  const state = isLive ? "Training" : log.finished ? "Finished" : "Stopped";

  return (
    <>
      <div className="bar">
        <h2>{title}</h2>
        <span className={`badge ${state.toLowerCase()}`} role="status">
          {state}
        </span>
        <span className="quiet grow">{progress}</span>
        {run.isTrainingElsewhere ? (
          <span className="quiet">Another process is training it.</span>
        ) : (
          <Controls run={run} log={log} />
        )}
      </div>
      <Problem error={failure ?? curve.error} />
      {run.job && run.job.warnings.length > 0 && (
        <details className="notice warning">
          <summary>{counted(run.job.warnings.length, "warning")} from training</summary>
          {run.job.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </details>
      )}
      <div className="columns learn">
        <div className="stack">
          <Card title="Learning curve" className="curve" tools={<Figures figures={figures} />}>
            <Curve
              points={curve.data}
              rounds={log.rounds}
              planned={planned}
              maxSteps={log.settings.maxSteps}
              at={at}
            />
            <label className="rewind">
              <span>Rewind</span>
              <input
                type="range"
                min={0}
                max={planned}
                value={now}
                aria-valuetext={`Episode ${now}`}
                onChange={({ target: { valueAsNumber: to } }) =>
                  adjust({ at: to < log.episodes ? to : undefined })
                }
              />
            </label>
            {now > 0 && (
              <footer>
                <a href={linkTo({ view: "play", episode: now })}>Step through episode {now}</a>
              </footer>
            )}
          </Card>
          <Timeline
            query={timeline}
            now={now}
            planned={planned}
            selected={selected}
            learns={log.settings.rules}
          />
        </div>
        <div className="stack">
          {round && <Rounds rounds={log.rounds} current={round} />}
          <Card title="The life of a rule" className="grow">
            {selected ? <RuleLife run={run} life={selected} at={at} /> : <Empty title="No rule to show" />}
          </Card>
        </div>
      </div>
    </>
  );
}

function Controls({ run: { id: run, isTraining }, log }: { run: OpenRun; log: Log }) {
  const [stop, resume] = [useAction("stop"), useAction("resume")];
  const goOn = () => resume.mutate({ run });
  const more = log.more?.budget
    ? `Search up to ${counted(log.more.budget, "step")}`
    : log.more?.episodes && `Train ${log.more.episodes - log.episodes} more`;
  const title = isTraining ? "Stop" : log.finished ? more : "Resume";
  return (
    <>
      {title && (
        <Button
          off={stop.isPending || resume.isPending}
          onClick={isTraining ? () => stop.mutate({ run }) : goOn}
        >
          {title}
        </Button>
      )}
      <a className="button primary" href={linkTo({ view: "play" })}>
        Watch it play
      </a>
      <Problem error={stop.error ?? resume.error} again={goOn} />
    </>
  );
}
