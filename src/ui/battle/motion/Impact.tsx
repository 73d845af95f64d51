/** What is seen on a board when shells land on it. The marks and wrecks are already there, under all this. */
import { useLayoutEffect, type ReactElement } from 'react';
import { isUpright, type Chart, type Ship, type Shot, type Square } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { boxOf, cssVariables } from '../../board/geometry.ts';
import { ShipArt } from '../../board/ShipArt.tsx';
import './impact.css';

/** The time that the explosions take to run from the last shot to the far end of a ship. */
const CHAIN_MS = 380;

const SHAKE_PX = { hit: 2, sunk: 4 };

interface BurstProps {
  readonly kind: 'plume' | 'blast';
  readonly square: Square;
  readonly size: number;
  readonly delayMs?: number;
}

function Burst({ kind, square, size, delayMs = 0 }: BurstProps): ReactElement {
  // Turned by its square, so that no two neighbours look alike.
  const look = cssVariables({ '--delay': `${delayMs}ms`, '--turn': `${(square * 137) % 360}deg` });
  return (
    <div className="impact-box" style={boxOf([square], size)}>
      <div className="burst" data-kind={kind} style={look} />
    </div>
  );
}

function Sinking({
  ship,
  from,
  size,
}: {
  readonly ship: Ship;
  readonly from: Square;
  readonly size: number;
}): ReactElement {
  const { ship: nameOf } = useText(commonText);
  const upright = isUpright(ship);
  const box = boxOf(ship, size);
  const distances = ship.map((_, index) => Math.abs(index - ship.indexOf(from)));
  const stepMs = CHAIN_MS / Math.max(2, ...distances);
  const middle = { '--x': `calc(${box.left} + ${box.width} / 2)`, '--y': box.top ?? 0 };
  return (
    <>
      <div
        className="impact-box sinking"
        data-upright={upright}
        style={{ ...box, ...cssVariables({ '--length': ship.length }) }}
      >
        {['stern', 'bow'].map((half) => (
          <div key={half} data-half={half}>
            <ShipArt length={ship.length} upright={upright} />
          </div>
        ))}
      </div>
      {ship.map((square, index) => (
        <Burst key={square} kind="blast" {...{ square, size }} delayMs={(distances[index] ?? 0) * stepMs} />
      ))}
      <div className="sunk-name" style={cssVariables(middle)}>
        {nameOf(ship.length)}
      </div>
    </>
  );
}

function shake(sea: Element, pixels: number): void {
  // It jumps by whole pixels. Between them, every layer of the board would be resampled for each frame.
  const by = (share: number): string => `${Math.round(share * pixels)}px`;
  const swings = [1, -0.9, 0.6, -0.4, 0.25, 0];
  // Two at once would have to be played by the main thread.
  for (const earlier of sea.getAnimations()) earlier.cancel();
  sea.animate(
    swings.map((swing) => ({
      transform: `translate(${by(swing)}, ${by(-0.6 * swing)})`,
      easing: 'step-end',
    })),
    { duration: 260 },
  );
}

interface Props {
  readonly sea: Element;
  readonly size: number;
  readonly chart: Chart;
  readonly shots: readonly Shot[];
  /** Fire on the player's own board is ringed, since on a phone that board is small. */
  readonly atYou: boolean;
}

export function Impact({ sea, size, chart, shots, atYou }: Props): ReactElement {
  const worst = (['sunk', 'hit'] as const).find((kind) => shots.some(({ outcome }) => outcome === kind));
  useLayoutEffect(() => {
    if (worst) shake(sea, SHAKE_PX[worst]);
    for (const { square } of shots)
      sea
        .querySelector(`[data-square="${square}"] > .mark`)
        ?.animate({ transform: ['scale(0.2)', 'none'] }, { duration: 400, easing: 'ease-out' });
  }, [sea, shots, worst]);

  return (
    <>
      {atYou && worst && <div className="struck-glow" />}
      {shots.map(({ square, outcome }) => {
        const ship = outcome === 'sunk' && chart.sunk.find((wreck) => wreck.includes(square));
        if (ship) return <Sinking key={square} {...{ ship, size }} from={square} />;
        return <Burst key={square} kind={outcome === 'miss' ? 'plume' : 'blast'} {...{ square, size }} />;
      })}
      {atYou &&
        shots.map(({ square, outcome }) => (
          <div
            key={square}
            className="impact-box incoming"
            data-outcome={outcome}
            style={boxOf([square], size)}
          />
        ))}
    </>
  );
}

/** The ships that survived a battle unseen rise from the water, one after another. */
export function Surfacing({ sea }: { readonly sea: Element }): null {
  useLayoutEffect(() => {
    const ships = sea.querySelectorAll('.ship.afloat');
    ships.forEach((ship, index) =>
      ship.animate(
        { opacity: 0, transform: 'scale(0.86)', offset: 0 },
        { duration: 500, delay: (400 * index) / ships.length, easing: 'ease-out', fill: 'backwards' },
      ),
    );
  }, [sea]);
  return null;
}
