import { type FormEvent, useState } from "react";
import { commandsLike } from "../../src/text.js";
import { List } from "../parts/list.js";
import { Empty } from "../parts/states.js";
import type { Situation } from "../play/game-text.js";

interface MoveProps {
  situation: Situation;
  /** The last command has no answer yet, so these may no longer be admissible. */
  isStale: boolean;
  onEnter(command: string): void;
}

export function Move({ situation: { observation, things }, isStale, onEnter }: MoveProps) {
  const [typed, setTyped] = useState("");
  const [picked, choose] = useState<number>();
  if (observation.won || observation.lost)
    return (
      <Empty title={observation.won ? "You won" : "You lost"}>
        Keep the play, and the agent can learn from it.
      </Empty>
    );
  const { offered, isMeant } = commandsLike(
    typed,
    observation.admissibleCommands,
    things.map(({ name }) => name),
  );
  const chosen = picked ?? (isMeant ? 0 : -1);
  const type = (text: string) => {
    setTyped(text);
    choose(undefined);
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
