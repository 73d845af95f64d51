import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { useKeys } from '../ui/kit/keys.ts';
import './overlay.css';

/** Centres one card over a game. */
export function Overlay({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="overlay">{children}</div>;
}

export interface Option {
  readonly label: string;
  /** Null where it cannot be chosen just now. */
  readonly choose: (() => void) | null;
  readonly picture?: ReactNode;
  /** Has the focus at first, in place of the first option. */
  readonly preferred?: boolean;
}

interface Props {
  readonly heading: string;
  readonly detail?: string;
  readonly options: readonly Option[];
  /** Left and right move the focus only where there are several. */
  readonly columns?: number;
  /** Set where the menu interrupts play, so that a player's last few arrows do not change the choice. */
  readonly delayed?: boolean;
  /** Hides the game behind a grid of pictures. */
  readonly gallery?: boolean;
}

const IGNORE_ARROWS_MS = 700;

/** A menu that lies over a game, worked by arrows and Enter or by pointer. */
export function OverlayMenu({
  heading,
  detail,
  options,
  columns = 1,
  delayed = false,
  gallery = false,
}: Props): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const shownAt = useRef(0);
  const id = useId();
  const first = Math.max(
    0,
    options.findIndex(({ preferred }) => preferred),
  );
  const firstLabel = options[first]?.label;
  useEffect(() => {
    shownAt.current = performance.now();
    list.current?.querySelectorAll('button')[first]?.focus();
  }, [first, firstLabel]);
  useKeys((key, { timeStamp }) => {
    const across = columns > 1 ? 1 : 0;
    const jump = { ArrowUp: -columns, ArrowDown: columns, ArrowLeft: -across, ArrowRight: across }[key];
    if (jump === undefined) return false;
    if (delayed && timeStamp - shownAt.current < IGNORE_ARROWS_MS) return true;
    const buttons = [...(list.current?.querySelectorAll('button') ?? [])];
    const at = buttons.findIndex((button) => button === document.activeElement);
    const last = buttons.length - 1;
    const to = at < 0 ? first : at === last && jump > 0 ? 0 : Math.min(last, at + jump);
    buttons[to < 0 ? last : to]?.focus();
    return true;
  });
  return (
    <div
      className={`overlay${delayed ? ' delayed' : ''}${gallery ? ' gallery' : ''}`}
      role="group"
      aria-labelledby={id}
    >
      <div className="card">
        <div id={id}>
          <h2>{heading}</h2>
          {detail && <p className="note">{detail}</p>}
        </div>
        <div
          ref={list}
          className="overlay-options"
          style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
        >
          {options.map(({ label, choose, picture }, index) => (
            <button
              key={label}
              type="button"
              className={index === first && !picture ? 'primary' : undefined}
              aria-disabled={!choose || undefined}
              onClick={() => choose?.()}
            >
              {picture}
              {label}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
