import type { ReactElement, ReactNode } from 'react';
import './marks.css';

/** `wreck` is a struck square of a sunk ship, `water` one known to be empty, `aim` one chosen to fire at. */
export type MarkKind = 'miss' | 'hit' | 'wreck' | 'water' | 'aim';

const BURST = 'M50 17l7 19 17-11-8 19 19 6-19 7 9 18-18-10-7 19-7-19-18 10 9-18-19-7 19-6-8-19 17 11z';

const SHAPES: Readonly<Record<MarkKind, ReactElement>> = {
  miss: (
    <>
      <circle className="ring" cx={50} cy={50} r={26} />
      <circle cx={50} cy={50} r={9} />
    </>
  ),
  hit: (
    <>
      <circle cx={50} cy={50} r={42} />
      <path d={BURST} />
    </>
  ),
  wreck: <path d="M39 39l22 22M61 39L39 61" />,
  water: <path d="M28 52q7-9 15-2t15 0 15-2" />,
  aim: <path d="M50 22a28 28 0 100 56 28 28 0 000-56M50 8v26M50 66v26M8 50h26M66 50h26" />,
};

export function Mark({ kind }: { readonly kind: MarkKind }): ReactElement {
  return (
    <svg className={`mark ${kind}`} viewBox="0 0 100 100" aria-hidden="true">
      {SHAPES[kind]}
    </svg>
  );
}

/** One square of sea, for a legend. `latest` adds the brackets that mark the latest shot. */
export function Swatch({
  latest,
  children,
}: {
  readonly latest?: boolean;
  readonly children?: ReactNode;
}): ReactElement {
  return <span className={latest ? 'swatch latest' : 'swatch'}>{children}</span>;
}
