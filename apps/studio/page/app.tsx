import { Component, type ReactNode, useEffect, useState } from "react";
import { adjust, linkTo, useAddress, visit } from "./address.js";
import { EditView } from "./edit/edit-view.js";
import { LearnView } from "./learn/learn-view.js";
import { NewRun } from "./learn/new-run.js";
import { Busy, Empty, Problem } from "./parts/states.js";
import { PlayView } from "./play/play-view.js";
import { type OpenRun, type Overview, queries, Unreachable, useAnswer } from "./server.js";
import { TeachView } from "./teach/teach-view.js";

const VIEWS = { learn: "Learn", play: "Play", edit: "Edit", teach: "Teach" };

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
        <RunPicker runs={overview.data?.runs ?? []} id={id} view={view} />
        <a className="button" href={linkTo({ view: "learn", run: undefined, set: undefined })}>
          New run
        </a>
        <ThemeSwitch />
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
  if (view !== "edit")
    return run ? <LearnView run={run} overview={overview} /> : <NewRun overview={overview} />;
  if (run) return <EditView run={run} overview={overview} />;
  return (
    <Empty title="There are no rules to edit yet">
      Choose a run above, or <a href={linkTo({ view: "learn" })}>train one</a>.
    </Empty>
  );
}

function RunPicker({ runs, id, view }: { runs: Overview["runs"]; id: string | undefined; view: string }) {
  if (runs.length === 0) return null;
  return (
    <label className="inline">
      Run
      <select value={id ?? ""} onChange={({ target }) => visit({ view, run: target.value, set: undefined })}>
        <option value="">None</option>
        {runs.map((run) => (
          <option key={run.id} value={run.id}>
            {run.name}
            {run.isTraining ? " (training)" : ""}
          </option>
        ))}
      </select>
    </label>
  );
}

function ThemeSwitch() {
  const [chosen, choose] = useState(localStorage.getItem("theme"));
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useEffect(() => {
    if (!chosen) return;
    document.documentElement.style.colorScheme = chosen;
    localStorage.setItem("theme", chosen);
  }, [chosen]);
  const label = isDark ? "Switch to light" : "Switch to dark";
  return (
    <button type="button" aria-label={label} title={label} onClick={() => choose(isDark ? "light" : "dark")}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
      </svg>
    </button>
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
