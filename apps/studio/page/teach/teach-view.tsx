import { useState } from "react";
import { Card, GamePicker, SetPicker, useSeat } from "../parts/controls.js";
import { Button } from "../parts/inputs.js";
import { Answered, Empty } from "../parts/states.js";
import { counted } from "../parts/words.js";
import { Reason } from "../play/decision.js";
import { GameText } from "../play/game-text.js";
import { WorldMap } from "../play/world-map.js";
import { type OpenRun, type Overview, useAnswer } from "../server.js";
import { Demonstrations } from "./demonstrations.js";
import { Move } from "./move.js";

/** The commands given so far in a game. The window keeps them, so that they outlast another view, another game and a reload. */
function usePlay(key: string): [string[], (commands: readonly string[]) => void] {
  const [, changed] = useState({});
  const setCommands = (commands: readonly string[]) => {
    sessionStorage.setItem(key, JSON.stringify(commands));
    changed({});
  };
  return [JSON.parse(sessionStorage.getItem(key) ?? "[]"), setCommands];
}

export function TeachView({ run, overview }: { run: OpenRun | null; overview: Overview }) {
  const seat = useSeat(run, overview, "train");
  const family = overview.families.find(({ id }) => id === seat.set.split(":")[0]);
  const key = `play of ${family?.name} ${seat.set} ${seat.game}`;
  const [commands, setCommands] = usePlay(key);
  const source = { run: run?.id, ...seat, commands };
  const stamp = run?.stamps.policy;
  const situation = useAnswer("situation", { source, place: commands.length }, { stamp, keep: true });
  const [askedAt, ask] = useState("");
  const moment = JSON.stringify(source);
  const isAsked = askedAt === moment && !situation.isPlaceholderData;
  const offer = run
    ? `Ask what the rules of ${run.name} would do, and why.`
    : "With no run chosen, the agent can only guess.";
  // Until the last command has its answer, those on the page may no longer be admissible.
  const enter = (command: string) => situation.isPlaceholderData || setCommands([...commands, command]);

  return (
    <>
      <div className="bar">
        <SetPicker overview={overview} set={seat.set} />
        <GamePicker {...seat} />
        <span className="quiet grow">{counted(commands.length, "step")}</span>
        <Button
          className="repeats"
          off={commands.length === 0}
          onClick={() => setCommands(commands.slice(0, -1))}
        >
          Undo
        </Button>
        <Button off={commands.length === 0} onClick={() => setCommands([])}>
          Start again
        </Button>
      </div>
      <Answered query={situation} busy="Opening the game…">
        {(now) => (
          <div className="columns teach">
            <div className="stack">
              <GameText situation={now} hideChoice={!isAsked} />
              <WorldMap situation={now} />
            </div>
            <Card title="Your move">
              <Move situation={now} isStale={situation.isPlaceholderData} onEnter={enter} />
            </Card>
            <div className="stack">
              <Card title="The agent's suggestion" className="grow">
                {now.decision && isAsked ? (
                  <Reason decision={now.decision} logged={null} canEdit={run !== null} />
                ) : (
                  <Empty title={now.decision ? "Stuck?" : "The game is over"}>{now.decision && offer}</Empty>
                )}
                <footer>
                  <Button
                    off={!now.decision}
                    onClick={() => (isAsked && now.decision ? enter(now.decision.command) : ask(moment))}
                  >
                    {isAsked ? "Play that" : "Suggest a move"}
                  </Button>
                </footer>
              </Card>
              <Demonstrations key={seat.set} seat={seat} commands={commands} onKept={() => setCommands([])} />
            </div>
          </div>
        )}
      </Answered>
    </>
  );
}
