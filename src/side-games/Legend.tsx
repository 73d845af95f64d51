import type { ReactElement } from 'react';

interface Props {
  /** Keys, with spaces between them, and what they do. */
  readonly keys: readonly (readonly [string, string])[];
  /** Shown in their place on a touch screen. */
  readonly gesture: string;
}

export function Legend({ keys, gesture }: Props): ReactElement {
  return (
    <div className="side-legend note">
      <dl>
        {keys.map(([names, action]) => (
          <div key={names}>
            <dt>
              {names.split(' ').map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p className="for-touch">{gesture}</p>
    </div>
  );
}
