import { type FormEvent, useState } from "react";
import { visit } from "../address.js";
import { Problem } from "../parts/states.js";
import { type Input, type Overview, useAction } from "../server.js";

const NUMBERS = { episodes: "Episodes", maxSteps: "Steps an episode", seed: "Seed" } as const;
const NAMES = { generalize: "Lifting", ilp: "ILP back end", explorer: "Explorer" } as const;
const keysOf = <Key extends string>(titles: Record<Key, string>) => Object.keys(titles) as Key[];

export function NewRun({ overview: { families, defaults, choices, folder } }: { overview: Overview }) {
  const [family, setFamily] = useState(families[0]?.id ?? "");
  const start = useAction("start", (run) => visit({ view: "learn", run, set: undefined }));

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const settings: Input<"start">["settings"] = Object.fromEntries([
      ...keysOf(NUMBERS).map((key) => [key, Number(form.get(key))]),
      ...keysOf(NAMES).map((key) => [key, form.get(key)]),
      ["exceptions", form.has("exceptions")],
    ]);
    start.mutate({ family, settings });
  }

  return (
    <form className="new-run" onSubmit={submit}>
      <div className="offer">
        <h2>Watch an agent learn rules that you can read</h2>
        <p className="lead">
          It starts knowing nothing of the game. From its rewards it learns logic rules, gives them exceptions
          when they fail, and lifts them with WordNet to things that it has never seen.
        </p>
        {[...new Set(families.map(({ group }) => group))].map((group) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {families
              .filter((one) => one.group === group)
              .map(({ id, title, about }) => (
                <label key={id} className="card">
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
        <button type="submit" className="primary" disabled={start.isPending}>
          Start training
        </button>
        <Problem error={start.error} again={() => start.variables && start.mutate(start.variables)} />
        {keysOf(NUMBERS).map((key) => (
          <label key={key}>
            {NUMBERS[key]}
            <input
              name={key}
              type="number"
              required
              min={key === "seed" ? 0 : 1}
              defaultValue={defaults[key]}
            />
          </label>
        ))}
        {keysOf(NAMES).map((key) => (
          <label key={key}>
            {NAMES[key]}
            <select name={key} defaultValue={defaults[key]}>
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
