import type { ReactElement, ReactNode } from 'react';
import './marks.css';

/** `wreck` is a struck square of a sunk ship, `water` one known to be empty, `aim` one chosen to fire at. */
export type MarkKind = 'miss' | 'hit' | 'wreck' | 'water' | 'aim';

export function Mark({ kind }: { readonly kind: MarkKind }): ReactElement {
  return (
    <span className="mark" data-kind={kind}>
      {kind === 'hit' && <span className="flames" />}
    </span>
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
