import { adjust, visit } from "../address.js";
import { Card } from "../parts/controls.js";
import { Button } from "../parts/inputs.js";
import { Busy, Problem } from "../parts/states.js";
import { counted } from "../parts/words.js";
import { useAction, useAnswer } from "../server.js";

interface DemonstrationsProps {
  seat: { set: string; game: number };
  commands: string[];
  onKept(): void;
}

export function Demonstrations({ seat, commands, onKept }: DemonstrationsProps) {
  const family = seat.set.split(":")[0] ?? "";
  const kept = useAnswer("demonstrations", { family });
  const games = useAnswer("games", { set: seat.set }).data?.length ?? 1;
  const keep = useAction("keep", () => {
    onKept();
    adjust({ game: (seat.game % games) + 1 });
  });
  const remove = useAction("remove");
  const learn = useAction("learn", (run) => visit({ view: "edit", run, set: seat.set }));
  const train = useAction("start", (run) => visit({ view: "learn", run, set: undefined }));
  const plays = kept.data?.plays ?? [];
  const count = plays.length;
  return (
    <Card title="Demonstrations" tools={<output className="quiet">{count} kept</output>}>
      <div className="scroll buttons">
        <Button
          className="primary"
          off={commands.length === 0}
          onClick={() => keep.mutate({ ...seat, commands })}
        >
          Keep this play
        </Button>
        <Button off={count === 0} onClick={() => learn.mutate({ family })}>
          Learn rules from them alone
        </Button>
        <Button
          off={count === 0}
          onClick={() => train.mutate({ family, settings: {}, demonstrations: true })}
        >
          Train, starting from them
        </Button>
        {learn.isPending && <Busy>Learning…</Busy>}
        <Problem error={kept.error ?? keep.error ?? remove.error ?? learn.error ?? train.error} />
        <ul className="plays" aria-label="Kept plays">
          {plays.map(({ id, game, steps, won }) => (
            <li key={id} className="spread">
              <span className="grow clipped" title={game}>
                {game}
              </span>
              <small>
                {won ? "Won in" : "Not won,"} {counted(steps, "step")}
              </small>
              <Button className="plain" onClick={() => remove.mutate({ family, id })}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
        <small>In {kept.data?.file}</small>
      </div>
    </Card>
  );
}
