import type { ReactNode } from "react";
import { adjust, numberIn, useAddress } from "../address.js";
import { type OpenRun, type Overview, useAnswer } from "../server.js";
import { Picker } from "./inputs.js";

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
  const options = overview.families.flatMap(({ title, sets: { train, unseen } }): [string, string][] =>
    train === unseen
      ? [[train, title]]
      : [
          [unseen, `${title}, unseen`],
          [train, `${title}, training`],
        ],
  );
  const choose = (set: string) => adjust({ ...ELSEWHERE, set, game: undefined });
  return <Picker label="Games" options={options} value={set} onChange={choose} />;
}

export function GamePicker({ set, game }: { set: string; game: number }) {
  const names = useAnswer("games", { set }).data ?? [];
  const options = names.map((name, place) => [String(place + 1), `${place + 1}. ${name}`] as const);
  const choose = (game: string) => adjust({ ...ELSEWHERE, game });
  return <Picker label="Game" options={options} value={String(game)} onChange={choose} />;
}
