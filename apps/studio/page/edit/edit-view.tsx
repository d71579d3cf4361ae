import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { adjust, numberIn, useAddress } from "../address.js";
import { Card, Choice, Confidence, Filter } from "../parts/controls.js";
import { List } from "../parts/list.js";
import { Answered, Empty, Problem } from "../parts/states.js";
import { counted, matches } from "../parts/words.js";
import { call, type OpenRun, type Output, type Overview, useAnswer } from "../server.js";
import { Editor } from "./editor.js";
import { Trial } from "./trial.js";
import { PAUSE_MS, useDraft } from "./use-draft.js";

const VERSIONS: Record<string, string> = {
  learned: "As learned",
  replaced: "Replaced by a save",
  unsaved: "An unsaved edit",
  edited: "An edit that training replaced",
};

export function EditView({ run, overview }: { run: OpenRun; overview: Overview }) {
  const policy = useAnswer(
    "policy",
    { run: run.id },
    { stamp: [run.stamps.policy, run.stamps.draft], keep: true },
  );
  // The editor stays through a failure, since it may hold an edit.
  const [last, setLast] = useState(policy.data);
  if (policy.data && policy.data !== last) setLast(policy.data);
  return (
    <>
      {last && <Problem error={policy.error} />}
      {last ? (
        <Editing run={run} overview={overview} policy={last} />
      ) : (
        <Answered query={policy} busy="Reading the policy…">
          {() => null}
        </Answered>
      )}
    </>
  );
}

function Editing({ run, overview, policy }: { run: OpenRun; overview: Overview; policy: Output<"policy"> }) {
  const address = useAddress();
  const { pane = "english" } = address;
  const line = numberIn(address.line);
  const draft = useDraft(run, policy);
  const [settled, settle] = useState(draft.text);
  useEffect(() => {
    const timer = setTimeout(() => settle(draft.text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft.text]);
  const set = address.set ?? overview.families.find(({ id }) => id === "given")?.sets.train;
  const checked = useAnswer("check", { run: run.id, text: settled, set }, { keep: true });
  const vocabulary = useAnswer("vocabulary", { run: run.id, set });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    draft.save();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const restore = useMutation({
    mutationFn: async (from: string | { text: string; base?: string }) =>
      typeof from === "string"
        ? draft.replace(await call("version", { run: run.id, name: from }))
        : draft.replace(from.text, from.base),
  });
  const { mistake, warnings = [] } = checked.data ?? {};
  const flaw = mistake ?? warnings[0];
  const state = draft.isEdited ? "Unsaved edit" : policy.isLearned ? "As learned" : "Saved";

  return (
    <>
      <div className="bar">
        <h2 title={run.file}>{run.isFolder ? "policy.lp" : run.name}</h2>
        <span className={`badge ${draft.isEdited ? "exception" : ""}`} role="status">
          {state}
        </span>
        <span className="grow" />
        {policy.versions.length > 0 && (
          <select
            aria-label="Earlier versions"
            value=""
            onChange={({ target }) => restore.mutate(target.value)}
          >
            <option value="">Earlier versions…</option>
            {policy.versions.map(({ name, kind, time }) => (
              <option key={name} value={name}>
                {VERSIONS[kind]}, {new Date(time).toLocaleString()}
              </option>
            ))}
          </select>
        )}
        <button type="button" disabled={!draft.isEdited} onClick={() => restore.mutate(policy)}>
          Discard
        </button>
        <button
          type="button"
          className="primary"
          disabled={!draft.isEdited || draft.isSaving}
          onClick={draft.save}
        >
          Save
        </button>
      </div>
      <Problem error={draft.error ?? restore.error ?? checked.error} />
      {draft.isOutdated && (
        <div className="notice warning" role="alert">
          <p>
            The file has changed on disk since your edit began. Whichever you choose, the other is kept as a
            version.
          </p>
          <button type="button" onClick={draft.saveOver}>
            Save mine
          </button>
          <button type="button" onClick={() => restore.mutate(policy)}>
            Take the file's
          </button>
        </div>
      )}
      {draft.rival !== null && (
        <div className="notice warning" role="alert">
          <p>
            Another window has an unsaved edit of this policy. Whichever you go on with, the other is kept as
            a version.
          </p>
          <button type="button" onClick={() => draft.rival && restore.mutate(draft.rival)}>
            Take that edit
          </button>
        </div>
      )}
      <div className="columns edit">
        <section className="card" aria-label="Editor">
          <Editor
            text={draft.text}
            line={line}
            checked={checked.data}
            vocabulary={vocabulary.data}
            onChange={draft.change}
            onLine={(line) => adjust({ line })}
          />
          <footer aria-live="polite">
            {flaw ? (
              <button
                type="button"
                className={`plain flaw ${mistake ? "error" : "warning"}`}
                onClick={() => adjust({ line: flaw.line })}
              >
                Line {flaw.line}: {flaw.message}
                {warnings.length > 1 && ` And ${counted(warnings.length - 1, "more warning")}.`}
              </button>
            ) : (
              checked.data && "No mistakes. Ctrl-Space completes, and Ctrl-S saves."
            )}
          </footer>
        </section>
        <Card
          title={pane === "trial" ? "Saved against edited" : "The rules"}
          tools={
            <Choice
              label="Beside the editor"
              options={{ english: "In English", trial: "Try on games" }}
              value={pane}
              onChange={(pane) => adjust({ pane })}
            />
          }
        >
          {pane === "trial" ? (
            <Trial run={run} overview={overview} text={draft.text} isEdited={draft.isEdited} />
          ) : (
            <Answered query={checked} busy="Reading the rules…">
              {(answer) => <English {...answer} line={line} />}
            </Answered>
          )}
        </Card>
      </div>
    </>
  );
}

function English({ rules, mistake, line = 0 }: Output<"check"> & { line: number | undefined }) {
  const [find, setFind] = useState("");
  if (mistake)
    return (
      <Empty title={`Line ${mistake.line} has a mistake`}>The rules are read again once it is mended.</Empty>
    );
  if (rules.length === 0)
    return <Empty title="No rules">Write one on the left, as “action(X) :- fact(X).”</Empty>;
  const listed = rules
    .filter(({ reading }) => matches(reading, find))
    .sort((one, other) => one.line - other.line);
  return (
    <>
      <div className="tools">
        <Filter label="Find a rule" value={find} onChange={setFind} />
      </div>
      <List
        label="The rules in English"
        items={listed}
        rowHeight={52}
        selected={listed.findLastIndex((rule) => rule.line <= line)}
        onSelect={({ line }) => adjust({ line })}
      >
        {({ line, reading, confidence }) => (
          <div className="step english">
            <small>{line}</small>
            <span className="grow">{reading}</span>
            <Confidence value={confidence} />
          </div>
        )}
      </List>
    </>
  );
}
