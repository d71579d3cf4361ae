import { hypernymPath } from "@explorer/core";
import { loadOntology, resolveSettings } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, givenSettings, JSON_HELP } from "../options.js";
import { print, printJson, warn } from "../output.js";

interface Flags {
  place?: string;
  fixed?: boolean;
  json?: boolean;
}

export function addSense(program: Command): void {
  const command = program
    .command("sense")
    .description("show the sense and the hypernyms chosen for a name")
    .argument("<name...>", "the name of a thing")
    .option("--place <room>", "where the thing was found")
    .option("--fixed", "it is furniture or a fitting, not a thing to carry");
  addSettings(command, ["ontology"])
    .option("--json", JSON_HELP)
    .action(async (words: string[], { place, fixed, json }: Flags) => {
      const name = words.join(" ");
      const { ontology } = resolveSettings(givenSettings(command));
      const loaded = await loadOntology(ontology);
      loaded.warnings?.forEach(warn);
      const sense = loaded.lookup(name, { place, portable: !fixed });
      if (!sense) {
        if (json) return printJson({ name, sense });
        return print(
          `"${name}" is not in ${ontology}. Rules can still test its words, and --ontology can add it.`,
        );
      }
      const { concept, gloss, hypernyms, mentions } = sense;
      const tops = hypernyms.filter((top) => !hypernyms.some(({ child }) => child === top.concept));
      const paths = tops.map((top) => hypernymPath(sense, top.concept));
      if (json) return printJson({ name, sense: { concept, gloss, paths, mentions } });
      print(`${name}: ${concept}${gloss && ` (${gloss})`}`, ...paths.map((path) => `  ${path.join(" > ")}`));
      if (mentions.length > 0) print(`  related: ${mentions.join(", ")}`);
    });
}
