import { useState } from "react";
import { Asp } from "../parts/asp.js";
import { Card } from "../parts/controls.js";
import { Filter } from "../parts/inputs.js";
import { List } from "../parts/list.js";
import { Empty } from "../parts/states.js";
import { counted, matches } from "../parts/words.js";
import type { Situation } from "./game-text.js";
import { WorldMap } from "./world-map.js";

export function Knowledge({ situation }: { situation: Situation }) {
  const [find, setFind] = useState("");
  const [selected, select] = useState("");
  // The facts about the things of the chosen command come first.
  const chosen = situation.things.filter(({ name }) => situation.decision?.command.includes(name));
  const isAboutChoice = (fact: string) =>
    Number(chosen.some(({ name }) => fact.replaceAll("_", " ").includes(name)));
  const facts = situation.facts
    .filter((fact) => matches(fact, find))
    .sort((one, other) => isAboutChoice(other) - isAboutChoice(one));
  return (
    <div className="knowledge">
      <WorldMap situation={situation} />
      <Card
        title="Facts"
        tools={<Filter label={counted(situation.facts.length, "fact")} value={find} onChange={setFind} />}
      >
        {facts.length > 0 ? (
          <List
            label="Facts"
            items={facts}
            rowHeight={24}
            selected={facts.indexOf(selected)}
            onSelect={(fact) => select(fact)}
          >
            {(fact) => (
              <div className="fact">
                <Asp>{fact}</Asp>
              </div>
            )}
          </List>
        ) : (
          <Empty title={find ? "No fact matches" : "No facts"} />
        )}
      </Card>
    </div>
  );
}
