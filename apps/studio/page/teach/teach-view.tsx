import { type FormEvent, useState } from "react";
import { adjust, useAddress, visit } from "../address.js";
import { Card, GamePicker, SetPicker, useSeat } from "../parts/controls.js";
import { List } from "../parts/list.js";
import { Answered, Busy, Empty, Problem } from "../parts/states.js";
import { counted, matches } from "../parts/words.js";
import { Reason } from "../play/decision.js";
import { GameText, type Situation } from "../play/game-text.js";
import { WorldMap } from "../play/world-map.js";
import { type OpenRun, type Overview, useAction, useAnswer } from "../server.js";

export function TeachView({ run, overview }: { run: OpenRun | null; overview: Overview }) {
  const seat = useSeat(run, overview, "train");
  const commands = useAddress().commands?.split("\n") ?? [];
  const source = { run: run?.id, ...seat, commands };
  const situation = useAnswer(
    "situation",
    { source, place: commands.length },
    { stamp: run?.stamps.policy, keep: true },
  );
  const [askedAt, ask] = useState("");
  const moment = JSON.stringify(source);
  const isAsked = askedAt === moment && !situation.isPlaceholderData;
  const setCommands = (list: readonly string[]) => adjust({ commands: list.join("\n") });
  const enter = (command: string) => setCommands([...commands, command]);

  return (
    <>
      <div className="bar">
        <SetPicker overview={overview} set={seat.set} />
        <GamePicker {...seat} />
        <span className="quiet grow">{counted(commands.length, "step")}</span>
        <button
          type="button"
          disabled={commands.length === 0}
          onClick={() => setCommands(commands.slice(0, -1))}
        >
          Undo
        </button>
        <button
          type="button"
          disabled={commands.length === 0}
          onClick={() => visit({ view: "teach", ...seat })}
        >
          Start again
        </button>
      </div>
      <Answered query={situation} busy="Opening the game…">
        {(now) => (
          <div className="columns teach">
            <div className="stack">
              <GameText situation={now} hideChoice={!isAsked} />
              <Card title="Map" className="low">
                <WorldMap situation={now} />
              </Card>
            </div>
            <Card title="Your move">
              <Move situation={now} isStale={situation.isPlaceholderData} onEnter={enter} />
            </Card>
            <div className="stack">
              <Card title="The agent's suggestion" className="grow">
                {now.decision && isAsked && (
                  <Reason decision={now.decision} played={null} canEdit={run !== null} />
                )}
                {!isAsked && (
                  <Empty title={now.decision ? "Stuck?" : "The game is over"}>
                    {now.decision &&
                      (run
                        ? `Ask what the rules of ${run.name} would do, and why.`
                        : "With no run chosen, the agent can only guess.")}
                  </Empty>
                )}
                {now.decision && (
                  <footer>
                    <button
                      type="button"
                      onClick={() => (isAsked && now.decision ? enter(now.decision.command) : ask(moment))}
                    >
                      {isAsked ? "Play that" : "Suggest a move"}
                    </button>
                  </footer>
                )}
              </Card>
              <Demonstrations seat={seat} commands={commands} />
            </div>
          </div>
        )}
      </Answered>
    </>
  );
}

interface MoveProps {
  situation: Situation;
  /** The last command has no answer yet, so these may no longer be admissible. */
  isStale: boolean;
  onEnter(command: string): void;
}

function Move({ situation: { observation }, isStale, onEnter }: MoveProps) {
  const [typed, setTyped] = useState("");
  const [chosen, choose] = useState(0);
  if (observation.won || observation.lost)
    return (
      <Empty title={observation.won ? "You won" : "You lost"}>
        Keep the play, and the agent can learn from it.
      </Empty>
    );
  const isTyped = (command: string) => Number(command.toLowerCase() === typed.trim().toLowerCase());
  const offered = observation.admissibleCommands
    .filter((command) => matches(command, typed))
    .sort((one, other) => isTyped(other) - isTyped(one));
  const type = (text: string) => {
    setTyped(text);
    choose(0);
  };
  const enter = (command: string | undefined) => {
    if (command === undefined || isStale) return;
    type("");
    onEnter(command);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    enter(offered[chosen]);
  };
  return (
    <form className="move" onSubmit={submit} aria-busy={isStale}>
      <input
        aria-label="Command"
        placeholder="Type, then Enter"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => type(target.value)}
        onKeyDown={(event) => {
          const to = chosen + Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
          if (offered[to] !== undefined) choose(to);
        }}
      />
      {offered.length === 0 && <Empty title="The game offers no such command" />}
      <List
        label="Commands"
        items={offered}
        rowHeight={32}
        selected={chosen}
        onSelect={(_, place) => choose(place)}
        onOpen={enter}
      >
        {(command) => <div className="step">{command}</div>}
      </List>
    </form>
  );
}

function Demonstrations({ seat, commands }: { seat: { set: string; game: number }; commands: string[] }) {
  const family = seat.set.split(":")[0] ?? "";
  const kept = useAnswer("demonstrations", { family });
  const games = useAnswer("games", { set: seat.set }).data?.length ?? 1;
  const keep = useAction("keep", () => visit({ view: "teach", game: (seat.game % games) + 1 }));
  const learn = useAction("learn", (run) => visit({ view: "edit", run, set: seat.set }));
  const train = useAction("start", (run) => visit({ view: "learn", run, set: undefined }));
  const count = kept.data?.count ?? 0;
  return (
    <Card
      title="Demonstrations"
      tools={
        <span className="quiet" role="status">
          {count} kept
        </span>
      }
    >
      <div className="scroll buttons">
        <button
          type="button"
          className="primary"
          disabled={commands.length === 0 || keep.isPending}
          onClick={() => keep.mutate({ ...seat, commands })}
        >
          Keep this play
        </button>
        <button
          type="button"
          disabled={count === 0 || learn.isPending}
          onClick={() => learn.mutate({ family })}
        >
          Learn rules from them alone
        </button>
        {kept.data?.canTrain && (
          <button
            type="button"
            disabled={count === 0 || train.isPending}
            onClick={() => train.mutate({ family, settings: {}, demonstrations: true })}
          >
            Train, starting from them
          </button>
        )}
        {learn.isPending && <Busy>Learning…</Busy>}
        <Problem error={kept.error ?? keep.error ?? learn.error ?? train.error} />
        {count > 0 && <small>In {kept.data?.file}</small>}
      </div>
    </Card>
  );
}
