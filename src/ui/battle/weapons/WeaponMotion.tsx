/** What is seen on a board while a weapon is at work. Its marks land when this has played. */
import type { ReactElement } from 'react';
import { columnOf, rowOf, type Heading, type Square } from '../../../engine/internal.ts';
import type { Sortie } from '../../../store/playback.ts';
import { boxOf, cssVariables } from '../../board/geometry.ts';
import { Mark } from '../../board/Mark.tsx';
import { BEARINGS } from '../../board/WeaponMarks.tsx';
import './weapon-motion.css';

interface Props {
  readonly sortie: Sortie;
  readonly size: number;
}

function Sweep({ at, size }: { readonly at: Square; readonly size: number }): ReactElement {
  return (
    <div className="on-square" style={boxOf([at], size)}>
      <div className="sonar-scope">
        <div className="sonar-beam" />
        <div className="sonar-wave" />
        <div className="sonar-wave" />
      </div>
    </div>
  );
}

function Run({ sortie, heading, size }: Props & { readonly heading: Heading }): ReactElement {
  const { move, course, shots } = sortie;
  const lane = cssVariables({ '--length': course.length, '--bearing': `${BEARINGS[heading]}deg` });
  return (
    <>
      {shots
        .filter(({ outcome }) => outcome === 'miss')
        .map(({ square }) => (
          <div
            key={square}
            className="on-square passed"
            style={{
              ...boxOf([square], size),
              ...cssVariables({ '--share': Math.min(1, (course.indexOf(square) + 1.2) / course.length) }),
            }}
          >
            <Mark kind="miss" />
          </div>
        ))}
      <div className="on-square torpedo-lane" style={{ ...boxOf([move.at], size), ...lane }}>
        <div className="torpedo-run">
          <div className="torpedo-body" />
        </div>
      </div>
    </>
  );
}

/** The formation starts and ends this many squares beyond the board. */
const APPROACH = 2.5;
const CROSSING_MS = 1150;

/** They come from the nearer side, so that they have passed the target before the bombs land. */
function Raid({ sortie: { move, shots }, size }: Props): ReactElement {
  const column = columnOf(move.at, size);
  const isEastward = 2 * column < size;
  const passMs = (square: Square): number => {
    const along = isEastward ? columnOf(square, size) : size - 1 - columnOf(square, size);
    return (CROSSING_MS * (APPROACH + along + 0.5)) / (size + 2 * APPROACH);
  };
  const formation = cssVariables({
    '--row': rowOf(move.at, size),
    '--side': isEastward ? 1 : -1,
    '--approach': APPROACH,
    '--crossing': `${CROSSING_MS}ms`,
  });
  return (
    <>
      {shots.map(({ square }) => (
        <div
          key={square}
          className="on-square bomb"
          style={{ ...boxOf([square], size), ...cssVariables({ '--drop': `${0.8 * passMs(square)}ms` }) }}
        />
      ))}
      <div className="raid" style={formation}>
        <div className="formation">
          <div />
          <div />
          <div />
        </div>
      </div>
    </>
  );
}

export function WeaponMotion({ sortie, size }: Props): ReactElement {
  const { move, flightMs } = sortie;
  return (
    <div className="sortie" style={cssVariables({ '--flight': `${flightMs}ms` })}>
      {move.weapon === 'sonar' && <Sweep at={move.at} size={size} />}
      {move.weapon === 'torpedo' && <Run {...{ sortie, size }} heading={move.heading} />}
      {move.weapon === 'strike' && <Raid {...{ sortie, size }} />}
    </div>
  );
}
