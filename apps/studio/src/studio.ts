import { InputError } from "@explorer/core";
import open from "open";
import { createApi } from "./api.js";
import { GameShelf } from "./games.js";
import { Jobs } from "./jobs.js";
import { Player } from "./player.js";
import { Runs } from "./runs.js";
import { listen } from "./server.js";
import { Trust } from "./trust.js";

export interface StudioOptions {
  /** A run folder or a `.lp` file. With `games`, it may also be the folder for a run that does not exist yet. */
  readonly run?: string;
  /** Game files, folders or descriptions, offered beside the generated games. */
  readonly games?: readonly string[];
  /** What plays `games`, as `--env` takes it. By default the run's, with the user's consent. */
  readonly env?: string;
  /** The folder whose runs are listed, and that takes new ones. By default `runs`, or one inside `run`. */
  readonly folder?: string;
  /** By default 7717, or any free port if that one is taken. */
  readonly port?: number;
}

export interface Studio {
  /** Holds the token, so whoever has it can use the studio. */
  readonly url: string;
  /** Where new runs and demonstrations go. */
  readonly folder: string;
  /** Shows the page in the default browser. */
  open(): Promise<void>;
  /** Stops training in good order, and then the server. Safe to call twice. */
  close(): Promise<void>;
}

/** Serves the studio on the loopback address. */
export async function startStudio(options: StudioOptions = {}): Promise<Studio> {
  const { games = [] } = options;
  if (options.env !== undefined && games.length === 0)
    throw new InputError("--env says what plays GAMES, and none are given.", "Name them after the run.");
  const runs = new Runs(options.run, options.folder, games.length > 0);
  const trust = new Trust();
  const first = runs.given;
  const settings = first?.exists ? first.recordedSettings() : undefined;
  const env = options.env ?? settings?.env ?? "builtin";
  if (options.env !== undefined) trust.allow([{ setting: "env", value: env }]);
  const shelf = new GameShelf(games, { ...settings, env }, trust, first?.policyFile);
  const [player, jobs] = [new Player(shelf, trust), new Jobs()];
  const closeParts = () => Promise.all([jobs.close(), player.close(), shelf.close()]);
  try {
    await shelf.check();
    const server = await listen(createApi({ runs, trust, shelf, player, jobs }), options.port);
    return {
      url: server.url,
      folder: runs.home,
      open: async () => void (await open(server.url)),
      close: async () => void (await Promise.all([closeParts(), server.close()])),
    };
  } catch (error) {
    await closeParts();
    throw error;
  }
}
