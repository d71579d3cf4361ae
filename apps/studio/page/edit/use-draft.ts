import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Draft } from "../../src/edits.js";
import { call, type Output, queries, refresh } from "../server.js";

/** How long typing must pause before the edit is sent and checked. */
export const PAUSE_MS = 300;

/**
 * The text being edited. An unsaved edit is kept by the server, and by the browser until the server has it, so neither
 * a reload nor a stopped server loses it.
 */
export function useDraft(run: string, policy: Output<"policy">) {
  const key = `edit of ${policy.file}`;
  const [draft, setDraft] = useState<Draft | null>(
    () => JSON.parse(localStorage.getItem(key) ?? "null") ?? policy.draft,
  );
  /** The hash of the server's draft that this one continues. The server keeps any other as a version. */
  const known = useRef(localStorage.getItem(key) === null ? (policy.draft?.hash ?? null) : null);
  const isSent = useRef(localStorage.getItem(key) === null);
  // Requests of one scope go one after another.
  const scope = { id: key };

  const send = useMutation({
    scope,
    async mutationFn({ next, keepLast }: { next: Draft | null; keepLast?: boolean }) {
      known.current = await call("draft", { run, draft: next, known: keepLast ? null : known.current });
      if (localStorage.getItem(key) === JSON.stringify(next)) localStorage.removeItem(key);
      await refresh("status");
    },
  });

  const flush = async () => {
    if (isSent.current) return;
    isSent.current = true;
    await send.mutateAsync({ next: draft }).catch(() => {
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
    const next = text === policy.text ? null : { text, base: draft?.base ?? policy.hash };
    localStorage.setItem(key, JSON.stringify(next));
    isSent.current = false;
    setDraft(next);
  }

  const save = useMutation({
    scope,
    async mutationFn(saved: Draft) {
      const hash = await call("save", { run, draft: saved, known: known.current });
      await refresh("policy", "status");
      if (hash === null) return;
      known.current = null;
      const unsent: Draft | null = JSON.parse(localStorage.getItem(key) ?? "null");
      if (unsent?.text === saved.text) localStorage.removeItem(key);
      // What was typed while the request was under way is a new edit.
      setDraft((now) => {
        isSent.current = !now || now.text === saved.text;
        return now && now.text !== saved.text ? { text: now.text, base: hash } : null;
      });
    },
  });

  /** Puts another text in the editor. The edit that it replaces becomes a version. */
  async function replace(text: string): Promise<void> {
    await flush();
    const next = text === policy.text ? null : { text, base: policy.hash };
    await send.mutateAsync({ next, keepLast: true });
    setDraft(next);
    await refresh("policy");
  }

  return {
    text: draft?.text ?? policy.text,
    isEdited: draft !== null,
    /** The file has changed since the edit began. */
    isOutdated: draft !== null && draft.base !== policy.hash && !save.isPending,
    isSaving: save.isPending,
    error: send.error ?? save.error,
    change(text: string) {
      save.reset();
      change(text);
    },
    replace,
    save: () => draft && save.mutate(draft),
    saveOver: () => draft && save.mutate({ text: draft.text, base: policy.hash }),
  };
}
