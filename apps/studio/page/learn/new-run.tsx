import { type FormEvent, useState } from "react";
import { visit } from "../address.js";
import { Choice } from "../parts/inputs.js";
import { Problem } from "../parts/states.js";
import { type Overview, useAction } from "../server.js";

const WAYS = { budget: "By search", episodes: "By episodes" };
const NUMBERS = {
  budget: "Steps in all",
  episodes: "Episodes",
  games: "Games",
  maxSteps: "Steps a game",
  seed: "Seed",
};
const NAMES = { generalize: "Lifting", ilp: "ILP back end", explorer: "Explorer" };
const keysOf = <Key extends string>(titles: Record<Key, string>) => Object.keys(titles) as Key[];

export function NewRun({ overview: { families, defaults, most, choices, folder } }: { overview: Overview }) {
  const [family, setFamily] = useState(families[0]?.id ?? "");
  const [way, setWay] = useState("budget");
  const numbers = keysOf(NUMBERS).filter((key) =>
    key in WAYS ? key === way : key !== "games" || family !== "given",
  );
  const names = keysOf(NAMES).filter((key) => key !== "explorer" || way === "episodes");
  const start = useAction("start", (run) => visit({ view: "learn", run, set: undefined }));

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const { games, ...settings } = Object.fromEntries([
      ...numbers.map((key) => [key, form.get(key) ? Number(form.get(key)) : undefined]),
      ...names.map((key) => [key, form.get(key) || undefined]),
      ["exceptions", form.has("exceptions")],
    ]);
    start.mutate({ family, games, settings });
  }

  return (
    <form className="new-run" onSubmit={submit}>
      <div className="offer">
        <h2>Watch an agent learn rules that you can read</h2>
        <p className="lead">
          It starts knowing nothing of the game. It searches for wins, learns logic rules from them, and lifts
          the rules with WordNet to things that it has never seen.
        </p>
        {[...new Set(families.map(({ group }) => group))].map((group) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {families
              .filter((one) => one.group === group)
              .map(({ id, title, about }) => (
                <label key={id} className="card option">
                  <input type="radio" name="family" checked={id === family} onChange={() => setFamily(id)} />
                  <strong>{title}</strong>
                  <span>{about}</span>
                </label>
              ))}
          </fieldset>
        ))}
      </div>
      <section className="card settings" aria-label="Settings">
        <h3>{families.find(({ id }) => id === family)?.title}</h3>
        <button type="submit" className="primary" aria-disabled={start.isPending}>
          Start training
        </button>
        <Problem error={start.error} again={() => start.variables && start.mutate(start.variables)} />
        <Choice label="Training" options={Object.entries(WAYS)} value={way} onChange={setWay} />
        {numbers.map((key) => (
          <label key={key}>
            {NUMBERS[key]}
            <input
              name={key}
              type="number"
              required={key !== "maxSteps"}
              min={key === "seed" ? 0 : 1}
              max={most[key] ?? undefined}
              defaultValue={key === "maxSteps" ? undefined : defaults[key]}
              placeholder="default"
            />
          </label>
        ))}
        {names.map((key) => (
          <label key={key}>
            {NAMES[key]}
            <select name={key}>
              <option value="">default</option>
              {choices[key].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        ))}
        <label>
          Learn exceptions
          <input name="exceptions" type="checkbox" defaultChecked />
        </label>
        <small>The run is saved in {folder}.</small>
      </section>
    </form>
  );
}
