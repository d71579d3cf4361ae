import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { queries, Refused, Unreachable, useAction } from "../server.js";
import { Button } from "./inputs.js";

export function Busy({ children }: { children: ReactNode }) {
  return (
    <p className="busy" role="status">
      {children}
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

interface ProblemProps {
  error: Error | null | undefined;
  /** Speaks for the whole page. No other says that the server has stopped. */
  whole?: boolean;
  /** Repeats what was refused, once it is allowed. */
  again?: () => void;
}

/** What went wrong. If it is a plug-in or command that lacks consent, this is where the user gives it. */
export function Problem({ error, whole, again }: ProblemProps) {
  const allow = useAction("allow", () => {
    again?.();
    return queries.invalidateQueries();
  });
  if (!error || (error instanceof Unreachable && !whole)) return null;
  const parts = error instanceof Refused ? error.refusal.needs : undefined;
  return (
    <div className={`notice ${parts ? "warning" : "error"}`} role="alert">
      <p>
        {error.message}
        {parts && " Allow it only if you trust where the run came from."}
      </p>
      {parts && <Button onClick={() => allow.mutate({ parts: [...parts] })}>Allow</Button>}
    </div>
  );
}

interface AnsweredProps<Answer> {
  query: UseQueryResult<Answer>;
  busy: string;
  children(answer: Answer): ReactNode;
}

/** An answer of the server's, or the reason why there is none. */
export function Answered<Answer>({ query, busy, children }: AnsweredProps<Answer>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Problem error={query.error} /> : <Busy>{busy}</Busy>;
}
