import { type ComponentProps, useEffect, useEffectEvent, useId } from "react";

/** A button that is `off` does nothing, but keeps the focus. */
export function Button({ off, onClick, ...rest }: ComponentProps<"button"> & { off?: boolean }) {
  return <button type="button" aria-disabled={off} onClick={off ? undefined : onClick} {...rest} />;
}

interface InputProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

type OptionsProps = InputProps & { options: readonly (readonly [value: string, title: string])[] };

/** A few options, side by side. */
export function Choice({ label, options, value, onChange }: OptionsProps) {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {options.map(([key, title]) => (
        <label key={key} className="option">
          <input type="radio" name={name} checked={key === value} onChange={() => onChange(key)} />
          {title}
        </label>
      ))}
    </div>
  );
}

export function Picker({ label, options, value, onChange }: OptionsProps) {
  return (
    <label className="inline">
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([key, title]) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Filter({ label, value, onChange }: InputProps) {
  const names = { "aria-label": label, placeholder: label };
  return <input type="search" {...names} value={value} onChange={({ target }) => onChange(target.value)} />;
}

/** Hears the keys of the whole page while a view is shown. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(listener);
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
