import { keepPreviousData, QueryClient, useMutation, useQuery } from "@tanstack/react-query";
import type { Api } from "../src/api.js";
import type { Refusal } from "../src/server.js";

export type Input<Name extends keyof Api> = Parameters<Api[Name]>[0];
export type Output<Name extends keyof Api> = Awaited<ReturnType<Api[Name]>>;

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** The server has stopped, or another has taken its port. */
export class Unreachable extends Error {
  constructor() {
    super("The studio has stopped. Run “explorer studio” again, and open the address that it prints.");
  }
}

export async function call<Name extends keyof Api>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  const request = { method: "POST", body: JSON.stringify(input), signal };
  const response = await fetch(`api/${name}`, request).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  if (answer === undefined) throw new Unreachable();
  if (!response?.ok) throw new Refused(answer);
  return answer;
}

// The server is on this machine, so it does not matter whether the browser is online.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: Number.POSITIVE_INFINITY, gcTime: 30_000, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

interface Asking<Name extends keyof Api> {
  /** The question is asked again when this changes. */
  readonly stamp?: unknown;
  /** Shows the last answer until the next one comes. */
  readonly keep?: boolean;
  /** Milliseconds between two askings. */
  readonly every?: (last: Output<Name> | undefined) => number;
}

/** Asks the server, unless `input` is null. */
export function useAnswer<Name extends keyof Api>(
  name: Name,
  input: Input<Name> | null,
  { stamp, keep, every }: Asking<Name> = {},
) {
  return useQuery<Output<Name>>({
    queryKey: [name, input, stamp],
    queryFn: ({ signal }) => call(name, input as Input<Name>, signal),
    enabled: input !== null,
    placeholderData: keep ? keepPreviousData : undefined,
    refetchInterval: every && (({ state }) => every(state.data)),
  });
}

export function refresh(...names: (keyof Api)[]): Promise<void> {
  return queries.invalidateQueries({ predicate: ({ queryKey }) => names.includes(queryKey[0] as keyof Api) });
}

/** Changes something on the server. Asked again before that is done, it does nothing. */
export function useAction<Name extends keyof Api>(name: Name, then?: (result: Output<Name>) => unknown) {
  const mutationKey = [name];
  const { mutate, ...state } = useMutation({
    mutationKey,
    mutationFn: (input: Input<Name>) => call(name, input),
    async onSuccess(result) {
      await refresh("overview", "status", "demonstrations");
      await then?.(result);
    },
  });
  return {
    ...state,
    mutate: (input: Input<Name>) => void (queries.isMutating({ mutationKey }) || mutate(input)),
  };
}

export type Overview = Output<"overview">;

/** The run that is open. */
export type OpenRun = Output<"status"> & { readonly id: string };
