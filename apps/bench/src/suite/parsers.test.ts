import { expect, it } from "vitest";
import provider from "../../assets/parsers/index.mjs";
import { findSuite } from "./built-in.js";

it.each(findSuite("parsers").levels.map(({ name }) => name))(
  "deals games of %s that list no commands and can be won",
  (family) => {
    const { games } = provider.find([`${family}:train:10`, `${family}:test:10`]);
    expect(games).toHaveLength(20);
    for (const game of games) {
      const environment = provider.open(game);
      expect(environment.reset().admissibleCommands).toEqual([]);
      const last = provider
        .solution(game)
        .map((command) => environment.step(command))
        .at(-1);
      expect(last, game.id).toMatchObject({ won: true, lost: false });
    }
  },
);
