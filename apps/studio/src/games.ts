import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, sha256 } from "@explorer/core";
import { type GameSet, openGames, type PartialSettings, type RunLog } from "@explorer/runtime";
import { FAMILIES, type Family, generateSet } from "./families.js";
import type { Trust } from "./trust.js";

/** Both the family and the set of the games that the studio was started with. */
const GIVEN_GAMES = "given";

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
      return {
        id,
        name: this.nameOf(id),
        title,
        group,
        about,
        sets: { train: set("train"), unseen: set("unseen") },
      };
    });
  }

  /** A file name for what belongs to a family. The given games may be others at the next start, and then have another. */
  nameOf(family: string): string {
    if (family !== GIVEN_GAMES) return familyOf(family).id;
    const places = [this.settings.env, ...this.sources].map((one) => (existsSync(one) ? resolve(one) : one));
    return `${family}-${sha256(JSON.stringify(places)).slice(0, 8)}`;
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

  /** The family that a run was trained on, going by its first game. Games of one's own may have a generated name. */
  familyOfRun({ games: [first] }: RunLog): string | null {
    const named = FAMILIES.find(({ prefixes }) => first?.name.startsWith(prefixes[0]));
    if (named && generateSet(named, false, 1).games[0]?.hash === first?.hash) return named.id;
    return this.sources.length > 0 ? GIVEN_GAMES : null;
  }

  /** The games to resume a run with: the given ones or generated ones, if they are its own. */
  async orderOfRun(log: RunLog): Promise<GameOrder> {
    const hashesOf = ({ games }: Pick<RunLog, "games">) => games.map(({ hash }) => hash).join();
    for (const family of new Set([this.sources.length > 0 && GIVEN_GAMES, this.familyOfRun(log)])) {
      if (!family) continue;
      const order = this.order(family, log.games.length);
      const set =
        "sources" in order ? await this.open(family) : generateSet(familyOf(family), false, order.count);
      if (hashesOf(set) === hashesOf(log)) return order;
    }
    throw new InputError(
      "The studio does not have the games that this run was trained on.",
      "Start it again with them: explorer studio RUN GAMES.",
    );
  }

  async close(): Promise<void> {
    const sets = [...this.#sets.values()];
    this.#sets.clear();
    await Promise.allSettled(sets.map(async (set) => (await set).provider.close()));
  }
}
