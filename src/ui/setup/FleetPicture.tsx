import type { ReactElement } from 'react';
import { cssVariables } from '../board/geometry.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import './setup.css';

/** A fleet's ships in line, to one scale, which is as large as the width allows. */
export function FleetPicture({ lengths }: { readonly lengths: readonly number[] }): ReactElement {
  return (
    <span className="fleet-picture">
      {lengths.map((length, index) => (
        <span key={index} style={cssVariables({ '--length': length })}>
          <ShipArt length={length} />
        </span>
      ))}
    </span>
  );
}
