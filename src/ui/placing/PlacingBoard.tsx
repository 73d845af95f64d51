import {
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type PointerEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import {
  columnOf,
  endsOf,
  fitsAmong,
  isUpright,
  marginOf,
  placedShips,
  rowOf,
  type Draft,
  type FleetRules,
  type Ship,
  type Square,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { Board, type SquareLook } from '../board/Board.tsx';
import { boxOf } from '../board/geometry.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import { prefersReducedMotion } from '../kit/focus.ts';
import { dragStateAt, type DragState } from './drag.ts';
import type { ShipInput } from './ship-input.ts';
import type { ShipMoves } from './ship-moves.ts';
import { useDraftWords } from './words.ts';
import './ships.css';

interface PlacedShipProps extends ComponentProps<'button'> {
  readonly squares: Ship;
  readonly size: number;
  readonly isDragged: boolean;
  readonly isIllegal: boolean;
}

function centreOf(ship: Ship, size: number): [number, number] {
  const [first, last] = endsOf(ship);
  return [(columnOf(first, size) + columnOf(last, size)) / 2, (rowOf(first, size) + rowOf(last, size)) / 2];
}

/** The button is at its new place at once and only the picture glides there, so motion never blocks input. */
function PlacedShip({ squares, size, isDragged, isIllegal, ...button }: PlacedShipProps): ReactElement {
  const ref = useRef<HTMLButtonElement>(null);
  const drawnAt = useRef<Ship | null>(null);
  useLayoutEffect(() => {
    const [from, element] = [drawnAt.current, ref.current];
    drawnAt.current = isDragged ? null : squares;
    if (!from || from === squares || !element || prefersReducedMotion()) return;
    const side = Math.min(element.offsetWidth, element.offsetHeight);
    const [[fromX, fromY], [toX, toY]] = [centreOf(from, size), centreOf(squares, size)];
    const angle = 90 * (Number(isUpright(from)) - Number(isUpright(squares)));
    const transform = [
      `translate(${(fromX - toX) * side}px, ${(fromY - toY) * side}px) rotate(${angle}deg)`,
      'none',
    ];
    element.firstElementChild?.animate({ transform }, { duration: 170, easing: 'ease-out' });
  }, [squares, size, isDragged]);
  return (
    <button
      type="button"
      {...button}
      ref={ref}
      className={`ship-button placed-ship${isIllegal ? ' illegal' : ''}${isDragged ? ' dragged' : ''}`}
      style={boxOf(squares, size)}
    >
      <ShipArt length={squares.length} upright={isUpright(squares)} look={isIllegal ? 'illegal' : 'afloat'} />
    </button>
  );
}

/** The ship under the pointer, held by the middle of the square that was grabbed. */
function DraggedShip({ hold: { length, grip, upright }, x, y, squareSide }: DragState): ReactElement {
  const along = (grip + 0.5) * squareSide;
  const style = {
    width: length * squareSide,
    height: squareSide,
    translate: `${x - along}px ${y - squareSide / 2}px`,
    transformOrigin: `${along}px 50%`,
    rotate: upright ? '90deg' : '0deg',
  };
  return (
    <div className="dragged-ship" style={style}>
      <ShipArt length={length} />
    </div>
  );
}

interface Props {
  readonly draft: Draft;
  readonly rules: FleetRules;
  readonly input: ShipInput;
  readonly keysId: string;
  readonly seaRef: RefObject<HTMLDivElement | null>;
  readonly moves: ShipMoves;
  readonly className: string;
}

export function PlacingBoard({ draft, rules, input, keysId, seaRef, moves, className }: Props): ReactElement {
  const text = useText(placingText);
  const { yourWaters } = useText(commonText);
  const words = useDraftWords(rules);
  const { size, islands } = rules;
  const { dragged } = input;
  const picked = moves.active?.mode === 'picked' && !draft[moves.active.index]?.squares ? moves.active : null;
  const [hovered, setHovered] = useState<{ x: number; y: number; sea: DOMRect } | null>(null);
  const hover = ({ pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    const sea = picked && pointerType !== 'touch' && seaRef.current?.getBoundingClientRect();
    setHovered(sea ? { x, y, sea } : null);
  };
  const target: Ship | null =
    (dragged ?? (picked && hovered && dragStateAt(picked, hovered.x, hovered.y, hovered.sea, size)))
      ?.target ?? null;
  const resting = placedShips(draft.filter((_, index) => index !== dragged?.index));
  const margins = new Set(rules.touching ? [] : resting.flatMap((ship) => marginOf(ship, size)));

  const lookOf = (square: Square): SquareLook => {
    const ship = resting.find((squares) => squares.includes(square));
    if (ship) return { label: words.ship(ship.length) };
    if (islands?.includes(square)) return { label: text.island };
    return margins.has(square) ? { label: text.margin, className: 'ship-margin' } : { label: text.water };
  };

  const ships = draft.map(({ squares }, index) => {
    const isDragged = dragged?.index === index;
    return (
      squares && (
        <PlacedShip
          key={index}
          {...input.propsFor(index)}
          {...{ squares, size, isDragged }}
          isIllegal={words.reason(draft, index) !== null}
          aria-label={words.name(draft, index)}
          aria-describedby={keysId}
        />
      )
    );
  });
  const fits = target && fitsAmong(target, resting, rules);
  const preview = target && (
    <div className={fits ? 'drop-preview' : 'drop-preview illegal'} style={boxOf(target, size)}>
      <ShipArt length={target.length} upright={isUpright(target)} look={fits ? 'afloat' : 'illegal'} />
    </div>
  );

  return (
    <div className={className} onPointerMove={hover} onPointerLeave={() => setHovered(null)}>
      <Board
        {...{ size, islands, lookOf, seaRef }}
        onChoose={moves.chooseSquare}
        label={yourWaters}
        highlighted
        above={
          <>
            {ships}
            {preview}
          </>
        }
      />
      {dragged && <DraggedShip {...dragged} />}
    </div>
  );
}
