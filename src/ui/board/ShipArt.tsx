import type { ReactElement } from 'react';
import { cssVariables } from './geometry.ts';
import './ship-art.css';

interface Props {
  readonly length: number;
  readonly upright?: boolean;
  /** `illegal` is a ship placed where it may not stay, and `outline` the empty place that it left. */
  readonly look?: 'afloat' | 'wreck' | 'illegal' | 'outline';
}

/** A ship seen from above, filling its box. */
export function ShipArt({ length, upright = false, look = 'afloat' }: Props): ReactElement {
  return (
    <span
      className={upright ? 'ship-art upright' : 'ship-art'}
      data-look={look}
      style={cssVariables({ '--length': length })}
    />
  );
}
