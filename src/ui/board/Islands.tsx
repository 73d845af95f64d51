import { useMemo, type ReactElement } from 'react';
import type { Square } from '../../engine/internal.ts';
import { coastsOf } from './coasts.ts';
import './islands.css';

interface Props {
  readonly size: number;
  readonly islands: readonly Square[];
}

/** The land on a sea of `size` squares a side. It fills its positioned parent. */
export function Islands({ size, islands }: Props): ReactElement {
  return useMemo(() => {
    const { layers, shore } = coastsOf(islands, size);
    return (
      <svg className="islands" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        {layers.map(({ colour, path }, index) => (
          <path key={index} fill={colour} d={path} />
        ))}
        <path className="island-haze" d={shore} />
      </svg>
    );
  }, [size, islands]);
}
