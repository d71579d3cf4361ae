import type { Explorer } from "@explorer/core";

/** Picks uniformly among the admissible commands that no rule warns against. */
export function createRandomExplorer(): Explorer {
  return {
    interfaceVersion: "explorer-v1",
    name: "random",
    begin({ observation, random }) {
      let commands = observation.admissibleCommands;
      return {
        choose(avoid) {
          const safe = commands.filter((command) => !avoid.has(command));
          return random.pick(safe.length > 0 ? safe : commands);
        },
        observe(step) {
          commands = step.observation.admissibleCommands;
        },
        end() {},
      };
    },
    save: () => null,
    load() {},
  };
}
