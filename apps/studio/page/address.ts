import { useMemo, useSyncExternalStore } from "react";

type Key =
  | "view"
  | "run"
  | "rule"
  | "at"
  | "show"
  | "find"
  | "set"
  | "game"
  | "episode"
  | "rules"
  | "step"
  | "why"
  | "line"
  | "pane";

/** All that decides what the page shows. It lives after the `#`, so a reload or the back button restores it. */
export type Address = Partial<Record<Key, string>>;
export type Change = Partial<Record<Key, string | number | undefined>>;

const read = (hash: string): Address => Object.fromEntries(new URLSearchParams(hash.slice(1)));

function subscribe(changed: () => void): () => void {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

export function useAddress(): Address {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => read(hash), [hash]);
}

function hashOf(address: Change): string {
  const given = Object.entries(address).filter(([, value]) => value !== undefined && value !== "");
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/** The link to another view of the same run and games. */
export function linkTo(change: Change): string {
  const { run, set, game } = read(location.hash);
  return hashOf({ view: change.view, run, set, game: "set" in change ? undefined : game, ...change });
}

export function visit(change: Change): void {
  location.hash = linkTo(change);
}

/** Changes a part of this view, without adding to the browser's history. */
export function adjust(change: Change): void {
  history.replaceState(null, "", hashOf({ ...read(location.hash), ...change }));
  dispatchEvent(new Event("hashchange"));
}

/** A whole number from `least`, or undefined for anything else that was typed into the address. */
export function numberIn(text: string | undefined, least = 1): number | undefined {
  return /^\d{1,9}$/.test(text ?? "") && Number(text) >= least ? Number(text) : undefined;
}
