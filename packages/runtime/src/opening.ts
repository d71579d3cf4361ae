import { givesFacts, givesNoList } from "@explorer/agent";
import {
  type Environment,
  EnvironmentError,
  type GameRef,
  type GameState,
  type Observation,
} from "@explorer/core";
import type { GameSet } from "./games.js";

/** Whether a text game that has yet to be decided gives neither commands nor their templates. */
export const hasNoWords = (state: Observation): boolean =>
  !givesFacts(state) &&
  !state.won &&
  !state.lost &&
  state.admissibleCommands.length + state.commandTemplates.length === 0;

/**
 * Whether a game gives facts and a list of commands, which takes a reset to find out. With `isKept`, the first opening and reset
 * of that game in the set that is returned are these, so a text game is reset no more often for it.
 */
export async function lookAt(
  set: GameSet,
  game: GameRef,
  isKept: boolean,
): Promise<{ set: GameSet; hasFacts: boolean; isListed: boolean; isWordless: boolean }> {
  const { provider } = set;
  let opened: Environment | undefined;
  let first: { state: GameState } | { error: EnvironmentError } | undefined;
  try {
    opened = await provider.open(game);
    first = { state: await opened.reset() };
  } catch (error) {
    await opened?.close();
    if (!(error instanceof EnvironmentError)) throw error;
    first = { error };
  }
  const hasFacts = "state" in first && givesFacts(first.state);
  const isListed = !("state" in first && givesNoList(first.state));
  const isWordless = "state" in first && hasNoWords(first.state);
  if (hasFacts || (!isKept && isListed)) {
    await opened?.close();
    return { set, hasFacts, isListed, isWordless };
  }
  function open(wanted: GameRef): Environment | Promise<Environment> {
    const [kept, environment] = [first, opened as Environment];
    first = undefined;
    if (!kept) return provider.open(wanted);
    if ("error" in kept) throw kept.error;
    const states = [kept.state];
    return {
      interfaceVersion: "environment-v1",
      reset: () => states.pop() ?? environment.reset(),
      step: (command) => environment.step(command),
      close: () => environment.close(),
    };
  }
  const { interfaceVersion, name } = provider;
  const find = (sources: readonly string[]) => provider.find(sources);
  return {
    set: { ...set, provider: { interfaceVersion, name, find, open, close: () => provider.close() } },
    hasFacts: false,
    isListed,
    isWordless,
  };
}
