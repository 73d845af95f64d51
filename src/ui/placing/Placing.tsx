import { useId, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  clashBetween,
  draftOf,
  parseShip,
  type Fleet,
  type Draft,
  type FleetRules,
  type Seat,
  type Ship,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText, typingText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { reportError } from '../../store/notices.ts';
import { createDraftStore, type Placed } from '../../store/saved/drafts.ts';
import { playSound } from '../../store/saved/settings.ts';
import type { Page } from '../kit/address.ts';
import { CommandBox, explainNotation } from '../kit/CommandBox.tsx';
import { focusIfLost, focusOnMount } from '../kit/focus.ts';
import { onDemand } from '../kit/on-demand.tsx';
import { useRemark } from '../kit/remark.ts';
import { ModeTabs, ProgressLinks, useProgress } from '../setup/Modes.tsx';
import { Dock } from './Dock.tsx';
import { OptionsCue } from './OptionsCue.tsx';
import { PlacingBoard } from './PlacingBoard.tsx';
import { useShipInput } from './ship-input.ts';
import { useShipMoves } from './ship-moves.ts';
import { useDraftWords } from './words.ts';
import './placing.css';

const Confirm = onDemand(async () => (await import('../kit/Dialog.tsx')).Confirm);

interface Props {
  /** With `seat`, where the draft is saved. */
  readonly slot: string;
  readonly seat: Seat;
  readonly rules: FleetRules;
  /** On a mode's first screen, which also offers the other modes and the games in progress. */
  readonly mode?: Page;
  readonly heading?: string;
  /** What must be read before starting. On a phone the options may be out of sight. */
  readonly terms?: string;
  /** Names the options, where a small screen must scroll to them. */
  readonly optionsLabel?: string;
  readonly startLabel?: string;
  /** The name of the player, where the opponent is the Admiral. A layout that it has seen then needs a yes. */
  readonly studied?: string;
  readonly onStart: (placed: Placed) => void;
  /** The options, between the dock and the start button. A function is given a way to lay out a whole fleet. */
  readonly children?: ReactNode | ((layOut: (fleet: Fleet) => void) => ReactNode);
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
  mode,
  heading,
  terms,
  optionsLabel,
  startLabel,
  studied,
  onStart,
  children,
}: Props): ReactElement {
  const text = useText(placingText);
  const common = useText(commonText);
  const typing = useText(typingText);
  const progress = useProgress(mode !== undefined);
  const words = useDraftWords(rules);
  // Keyed by content, since equal rules arrive as new objects and must not disturb the active ship.
  const rulesKey = JSON.stringify([rules.size, rules.lengths, rules.touching, rules.islands]);
  // oxlint-disable-next-line react/exhaustive-deps
  const store = useMemo(() => createDraftStore(slot, seat, rules), [slot, seat, rulesKey]);
  const { draft, shuffle, clear, move, complete } = useStore(store);
  const [seen, setSeen] = useState<Placed | null>(null);
  const [remark, say] = useRemark();
  const sea = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLElement>(null);
  const options = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const moves = useShipMoves(store, rules, say);
  const input = useShipInput(draft, moves, { sea, dock, size: rules.size }, () => say(text.pickFirst));
  const fault = draft.map((_, index) => words.reason(draft, index)).find(Boolean);
  const inDock = draft.filter((ship) => !ship.squares).length;

  const replaceDraft = (change: () => void, sentence: string): void => {
    input.reset();
    change();
    say(sentence);
    playSound('place');
  };
  const placeTyped = (typed: string): boolean => {
    const ship = parseShip(typed, rules);
    if (ship.ok) moves.put(shipToMove(draft, ship.value, rules), ship.value);
    else say(explainNotation(ship.error, rules.size, typing));
    return ship.ok;
  };
  const start = (): void => {
    input.reset();
    const fleet = complete();
    if (!fleet) return say(text.noRoom);
    const placed = { fleet, placedForYou: inDock };
    if (studied === undefined) return onStart(placed);
    import('../../store/saved/memories.ts').then(
      ({ hasSeen }) => (hasSeen(studied, rules, fleet) ? setSeen : onStart)(placed),
      reportError,
    );
  };
  const layOut = (fleet: Fleet): void =>
    replaceDraft(
      () => draftOf(rules, fleet).forEach(({ squares }, index) => move(index, squares)),
      text.restored,
    );

  return (
    <div className="placing">
      {mode && <ModeTabs current={mode} progress={progress} />}
      <div className="headline placing-head">
        <h1 tabIndex={-1} ref={focusIfLost}>
          {heading ?? text.heading}
        </h1>
        {terms && <div className="placing-terms">{terms}</div>}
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
      <section className="dock" ref={dock}>
        <Dock {...{ draft, rules, input, keysId }} onReturn={(index) => moves.put(index, null)} />
        <div className="row dock-actions">
          <button type="button" className="dock-action" onClick={() => replaceDraft(shuffle, text.shuffled)}>
            {text.shuffle}
          </button>
          <button type="button" className="dock-action" onClick={() => replaceDraft(clear, text.cleared)}>
            {text.clear}
          </button>
          <button type="button" className="dock-action" onClick={input.turn}>
            {text.turn}
          </button>
          <CommandBox className="dock-command" placeholder={text.typeEnds} onCommand={placeTyped} />
        </div>
      </section>
      <PlacingBoard className="placing-board" {...{ draft, rules, input, keysId, moves }} seaRef={sea} />
      <div className="placing-options" ref={options}>
        {typeof children === 'function' ? children(layOut) : children}
      </div>
      <div className="placing-start" ref={bar}>
        <OptionsCue label={optionsLabel ?? common.rules} {...{ options, bar }} />
        <button type="button" className="primary start-button" disabled={Boolean(fault)} onClick={start}>
          {startLabel ?? text.start}
        </button>
        <p className={fault ? 'note warning' : 'note'}>{fault ?? (inDock > 0 && text.restAtRandom)}</p>
      </div>
      <div className="placing-progress">
        <ProgressLinks progress={progress} />
      </div>
      {seen && <Confirm {...text.reuse} onYes={() => onStart(seen)} onClose={() => setSeen(null)} />}
    </div>
  );
}

interface WaitingProps {
  readonly heading: string;
  readonly terms: string;
  readonly status: string;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** The same page once the fleet is placed, while the other player finishes. */
export function PlacedAndWaiting({ heading, terms, status, board, children }: WaitingProps): ReactElement {
  return (
    <div className="placing">
      <div className="headline placing-head">
        <h1 tabIndex={-1} ref={focusOnMount}>
          {heading}
        </h1>
        {terms && <div className="placing-terms">{terms}</div>}
        <p role="status">{status}</p>
      </div>
      <div className="placing-board">{board}</div>
      <div className="placing-options">{children}</div>
    </div>
  );
}
