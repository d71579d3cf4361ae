import { adjust } from "../address.js";
import { Card } from "../parts/controls.js";
import { List } from "../parts/list.js";
import { counted } from "../parts/words.js";
import type { OpenRun } from "../server.js";

export type Round = NonNullable<OpenRun["log"]>["rounds"][number];

/** How far each round of search came. Choosing one rewinds to its rules. */
export function Rounds({ rounds, current }: { rounds: readonly Round[]; current: Round }) {
  return (
    <Card title="Rounds" className="rounds">
      <List
        label="Rounds"
        items={rounds}
        rowHeight={34}
        selected={rounds.indexOf(current)}
        onSelect={({ episode }) => adjust({ at: episode })}
      >
        {({ round, steps, solved, games, check, kept }) => (
          <div className="step">
            <small>{round}</small>
            <span className="grow">
              {solved} of {games} solved after {counted(steps, "step")}
            </span>
            <span className={`badge ${kept && check ? "good" : ""}`}>
              {!check ? "not played" : kept ? `scores ${check.score.toFixed(2)}` : "no better"}
            </span>
          </div>
        )}
      </List>
    </Card>
  );
}
