import { Component, type ReactNode, useEffect } from "react";
import { adjust, linkTo, useAddress, visit } from "./address.js";
import { EditView } from "./edit/edit-view.js";
import { LearnView } from "./learn/learn-view.js";
import { NewRun } from "./learn/new-run.js";
import { Picker } from "./parts/inputs.js";
import { Busy, Empty, Problem } from "./parts/states.js";
import { PlayView } from "./play/play-view.js";
import { ReportView } from "./report/report-view.js";
import { type OpenRun, type Overview, queries, Unreachable, useAnswer } from "./server.js";
import { TeachView } from "./teach/teach-view.js";

const VIEWS = { learn: "Learn", report: "Report", play: "Play", edit: "Edit", teach: "Teach" };

export function App() {
  const { view = "learn", run: id } = useAddress();
  const overview = useAnswer("overview", {}, { every: () => 2000 });
  const status = useAnswer("status", id === undefined ? null : { run: id }, {
    every: (last) => (last?.isTraining ? 300 : 1500),
  });
  const isStopped = overview.error instanceof Unreachable;
  useEffect(() => {
    if (!isStopped) void queries.invalidateQueries({ predicate: ({ state }) => state.status === "error" });
  }, [isStopped]);

  // The bare address opens the run that the studio was started with.
  const first = location.hash === "" ? overview.data?.opening : undefined;
  useEffect(() => {
    if (first) adjust(first);
  }, [first]);

  const run = id !== undefined && status.data ? { ...status.data, id } : null;
  const runs = (overview.data?.runs ?? []).map(
    ({ id, name, isTraining }) => [id, isTraining ? `${name} (training)` : name] as const,
  );
  const open = (run: string) => visit({ view, run, set: undefined });
  const failure = overview.error ?? status.error;
  const isWaiting = !overview.data || first || (id !== undefined && !run);
  return (
    <>
      <header className="top">
        <h1>
          <span aria-hidden="true">:-</span> Explorer <em>Studio</em>
        </h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, title]) => (
            <a key={name} href={linkTo({ view: name })} aria-current={name === view ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <Picker label="Run" options={[["", "None"], ...runs]} value={id ?? ""} onChange={open} />
        <a className="button" href={linkTo({ view: "learn", run: undefined, set: undefined })}>
          New run
        </a>
      </header>
      <main>
        <Problem error={failure} whole />
        {run?.log && run.log.ownParts.length > 0 && (
          <p className="notice warning">
            A program trained this run with its own {run.log.ownParts.join(" and ")}. The built-in parts stand
            in here.
          </p>
        )}
        {isWaiting ? (
          !failure && <Busy>Opening…</Busy>
        ) : (
          <Fence key={`${id} ${view}`}>
            <View view={view} run={run} overview={overview.data} />
          </Fence>
        )}
      </main>
    </>
  );
}

function View({ view, run, overview }: { view: string; run: OpenRun | null; overview: Overview }) {
  if (view === "teach") return <TeachView run={run} overview={overview} />;
  if (view === "play") return <PlayView run={run} overview={overview} />;
  if (run && view === "edit") return <EditView run={run} overview={overview} />;
  if (run) return view === "report" ? <ReportView run={run} /> : <LearnView run={run} overview={overview} />;
  if (view === "learn") return <NewRun overview={overview} />;
  return (
    <Empty title="No run is chosen">
      Choose one above, or <a href={linkTo({ view: "learn" })}>train one</a>.
    </Empty>
  );
}

/** A fault in one view leaves the others usable. */
class Fence extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error: new Error(`This view failed, which is a fault in Explorer: ${error.message}`) };
  }

  override render() {
    return this.state.error ? <Problem error={this.state.error} /> : this.props.children;
  }
}
