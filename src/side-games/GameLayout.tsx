import type { ComponentProps, ReactElement, ReactNode } from 'react';
import './game-layout.css';

interface Props extends ComponentProps<'div'> {
  readonly header: ReactNode;
  readonly footer: ReactNode;
  /** Lies over the header and the footer as well as the board. */
  readonly cover?: ReactNode;
}

/** The page of a side game, which never scrolls. The children are its board and what lies over it. */
export function GameLayout({
  header,
  footer,
  cover,
  className = '',
  children,
  ...root
}: Props): ReactElement {
  return (
    <div className={`side-game ${className}`} {...root}>
      <div className="game-area">
        <div className="game-layout">
          <div className="game-head">{header}</div>
          <div className="game-stage">{children}</div>
          <div className="game-foot">{footer}</div>
        </div>
        {cover}
      </div>
    </div>
  );
}

/** A row of figures, each a `div` with a `dt` and a `dd`. */
export function GameFacts({ className = '', children }: ComponentProps<'dl'>): ReactElement {
  return <dl className={`game-facts ${className}`}>{children}</dl>;
}

export function GameStatus({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <p className="game-status" role="status">
      {children}
    </p>
  );
}

interface KeyLegendProps {
  /** Keys, with spaces between them, and what they do. */
  readonly keys: readonly (readonly [string, string])[];
  /** Shown in their place on a touch screen. */
  readonly gesture: string;
  readonly className?: string;
}

export function KeyLegend({ keys, gesture, className = '' }: KeyLegendProps): ReactElement {
  return (
    <div className={`game-legend note ${className}`}>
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
