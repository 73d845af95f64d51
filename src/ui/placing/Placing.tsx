import { useId, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  clashBetween,
  parseShip,
  type Draft,
  type FleetRules,
  type Seat,
  type Ship,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { typingText } from '../../i18n/en/typing.ts';
import { createDraftStore, type Placed } from '../../store/saved/drafts.ts';
import { playSound } from '../../store/saved/settings.ts';
import { CommandBox } from '../kit/CommandBox.tsx';
import { focusIfLost } from '../kit/focus.ts';
import { explainNotation } from '../kit/notation-refusal.ts';
import { useRemark } from '../kit/remark.ts';
import { Dock } from './Dock.tsx';
import { useHand } from './hand.ts';
import { PlacingBoard } from './PlacingBoard.tsx';
import { useShipInput } from './ship-input.ts';
import { useDraftWords } from './words.ts';
import './placing.css';

interface Props {
  /** With `seat`, where the draft is saved. */
  readonly slot: string;
  readonly seat: Seat;
  readonly rules: FleetRules;
  readonly heading?: string;
  /** What must be read before starting. On a phone the cards are out of sight. */
  readonly stakes?: string;
  readonly startLabel?: string;
  readonly onStart: (placed: Placed) => void;
  /** Cards between the dock and the start button. */
  readonly children?: ReactNode;
}

/** Of the ships of this length: one in the dock, else one in the way, else the one moved longest ago. */
function shipToMove(draft: Draft, squares: Ship, rules: FleetRules): number {
  const rank = ({ length, squares: at, moved }: Draft[number]): number =>
    length !== squares.length ? Infinity : !at ? -2 : clashBetween(at, squares, rules) ? -1 : moved;
  const ranks = draft.map(rank);
  return ranks.indexOf(Math.min(...ranks));
}

export function Placing({
  slot,
  seat,
  rules,
  heading,
  stakes,
  startLabel,
  onStart,
  children,
}: Props): ReactElement {
  const text = useText(placingText);
  const typing = useText(typingText);
  const words = useDraftWords(rules);
  // Keyed by content, since equal rules arrive as new objects and must not disturb the ship in hand.
  const rulesKey = JSON.stringify([rules.size, rules.lengths, rules.touching]);
  // oxlint-disable-next-line react/exhaustive-deps
  const store = useMemo(() => createDraftStore(slot, seat, rules), [slot, seat, rulesKey]);
  const { draft, shuffle, clear, complete } = useStore(store);
  const [offered] = useState(draft);
  const [remark, say] = useRemark();
  const sea = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLElement>(null);
  const keysId = useId();
  const hand = useHand(store, rules, say);
  const input = useShipInput(draft, hand, { sea, dock, size: rules.size }, () => say(text.pickFirst));
  const fault = draft.map((_, index) => words.reason(draft, index)).find(Boolean);
  const inDock = draft.filter((ship) => !ship.squares).length;

  const redraft = (change: () => void, sentence: string): void => {
    input.reset();
    change();
    say(sentence);
    playSound('place');
  };
  const placeTyped = (typed: string): boolean => {
    const ship = parseShip(typed, rules);
    if (ship.ok) hand.put(shipToMove(draft, ship.value, rules), ship.value);
    else say(explainNotation(ship.error, rules.size, typing));
    return ship.ok;
  };
  const start = (): void => {
    input.reset();
    const fleet = complete();
    if (fleet) onStart({ fleet, placedForYou: inDock });
    else say(text.noRoom);
  };

  return (
    <div className={draft === offered ? 'placing' : 'placing redrafted'}>
      <div className="headline">
        <h1 tabIndex={-1} ref={focusIfLost}>
          {heading ?? text.heading}
        </h1>
        {stakes && <div className="stakes">{stakes}</div>}
        <p role="status">
          {remark ? (
            <span key={remark.id}>{remark.text}</span>
          ) : (
            <>
              <span className="for-mouse">{text.byMouse}</span>
              <span className="for-touch">{text.byTouch}</span>
            </>
          )}
        </p>
        <p id={keysId} hidden>
          {text.keys}
        </p>
      </div>
      <section className="card dock" ref={dock}>
        <Dock {...{ draft, rules, input, keysId }} onRecall={(index) => hand.put(index, null)} />
        <div className="row">
          <button type="button" onClick={() => redraft(shuffle, text.shuffled)}>
            {text.shuffle}
          </button>
          <button type="button" onClick={() => redraft(clear, text.cleared)}>
            {text.clear}
          </button>
          <button type="button" onClick={input.turn}>
            {text.turn}
          </button>
          <CommandBox placeholder={text.typeEnds} onCommand={placeTyped} />
        </div>
      </section>
      <PlacingBoard {...{ draft, rules, input, keysId, hand }} seaRef={sea} />
      <div className="options">{children}</div>
      <div className="launch">
        <button type="button" className="primary" disabled={Boolean(fault)} onClick={start}>
          {startLabel ?? text.start}
        </button>
        <p className={fault ? 'note warning' : 'note'}>{fault ?? (inDock > 0 && text.restAtRandom)}</p>
      </div>
    </div>
  );
}
