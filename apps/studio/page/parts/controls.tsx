import { type ReactNode, useId } from "react";
import { adjust, numberIn, useAddress } from "../address.js";
import { type OpenRun, type Overview, useAnswer } from "../server.js";

interface CardProps {
  title: string;
  className?: string;
  /** Stands to the right of the title. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Card({ title, className = "", tools, children }: CardProps) {
  return (
    <section className={`card ${className}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

interface ChoiceProps {
  label: string;
  /** Each value's title. */
  options: Readonly<Record<string, string>>;
  value: string;
  onChange(value: string): void;
}

export function Choice({ label, options, value, onChange }: ChoiceProps) {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {Object.entries(options).map(([key, title]) => (
        <label key={key}>
          <input type="radio" name={name} checked={key === value} onChange={() => onChange(key)} />
          {title}
        </label>
      ))}
    </div>
  );
}

export function Filter({ label, value, onChange }: Omit<ChoiceProps, "options">) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function Confidence({ value }: { value: number | null }) {
  if (value === null) return null;
  return (
    <span className="confidence" title="Confidence">
      <i style={{ backgroundSize: `${value * 100}% 100%` }} />
      {value.toFixed(2)}
    </span>
  );
}

export function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }) {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The games that the address names, or else those of the command line, or of the run's family. */
export function useSeat(run: OpenRun | null, { families }: Overview, split: "train" | "unseen") {
  const address = useAddress();
  const family = families.find(({ id }) => id === "given" || id === run?.family) ?? families[0];
  const set = address.set ?? family?.sets[split] ?? "";
  return { set, game: numberIn(address.game) ?? 1 };
}

const ELSEWHERE = { episode: undefined, step: undefined, why: undefined };

export function SetPicker({ overview, set }: { overview: Overview; set: string }) {
  return (
    <label className="inline">
      Games
      <select
        value={set}
        onChange={({ target }) => adjust({ ...ELSEWHERE, set: target.value, game: undefined })}
      >
        {overview.families.flatMap(({ title, sets: { train, unseen } }) =>
          [...new Set([unseen, train])].map((id) => (
            <option key={id} value={id}>
              {train === unseen ? title : `${title}, ${id === unseen ? "unseen" : "training"}`}
            </option>
          )),
        )}
      </select>
    </label>
  );
}

export function GamePicker({ set, game }: { set: string; game: number }) {
  const names = useAnswer("games", { set }).data ?? [];
  return (
    <label className="inline">
      Game
      <select value={game} onChange={({ target }) => adjust({ ...ELSEWHERE, game: target.value })}>
        {Array.from(names.entries(), ([place, name]) => (
          <option key={place} value={place + 1}>
            {place + 1}. {name}
          </option>
        ))}
      </select>
    </label>
  );
}
