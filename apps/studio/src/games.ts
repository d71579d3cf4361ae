import { InputError } from "@explorer/core";
import { type GameSet, openGames, type PartialSettings, type RunLog } from "@explorer/runtime";
import { FAMILIES, type Family, generateSet } from "./families.js";
import type { Trust } from "./trust.js";

/** Both the family and the set of the games that the studio was started with. */
export const GIVEN_GAMES = "given";

/** How many games of a generated set are offered for playing and for trying edits. */
const SET_SIZE = 20;

/** Names games in a way that another process can open. */
export type GameOrder =
  | { readonly family: string; readonly count: number }
  | { readonly sources: readonly string[]; readonly env: string };

export function familyOf(id: string): Family {
  const family = FAMILIES.find((one) => one.id === id);
  if (!family) throw new InputError(`There are no games called "${id}".`, "Choose others.");
  return family;
}

/** The games on offer. A set is `given`, or a generated family's `ID:train` or `ID:unseen`. */
export class GameShelf {
  readonly #sets = new Map<string, Promise<GameSet>>();

  constructor(
    private readonly sources: readonly string[],
    private readonly settings: PartialSettings & { readonly env: string },
    private readonly trust: Trust,
    /** The policy file of the run that `env` may have been read from. */
    private readonly recordedBy: string | undefined,
  ) {}

  families() {
    const [first, ...others] = this.sources;
    const about = others.length > 0 ? `${first} and ${others.length} more` : first;
    const given = about
      ? [{ id: GIVEN_GAMES, title: "Your games", group: "From the command line", about }]
      : [];
    return [...given, ...FAMILIES].map(({ id, title, group, about }) => {
      const set = (split: string) => (id === GIVEN_GAMES ? id : `${id}:${split}`);
      return { id, title, group, about, sets: { train: set("train"), unseen: set("unseen") } };
    });
  }

  /** Reports a wrong path at the start, unless finding the games would take consent. */
  async check(): Promise<void> {
    if (
      this.sources.length > 0 &&
      this.trust.pending({ env: this.settings.env }, this.recordedBy).length === 0
    )
      await this.open(GIVEN_GAMES);
  }

  async open(id: string): Promise<GameSet> {
    const [family = "", split] = id.split(":");
    const order = this.order(family, SET_SIZE);
    const key = "sources" in order ? GIVEN_GAMES : `${family}:${split === "unseen"}`;
    const set =
      this.#sets.get(key) ??
      ("sources" in order
        ? openGames(order.sources, order.env, this.settings)
        : Promise.resolve(generateSet(familyOf(family), split === "unseen", SET_SIZE)));
    this.#sets.set(key, set);
    set.catch(() => this.#sets.delete(key));
    return set;
  }

  /** The training games of a family. `count` applies to generated ones. */
  order(family: string, count: number): GameOrder {
    if (family !== GIVEN_GAMES || this.sources.length === 0) return { family: familyOf(family).id, count };
    const { env } = this.settings;
    this.trust.require({ env }, this.recordedBy);
    return { sources: this.sources, env };
  }

  /** The family that a run was trained on, going by the name of its first game. */
  familyOfRun({ games }: RunLog): string | null {
    const name = games[0]?.name ?? "";
    const generated = FAMILIES.find(({ prefixes }) => name === `${prefixes[0]}-seed1-0001`)?.id ?? null;
    return generated ?? (this.sources.length > 0 ? GIVEN_GAMES : null);
  }

  /** The games to resume a run with: the given ones if they are its own. */
  async orderOfRun(log: RunLog): Promise<GameOrder> {
    const given =
      this.sources.length > 0 && (await this.open(GIVEN_GAMES)).games[0]?.hash === log.games[0]?.hash;
    const family = given ? GIVEN_GAMES : this.familyOfRun(log);
    if (family === null) {
      throw new InputError(
        "The studio does not have the games that this run was trained on.",
        "Start it again with them: explorer studio RUN GAMES.",
      );
    }
    return this.order(family, log.games.length);
  }

  async close(): Promise<void> {
    const sets = [...this.#sets.values()];
    this.#sets.clear();
    await Promise.allSettled(sets.map(async (set) => (await set).provider.close()));
  }
}
