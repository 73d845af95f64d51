import type { ReactElement, ReactNode } from 'react';
import './menu.css';

interface Input {
  readonly name: ReactNode;
  readonly does: string;
}

/** A section of Help: things to press or use, and what each does. */
export function Inputs({
  heading,
  inputs,
}: {
  readonly heading: string;
  readonly inputs: Input[];
}): ReactElement {
  return (
    <>
      <h3>{heading}</h3>
      <dl className="help-inputs">
        {inputs.map(({ name, does }) => (
          <div key={does}>
            <dt>{name}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
