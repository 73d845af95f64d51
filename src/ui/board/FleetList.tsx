import { memo, type ReactElement } from 'react';
import { fleetSquares, longestFirst, type Fleet, type FleetRules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { cssVariables } from './geometry.ts';
import { ShipArt } from './ShipArt.tsx';
import './fleet-list.css';

interface Props {
  readonly label: string;
  readonly rules: FleetRules;
  readonly sunk: Fleet;
  readonly className?: string;
}

/** A side's ships in a row, the sunk ones struck through. It is made from public facts alone. */
export const FleetList = memo(function FleetList({
  label,
  rules,
  sunk,
  className = '',
}: Props): ReactElement {
  const text = useText(battleText);
  const { ship } = useText(commonText);
  const lengths = longestFirst(rules.lengths);
  return (
    <ul
      className={`fleet-list ${className}`}
      aria-label={label}
      style={cssVariables({ '--span': fleetSquares(rules) + lengths.length / 2 })}
    >
      {lengths.map((length, index) => {
        const isSunk =
          index - lengths.indexOf(length) < sunk.filter((wreck) => wreck.length === length).length;
        const name = (isSunk ? text.shipSunk : text.shipAfloat)(ship(length));
        return (
          <li
            key={index}
            className={isSunk ? 'sunk' : undefined}
            title={name}
            style={cssVariables({ '--length': length })}
          >
            <ShipArt length={length} look={isSunk ? 'wreck' : 'afloat'} />
            <span className="visually-hidden">{name}</span>
          </li>
        );
      })}
    </ul>
  );
});
