import { useState, type PointerEvent, type ReactElement, type RefObject } from 'react';
import {
  fitsAmong,
  isUpright,
  marginOf,
  placedShips,
  type Draft,
  type FleetRules,
  type Ship,
  type Square,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { Board } from '../board/Board.tsx';
import { boxOf } from '../board/geometry.ts';
import type { SquareLook } from '../board/Row.tsx';
import { ShipArt } from '../board/ShipArt.tsx';
import { flightAt, type Flight } from './drag.ts';
import type { Hand } from './hand.ts';
import { PlacedShip } from './PlacedShip.tsx';
import type { ShipInput } from './ship-input.ts';
import { useDraftWords } from './words.ts';

/** The ship under the pointer, held by the middle of the square that was grabbed. */
function FlyingShip({ hold: { length, grip, upright }, x, y, squareSide }: Flight): ReactElement {
  const along = (grip + 0.5) * squareSide;
  const style = {
    width: length * squareSide,
    height: squareSide,
    translate: `${x - along}px ${y - squareSide / 2}px`,
    transformOrigin: `${along}px 50%`,
    rotate: upright ? '90deg' : '0deg',
  };
  return (
    <div className="flying" style={style}>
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
  readonly hand: Hand;
}

export function PlacingBoard({ draft, rules, input, keysId, seaRef, hand }: Props): ReactElement {
  const text = useText(placingText);
  const { yourWaters } = useText(commonText);
  const words = useDraftWords(rules);
  const { size } = rules;
  const { flight } = input;
  const picked = hand.held?.how === 'picked' && !draft[hand.held.index]?.squares ? hand.held : null;
  const [hovered, setHovered] = useState<{ x: number; y: number; sea: DOMRect } | null>(null);
  const hover = ({ pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    const sea = picked && pointerType !== 'touch' && seaRef.current?.getBoundingClientRect();
    setHovered(sea ? { x, y, sea } : null);
  };
  const berth: Ship | null =
    (flight ?? (picked && hovered && flightAt(picked, hovered.x, hovered.y, hovered.sea, size)))?.berth ??
    null;
  const resting = placedShips(draft.filter((_, index) => index !== flight?.index));
  const margins = new Set(rules.touching ? [] : resting.flatMap((ship) => marginOf(ship, size)));

  const lookOf = (square: Square): SquareLook => {
    const ship = resting.find((squares) => squares.includes(square));
    if (ship) return { label: words.ship(ship.length) };
    return margins.has(square) ? { label: text.margin, className: 'margin' } : { label: text.water };
  };

  const ships = draft.map(({ squares }, index) => {
    const lifted = flight?.index === index;
    return (
      squares && (
        <PlacedShip
          key={index}
          {...input.propsFor(index)}
          {...{ squares, size, lifted }}
          className={`ship handle${words.reason(draft, index) ? ' illegal' : ''}${lifted ? ' lifted' : ''}`}
          aria-label={words.name(draft, index)}
          aria-describedby={keysId}
        />
      )
    );
  });
  const preview = berth && (
    <div
      className={`ship preview${fitsAmong(berth, resting, rules) ? '' : ' illegal'}`}
      style={boxOf(berth, size)}
    >
      <ShipArt length={berth.length} upright={isUpright(berth)} />
    </div>
  );

  return (
    <div className="placing-board" onPointerMove={hover} onPointerLeave={() => setHovered(null)}>
      <Board
        {...{ size, lookOf, seaRef }}
        onChoose={hand.chooseSquare}
        label={yourWaters}
        className="in-play"
        above={
          <>
            {ships}
            {preview}
          </>
        }
      />
      {flight && <FlyingShip {...flight} />}
    </div>
  );
}
