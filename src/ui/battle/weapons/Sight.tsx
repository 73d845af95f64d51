/** Aims a weapon at a board: the preview under the pointer or the cursor, touch's two taps, and the torpedo's arrows. */
import { useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from 'react';
import type { ReactElement, Ref, RefObject } from 'react';
import { aimsOf, reachOf, sameMove } from '../../../engine/internal.ts';
import type {
  Chart,
  FleetRules,
  Heading,
  Move,
  SpecialWeapon,
  Square,
  Weapon,
} from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { battleText } from '../../../i18n/en/battle.ts';
import { weaponsText } from '../../../i18n/en/weapons.ts';
import { boxOf, squareUnder } from '../../board/geometry.ts';
import { Reach } from '../../board/WeaponMarks.tsx';
import { useShortcut } from '../../kit/keys.ts';
import type { Say } from '../../kit/remark.ts';
import { describeMove } from '../words.ts';
import { nearestHeading, torpedoThrough, turned } from './lanes.ts';
import './sight.css';

export interface SightHandle {
  /** Takes a press on a square while a weapon other than the shell is in hand. */
  readonly press: (square: Square) => void;
}

interface Props {
  readonly ref?: Ref<SightHandle>;
  readonly rules: FleetRules;
  readonly chart: Chart;
  readonly weapon: Weapon;
  /** A move to outline whatever is aimed at: advice, or one that waits for its answer. */
  readonly shown?: Move | null;
  /** Returns whether the move was made. */
  readonly onMove: (move: Move) => boolean;
  readonly onCancel: () => void;
  readonly say: Say;
}

/** Where a weapon points. `heading` is an arrow's, and `by` says what put it there. */
interface Spot {
  readonly square: Square;
  readonly heading?: Heading;
  readonly by: 'pointer' | 'keys' | 'tap';
}

type Listeners = {
  readonly [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void;
};

/** Hears events anywhere on the sea that `layer` lies on, before the board does. */
function useSeaEvents(layer: RefObject<HTMLElement | null>, listeners: Listeners): void {
  const names = Object.keys(listeners).join();
  const hear = useEffectEvent((event: Event) =>
    (listeners as Readonly<Record<string, EventListener>>)[event.type]?.(event),
  );
  useEffect(() => {
    const stop = new AbortController();
    for (const name of names.split(','))
      layer.current?.parentElement?.addEventListener(name, hear, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, [layer, names]);
}

function spotAt(target: EventTarget | null, by: Spot['by']): Spot | null {
  const square = squareUnder(target);
  return square === null ? null : { square, by };
}

function isPressKey({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

interface AimProps extends Props {
  readonly weapon: SpecialWeapon;
  /** Whether the cursor has moved since the mouse last did. */
  readonly usesKeys: () => boolean;
}

function Aim({ ref, rules, chart, weapon, shown, onMove, onCancel, say, usesKeys }: AimProps): ReactElement {
  const battle = useText(battleText);
  const text = useText(weaponsText);
  const { size } = rules;
  const layer = useRef<HTMLDivElement>(null);
  const isTouch = useRef(false);
  const cursor = (): Spot | null => spotAt(document.querySelector('[data-square]:focus-visible'), 'keys');
  const [spot, setSpot] = useState(() => {
    const hovered = spotAt(document.querySelector('.aiming [data-square]:hover'), 'pointer');
    return usesKeys() ? (cursor() ?? hovered) : (hovered ?? cursor());
  });
  const [turnedTo, setTurnedTo] = useState<Heading | null>(null);

  const moveAt = ({ square, heading }: Spot): Move =>
    weapon === 'torpedo'
      ? torpedoThrough(square, heading ?? turnedTo ?? nearestHeading(square, size), size)
      : { weapon, at: square };
  const aimed = spot && moveAt(spot);

  function press(pressed: Spot): void {
    const move = moveAt(pressed);
    if (!isTouch.current || (spot?.by === 'tap' && sameMove(move, aimed))) return void onMove(move);
    setSpot(pressed);
    say(text.tapAgain(describeMove(move, size, battle)));
  }
  useImperativeHandle(ref, () => ({
    // A second tap may land on a corner's square where the first was on one of its two arrows.
    press: (square) => press(spot?.by === 'tap' && spot.square === square ? spot : { square, by: 'tap' }),
  }));

  useSeaEvents(layer, {
    pointerdown: ({ pointerType }) => void (isTouch.current = pointerType !== 'mouse'),
    pointerover({ pointerType, target }) {
      const pointed = pointerType === 'mouse' && spotAt(target, 'pointer');
      if (pointed) setSpot(pointed);
    },
    pointerleave({ pointerType, target, currentTarget }) {
      if (pointerType === 'mouse' && target === currentTarget) setSpot(cursor());
    },
    focusin: () => setSpot((last) => cursor() ?? last),
    keydown(event) {
      isTouch.current = false;
      const keyed = isPressKey(event) && spot?.by === 'pointer' ? cursor() : null;
      if (keyed && !sameMove(moveAt(keyed), aimed)) {
        // The preview is under the mouse. Bring it to the cursor before the charge is spent there.
        event.stopPropagation();
        event.preventDefault();
        setSpot(keyed);
      }
      if (event.key !== 'Escape') return;
      event.preventDefault();
      onCancel();
    },
  });

  const turn = (): void => {
    if (!spot || aimed?.weapon !== 'torpedo') return;
    setTurnedTo(turned(aimed.heading));
    setSpot({ square: spot.square, by: 'keys' });
  };
  useShortcut('r', weapon === 'torpedo' ? turn : null);

  const arrows = weapon === 'torpedo' ? aimsOf(weapon, size) : [];
  return (
    <div ref={layer} className="sight">
      {aimed && <Reach {...{ rules, chart }} move={aimed} />}
      {arrows.map((move) => {
        if (move.weapon !== 'torpedo') return null;
        const arrow = { square: move.at, heading: move.heading };
        return (
          <div key={`${move.heading}${move.at}`} style={boxOf([move.at], size)} data-heading={move.heading}>
            <button
              type="button"
              className="edge-arrow"
              // The keyboard aims from the squares, which are one Tab stop and not forty.
              tabIndex={-1}
              aria-label={describeMove(move, size, battle)}
              aria-disabled={reachOf(rules, chart, move).length === 0}
              data-lit={sameMove(move, aimed) || sameMove(move, shown)}
              onMouseDown={(event) => event.preventDefault()}
              onPointerEnter={({ pointerType }) =>
                pointerType === 'mouse' && setSpot({ ...arrow, by: 'pointer' })
              }
              onClick={() => press({ ...arrow, by: 'tap' })}
            />
          </div>
        );
      })}
      <span className="visually-hidden" aria-live="polite">
        {spot?.by === 'keys' && aimed?.weapon === 'torpedo' && describeMove(aimed, size, battle)}
      </span>
    </div>
  );
}

/** Enter pressed twice within this long is one press. */
const HASTE_MS = 400;

/** Goes in a board's `above`. */
export function Sight({ weapon, onMove, ...props }: Props): ReactElement {
  const { rules, chart, shown } = props;
  const layer = useRef<HTMLDivElement>(null);
  const usedAt = useRef(-Infinity);
  const usesKeys = useRef(false);
  // The shell is back in hand at once, and the second half of a double press would fire it.
  const ignoreRepeat = (event: Event, isRepeat: boolean): void => {
    if (isRepeat && event.timeStamp - usedAt.current < HASTE_MS) event.stopPropagation();
    else usedAt.current = -Infinity;
  };
  useSeaEvents(layer, {
    click: (event) => ignoreRepeat(event, event.detail > 1),
    keydown: (event) => ignoreRepeat(event, isPressKey(event)),
    pointerover: () => void (usesKeys.current = false),
    focusin: ({ target }) =>
      void (usesKeys.current = target instanceof Element && target.matches(':focus-visible')),
  });
  const makeMove = (move: Move): boolean => {
    const isMade = onMove(move);
    if (isMade) usedAt.current = performance.now();
    return isMade;
  };
  return (
    <>
      <div ref={layer} className="sight">
        {shown && <Reach {...{ rules, chart }} move={shown} outlined />}
      </div>
      {weapon !== 'shell' && (
        <Aim key={weapon} {...props} weapon={weapon} onMove={makeMove} usesKeys={() => usesKeys.current} />
      )}
    </>
  );
}
