import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { adjust, numberIn, useAddress } from "../address.js";
import { Card, Confidence } from "../parts/controls.js";
import { Button, Choice, Picker, useKeys } from "../parts/inputs.js";
import { List } from "../parts/list.js";
import { Answered, Busy, Empty, Problem } from "../parts/states.js";
import { counted } from "../parts/words.js";
import { call, type OpenRun, type Output, type Overview, useAnswer } from "../server.js";
import { Editor } from "./editor.js";
import { Trial } from "./trial.js";
import { PAUSE_MS, useDraft } from "./use-draft.js";

const PANES = { english: "In English", trial: "Try on games" };
const VERSIONS: Record<string, string> = {
  learned: "As learned",
  replaced: "Replaced by a save",
  unsaved: "An unsaved edit",
  edited: "An edit that training replaced",
};

export function EditView({ run, overview }: { run: OpenRun; overview: Overview }) {
  const stamp = [run.stamps.policy, run.stamps.draft];
  const policy = useAnswer("policy", { run: run.id }, { stamp, keep: true });
  // The editor stays through a failure, since it may hold an edit.
  const [last, setLast] = useState(policy.data);
  if (policy.data && policy.data !== last) setLast(policy.data);
  return (
    <>
      <Problem error={policy.error} />
      {last && <Editing run={run} overview={overview} policy={last} />}
      {!last && !policy.error && <Busy>Reading the policy…</Busy>}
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
  useKeys((event) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    draft.save();
  });
  const restore = useMutation({
    mutationFn: async (from: string | { text: string; base?: string }) =>
      typeof from === "string"
        ? draft.replace(await call("version", { run: run.id, name: from }))
        : draft.replace(from.text, from.base),
  });
  const { mistake, warnings = [] } = checked.data ?? {};
  const flaw = mistake ?? warnings[0];
  const versions = policy.versions.map(
    ({ name, kind, time }) => [name, `${VERSIONS[kind]}, ${new Date(time).toLocaleString()}`] as const,
  );
  const choose = (pane: string) => adjust({ pane });
  const state = draft.isEdited ? "Unsaved edit" : policy.isLearned ? "As learned" : "Saved";

  return (
    <>
      <div className="bar">
        <h2 title={run.file}>{run.isFolder ? "policy.lp" : run.name}</h2>
        <span className={`badge ${draft.isEdited ? "exception" : ""}`} role="status">
          {state}
        </span>
        <span className="grow" />
        <Picker
          label="Earlier versions"
          options={[["", `${versions.length} kept`], ...versions]}
          value=""
          onChange={restore.mutate}
        />
        <Button off={!draft.isEdited} onClick={() => restore.mutate(policy)}>
          Discard
        </Button>
        <Button className="primary" off={!draft.isEdited} onClick={draft.save}>
          Save
        </Button>
      </div>
      <Problem error={draft.error ?? restore.error ?? checked.error} />
      {draft.isOutdated && (
        <div className="notice warning" role="alert">
          <p>
            The file has changed on disk since your edit began. Whichever you choose, the other is kept as a
            version.
          </p>
          <Button onClick={draft.saveOver}>Save mine</Button>
          <Button onClick={() => restore.mutate(policy)}>Take the file's</Button>
        </div>
      )}
      {draft.rival !== null && (
        <div className="notice warning" role="alert">
          <p>
            Another window has an unsaved edit of this policy. Whichever you go on with, the other is kept as
            a version.
          </p>
          <Button onClick={() => draft.rival && restore.mutate(draft.rival)}>Take that edit</Button>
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
              <Button
                className={`plain flaw ${mistake ? "error" : "warning"}`}
                onClick={() => adjust({ line: flaw.line })}
              >
                Line {flaw.line}: {flaw.message}
                {warnings.length > 1 && ` And ${counted(warnings.length - 1, "more warning")}.`}
              </Button>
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
              options={Object.entries(PANES)}
              value={pane}
              onChange={choose}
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
  if (mistake)
    return (
      <Empty title={`Line ${mistake.line} has a mistake`}>The rules are read again once it is mended.</Empty>
    );
  if (rules.length === 0)
    return <Empty title="No rules">Write one on the left, as “action(X) :- fact(X).”</Empty>;
  const listed = rules.toSorted((one, other) => one.line - other.line);
  return (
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
  );
}
