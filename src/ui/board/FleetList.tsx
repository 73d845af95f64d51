import { memo, type ReactElement } from 'react';
import { longestFirst, type Chart, type Fleet, type FleetRules, type Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { cssVariables } from './geometry.ts';
import { ShipArt } from './ShipArt.tsx';
import './fleet-list.css';

interface Props {
  readonly label: string;
  readonly rules: FleetRules;
  readonly chart: Chart;
  /** With the fleet, the pips show damage. Without it they show only what is sunk, which is public. */
  readonly fleet?: Fleet | null;
  readonly className?: string;
}

type Pip = 'whole' | 'hit' | 'sunk';

/** The pips of each ship, longest ship first. */
function pipsOf({ rules, chart: { hits, sunk }, fleet }: Omit<Props, 'label'>): Pip[][] {
  const pipAt = (square: Square): Pip =>
    hits.includes(square) ? 'hit' : sunk.some((wreck) => wreck.includes(square)) ? 'sunk' : 'whole';
  if (fleet) return fleet.toSorted((a, b) => b.length - a.length).map((ship) => ship.map(pipAt));
  return longestFirst(rules.lengths).map((length, index, lengths) => {
    const isSunk = index - lengths.indexOf(length) < sunk.filter((wreck) => wreck.length === length).length;
    return Array.from({ length }, () => (isSunk ? 'sunk' : 'whole'));
  });
}

/** In squares of a ship, as in the style sheet: the gap between ships, and the height of one with its pips. */
const GAP = 0.6;
const ROW_HEIGHT = 1.75;

/** The largest square at which the ships fit the list's box, over every way of breaking them into rows. */
function fittedSquare(lengths: readonly number[]): string {
  const narrowest = new Map<number, number>();
  const widths = lengths.map((length) => length + GAP);
  const whole = Math.ceil(widths.reduce((sum, width) => sum + width));
  for (let span = whole; span >= Math.max(...widths); span--) {
    let [rows, used] = [1, 0];
    for (const width of widths) {
      used += width;
      if (used > span) [rows, used] = [rows + 1, width];
    }
    narrowest.set(rows, span);
  }
  // One row reads best, so several are given less height and win only by a clear margin.
  const fits = [...narrowest].map(
    ([rows, span]) => `min(99.5cqw / ${span}, (100cqh - ${rows > 1 ? 10 : 0}px) / ${rows * ROW_HEIGHT})`,
  );
  return `max(${fits.join()})`;
}

/** A side's ships, with a pip for each square. */
export const FleetList = memo(function FleetList({ label, className = '', ...side }: Props): ReactElement {
  const text = useText(battleText);
  const { ship } = useText(commonText);
  const ships = pipsOf(side);

  function nameOf(pips: readonly Pip[]): string {
    const [name, hits] = [ship(pips.length), pips.filter((pip) => pip === 'hit').length];
    if (pips.includes('sunk')) return text.shipSunk(name);
    return hits > 0 ? text.shipDamaged(name, hits, pips.length) : text.shipAfloat(name);
  }

  return (
    <ul
      className={`fleet-list ${className}`}
      aria-label={label}
      style={cssVariables({ '--fitted': fittedSquare(ships.map((pips) => pips.length)) })}
    >
      {ships.map((pips, index) => (
        <li
          key={index}
          title={nameOf(pips)}
          data-sunk={pips.includes('sunk')}
          style={cssVariables({ '--length': pips.length })}
        >
          <ShipArt length={pips.length} look={pips.includes('sunk') ? 'wreck' : 'afloat'} />
          <span className="fleet-pips">
            {pips.map((pip, along) => (
              <i key={along} data-pip={pip} />
            ))}
          </span>
          <span className="visually-hidden">{nameOf(pips)}</span>
        </li>
      ))}
    </ul>
  );
});
