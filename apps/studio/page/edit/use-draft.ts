import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Draft } from "../../src/edits.js";
import { call, type OpenRun, type Output, queries, refresh } from "../server.js";

/** How long typing must pause before the edit is sent and checked. */
export const PAUSE_MS = 300;

/** Tells this window from others, also after a reload. */
const WINDOW = sessionStorage.getItem("window") ?? crypto.randomUUID();
sessionStorage.setItem("window", WINDOW);

const keyOf = ({ file }: OpenRun): string => `edit of ${file}`;
const stored = (storage: Storage, run: OpenRun): Draft | null =>
  JSON.parse(storage.getItem(keyOf(run)) ?? "null");

/** This window's unsaved edit. Another window cannot replace it. */
export const ownEdit = (run: OpenRun): Draft | null => stored(sessionStorage, run);

/**
 * The text being edited. An unsaved edit is kept by its window and by the server, and by the browser until the server
 * has it, so neither a reload, a closed window nor a stopped server loses it.
 */
export function useDraft(run: OpenRun, policy: Output<"policy">) {
  const key = keyOf(run);
  const [draft, setDraft] = useState(() => {
    const found = ownEdit(run) ?? stored(localStorage, run) ?? policy.draft;
    return found && { ...found, window: WINDOW };
  });
  const [opened] = useState(draft?.text);
  const isEdited = draft !== null && draft.text !== policy.text;
  const isSent = useRef(stored(localStorage, run) === null);
  // Requests of one scope go one after another.
  const scope = { id: key };

  const save = useMutation({
    scope,
    async mutationFn(saved: Draft) {
      await call("save", { run: run.id, draft: saved });
      await refresh("status", "policy");
    },
  });

  // The edit goes on from the file if that holds this window's own save.
  const base = draft && policy.savedBy !== WINDOW ? draft.base : policy.hash;
  if (draft && !isEdited && isSent.current && !save.isPending) setDraft(null);
  else if (draft && draft.base !== base) setDraft({ ...draft, base });
  useEffect(() => {
    if (isEdited) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  }, [key, draft, isEdited]);

  const send = useMutation({
    scope,
    async mutationFn(request: { draft: Draft; discards?: boolean }) {
      await call("draft", { run: run.id, ...request });
      if (stored(localStorage, run)?.text === request.draft.text) localStorage.removeItem(key);
      await refresh("status");
    },
  });

  const flush = async () => {
    if (isSent.current || !draft) return;
    isSent.current = true;
    await send.mutateAsync({ draft }).catch(() => {
      isSent.current = false;
    });
  };
  const flushLatest = useEffectEvent(flush);
  useEffect(() => {
    const timer = setTimeout(flushLatest, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(
    () => () => {
      void flushLatest();
      queries.removeQueries({ queryKey: ["policy"] });
    },
    [],
  );

  function change(text: string): void {
    const next = { text, base, window: WINDOW };
    localStorage.setItem(key, JSON.stringify(next));
    isSent.current = false;
    setDraft(next);
    if (save.isError) save.reset();
  }

  /** Puts another text in the editor. The edit that it replaces becomes a version. */
  async function replace(text: string, from = policy.hash): Promise<void> {
    if (isEdited) await send.mutateAsync({ draft });
    const next = { text, base: from, window: WINDOW };
    await send.mutateAsync({ draft: next, discards: true });
    isSent.current = true;
    setDraft(next);
    await refresh("policy");
  }

  const text = draft?.text ?? policy.text;
  return {
    text,
    isEdited,
    /** The file has changed since the edit began. */
    isOutdated: isEdited && base !== policy.hash && !save.isPending,
    /** The other edit that another window has. */
    rival:
      policy.draft?.window !== WINDOW && ![text, opened].includes(policy.draft?.text) ? policy.draft : null,
    error: send.error ?? save.error,
    change,
    replace,
    save: () => isEdited && save.mutate(draft),
    saveOver: () => isEdited && save.mutate({ ...draft, base: policy.hash }),
  };
}
