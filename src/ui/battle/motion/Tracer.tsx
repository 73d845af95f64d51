import type { ReactElement } from 'react';
import { columnOf, rowOf, type Seat, type Square } from '../../../engine/internal.ts';
import type { MatchView } from '../../../match/view.ts';
import { FLIGHT_MS } from '../../../store/playback.ts';
import { cssVariables } from '../../board/geometry.ts';
import './tracer.css';

interface Point {
  readonly x: number;
  readonly y: number;
}

type Box = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

interface Shell {
  readonly view: MatchView;
  readonly seat: Seat;
  readonly square: Square;
  /** Its place in a salvo. */
  readonly index: number;
  /** The shooter's own sea, which a solo hunt does not show. */
  readonly home: Box | undefined;
  readonly target: Box;
}

interface Flight {
  readonly from: Point;
  readonly to: Point;
}

function centreOf(square: Square, size: number, { x, y, width, height }: Box): Point {
  return {
    x: x + ((columnOf(square, size) + 0.5) * width) / size,
    y: y + ((rowOf(square, size) + 0.5) * height) / size,
  };
}

/** The middle of the edge of `box` that faces `other`. */
function facingEdge(box: Box, other: Box): Point {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (other.x >= box.x + box.width) return { x: box.x + box.width, y };
  if (other.x + other.width <= box.x) return { x: box.x, y };
  return { x, y: other.y < box.y ? box.y : box.y + box.height };
}

/** Ships that the viewer can see take turns to fire. A hidden fleet always fires from its board's edge. */
export function flightOf({ view, seat, square, index, home, target }: Shell): Flight {
  const { rules, charts, shots } = view.game;
  const to = centreOf(square, rules.size, target);
  if (!home) return { from: { x: target.x, y: target.y + target.height }, to };
  const struck = new Set([...charts[seat].hits, ...charts[seat].sunk.flat()]);
  const guns = (view.fleets[seat] ?? []).flatMap((ship) => ship.findLast((part) => !struck.has(part)) ?? []);
  const fired = shots.filter((shot) => shot.seat === seat).length;
  const gun = guns[(fired + index) % guns.length];
  return { from: gun === undefined ? facingEdge(home, target) : centreOf(gun, rules.size, home), to };
}

/** A flash, and a shell on an arc. It is laid out left to right, then turned to join its two points. */
export function Tracer({ from, to }: Flight): ReactElement {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const style = cssVariables({
    '--from': `${from.x}px, ${from.y}px`,
    '--range': `${Math.hypot(across, down)}px`,
    '--bearing': `${Math.atan2(down, across)}rad`,
    // Mirrored when it flies leftwards, so that the arc still bulges up.
    '--side': across < 0 ? -1 : 1,
    '--flight': `${FLIGHT_MS}ms`,
  });
  return (
    <div className="tracer" style={style}>
      <div className="tracer-trail" />
      <div className="tracer-flash" />
      <div className="tracer-shell" />
    </div>
  );
}
