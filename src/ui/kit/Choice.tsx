import { useId, type ReactElement, type ReactNode } from 'react';
import './controls.css';

interface Props<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
  readonly note?: ReactNode;
}

/** A row of radio buttons drawn as one control. */
export function Choice<Value extends string | number>({
  label,
  options,
  value,
  nameOf,
  onChange,
  note,
}: Props<Value>): ReactElement {
  const id = useId();
  return (
    <fieldset className="field" aria-describedby={note ? id : undefined}>
      <legend className="label">{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
      {note && (
        <p id={id} className="note">
          {note}
        </p>
      )}
    </fieldset>
  );
}
