import { useLayoutEffect, useRef, type ComponentProps, type ReactElement } from 'react';
import { columnOf, endsOf, isUpright, rowOf, type Ship } from '../../engine/internal.ts';
import { boxOf } from '../board/geometry.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import { prefersStillness } from '../kit/focus.ts';

interface Props extends ComponentProps<'button'> {
  readonly squares: Ship;
  readonly size: number;
  readonly lifted: boolean;
}

function centreOf(ship: Ship, size: number): [number, number] {
  const [first, last] = endsOf(ship);
  return [(columnOf(first, size) + columnOf(last, size)) / 2, (rowOf(first, size) + rowOf(last, size)) / 2];
}

/** The button is at its new place at once and only the picture glides there, so motion never blocks input. */
export function PlacedShip({ squares, size, lifted, ...button }: Props): ReactElement {
  const ref = useRef<HTMLButtonElement>(null);
  const drawnAt = useRef<Ship | null>(null);
  useLayoutEffect(() => {
    const [from, element] = [drawnAt.current, ref.current];
    drawnAt.current = lifted ? null : squares;
    if (!from || from === squares || !element || prefersStillness()) return;
    const side = Math.min(element.offsetWidth, element.offsetHeight);
    const [[fromX, fromY], [toX, toY]] = [centreOf(from, size), centreOf(squares, size)];
    const angle = 90 * (Number(isUpright(from)) - Number(isUpright(squares)));
    const transform = [
      `translate(${(fromX - toX) * side}px, ${(fromY - toY) * side}px) rotate(${angle}deg)`,
      'none',
    ];
    element.firstElementChild?.animate({ transform }, { duration: 170, easing: 'ease-out' });
  }, [squares, size, lifted]);
  return (
    <button type="button" {...button} ref={ref} style={boxOf(squares, size)}>
      <ShipArt length={squares.length} upright={isUpright(squares)} />
    </button>
  );
}
