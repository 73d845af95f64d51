import type { ReactElement, ReactNode } from 'react';
import { isUpright, sameShip, type Chart, type Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { onDemand } from '../kit/on-demand.tsx';
import { Board, type SquareLook } from './Board.tsx';
import { chartLooks, type Waters } from './chart-looks.tsx';
import { boxOf } from './geometry.ts';
import { ShipArt } from './ShipArt.tsx';
import './marks.css';

const Readings = onDemand(async () => (await import('./WeaponMarks.tsx')).Readings);

interface Props extends Waters {
  readonly label: string;
  readonly onChoose?: (square: Square) => void;
  readonly disabled?: boolean;
  readonly highlighted?: boolean;
  readonly dimmed?: boolean;
  /** What the squares' names tell, where the picture is a moment behind it. */
  readonly spokenChart?: Chart;
  readonly aiming?: boolean;
  readonly className?: string;
  readonly above?: ReactNode;
}

/** A board that shows islands, shots, sonar readings, wrecks, odds and, where it is given one, a fleet. */
export function ChartBoard({
  label,
  onChoose,
  disabled,
  highlighted,
  dimmed,
  spokenChart,
  aiming,
  className,
  above,
  ...waters
}: Props): ReactElement {
  const { squares } = useText(battleText);
  const { ship: shipName } = useText(commonText);
  const { rules, chart, fleet } = waters;
  const afloat = (fleet ?? []).filter((ship) => !chart.sunk.some((wreck) => sameShip(wreck, ship)));
  const ships = [...afloat, ...chart.sunk].map((ship, index) => {
    const isAfloat = index < afloat.length;
    return (
      <div key={ship.join()} className={isAfloat ? 'ship afloat' : 'ship'} style={boxOf(ship, rules.size)}>
        <ShipArt length={ship.length} upright={isUpright(ship)} look={isAfloat ? 'afloat' : 'wreck'} />
      </div>
    );
  });
  const words = { squares, ship: shipName };
  const drawn = chartLooks(waters, words);
  const spoken = spokenChart && spokenChart !== chart && chartLooks({ ...waters, chart: spokenChart }, words);
  const lookOf = spoken
    ? (square: Square): SquareLook => ({ ...drawn(square), label: spoken(square).label })
    : drawn;
  return (
    <Board
      {...{ label, lookOf, onChoose, disabled, highlighted, aiming, above, className }}
      dimmed={dimmed || Boolean(waters.odds)}
      size={rules.size}
      islands={rules.islands}
      beneath={
        <>
          {chart.pings && <Readings {...{ rules, chart }} />}
          <div className="ships">{ships}</div>
        </>
      }
    />
  );
}
