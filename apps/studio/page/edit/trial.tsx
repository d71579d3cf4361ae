import { useQuery } from "@tanstack/react-query";
import { linkTo } from "../address.js";
import { Figures, SetPicker, useSeat } from "../parts/controls.js";
import { Button } from "../parts/inputs.js";
import { Busy, Empty, Problem } from "../parts/states.js";
import { mean } from "../parts/words.js";
import { call, type OpenRun, type Output, type Overview, queries, useAnswer } from "../server.js";

type Comparison = Output<"compare">;
type Verdict = "worse" | "better" | "different" | "same";

const ORDER: Verdict[] = ["worse", "better", "different", "same"];
const BADGES = { worse: "bad", better: "good", different: "", same: "" };

/** The score decides, and then the steps. */
function verdictOf({ before, after, change }: Comparison): Verdict {
  const gain = after.score - before.score || before.steps - after.steps;
  return gain > 0 ? "better" : gain < 0 ? "worse" : change ? "different" : "same";
}

interface TrialProps {
  run: OpenRun;
  overview: Overview;
  text: string;
  isEdited: boolean;
}

export function Trial({ run, overview, text, isEdited }: TrialProps) {
  const { set } = useSeat(run, overview, "unseen");
  const total = useAnswer("games", { set }).data?.length;
  const queryKey = ["compare", run.id, run.stamps.policy, set, text];
  // The results outlive the view, so they are still there after a look at a changed step.
  const trial = useQuery({
    queryKey,
    enabled: false,
    gcTime: 600_000,
    async queryFn({ signal }) {
      const results: Comparison[] = [];
      const games = await call("games", { set }, signal);
      for (const place of games.keys()) {
        results.push(await call("compare", { run: run.id, text, set, game: place + 1 }, signal));
        queries.setQueryData(queryKey, [...results]);
      }
      return results;
    },
  });
  const results = trial.data ?? [];
  const stop = () => queries.cancelQueries({ queryKey }, { revert: false, silent: false });
  return (
    <>
      <div className="tools">
        <SetPicker overview={overview} set={set} />
        <Button className="primary" off={!isEdited} onClick={trial.isFetching ? stop : () => trial.refetch()}>
          {trial.isFetching ? "Stop" : "Try the edit"}
        </Button>
      </div>
      {trial.error?.message !== "CancelledError" && <Problem error={trial.error} again={trial.refetch} />}
      {!trial.isFetching && results.length > 0 && results.length < (total ?? 0) && (
        <p className="notice warning">
          Stopped after {results.length} of {total}. The figures are for those games alone.
        </p>
      )}
      {results.length > 0 ? (
        <Results results={results} set={set} />
      ) : (
        <Empty title={isEdited ? "This edit has not been tried" : "Change a rule first"}>
          Each game is played twice: with the saved rules, and with your edit.
        </Empty>
      )}
      {trial.isFetching && (
        <footer>
          <Busy>
            Played {results.length} of {total}…
          </Busy>
        </footer>
      )}
    </>
  );
}

function Results({ results, set }: { results: readonly Comparison[]; set: string }) {
  const having = (verdict: Verdict) => results.filter((one) => verdictOf(one) === verdict);
  const shift = (of: readonly Comparison[], key: "score" | "steps", digits: number) =>
    (["before", "after"] as const)
      .map((side) => mean(of.map((one) => one[side][key])).toFixed(digits))
      .join(" → ");
  const figures = {
    better: having("better").length,
    worse: having("worse").length,
    score: shift(results, "score", 2),
    steps: shift(results, "steps", 1),
  };
  return (
    <div className="scroll results">
      <Figures figures={figures} />
      {ORDER.flatMap(having).map(
        (one) =>
          one.change && (
            <a
              key={one.game}
              className="example result"
              title={one.name}
              href={linkTo({
                view: "play",
                set,
                game: one.game,
                rules: "draft",
                step: one.change.step,
                why: one.change.before ?? undefined,
              })}
            >
              <span className={`badge ${BADGES[verdictOf(one)]}`}>{verdictOf(one)}</span>
              <strong className="grow">Game {one.game}</strong>
              <small>
                score {shift([one], "score", 2)}, steps {shift([one], "steps", 0)}
              </small>
              <span className="change">
                Step {one.change.step}: <del>{one.change.before ?? "(the end)"}</del>{" "}
                <ins>{one.change.after ?? "(the end)"}</ins>
              </span>
            </a>
          ),
      )}
      <small>
        {having("same").length} of {results.length} were played exactly as before.
      </small>
    </div>
  );
}
