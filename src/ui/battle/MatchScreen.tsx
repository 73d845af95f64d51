import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { lastFleet, otherSeat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { abilitiesOf, studiedPlayer } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { matchStore, showMatch, type MatchStore } from '../../store/match-store.ts';
import { gradeDuringPlay } from '../../store/review/live-grading.ts';
import { memoryOf } from '../../store/saved/memories.ts';
import { openDialog, useGameOnScreen, type Loss } from '../kit/menu-state.ts';
import { Placing } from '../placing/Placing.tsx';
import { NextSteps } from '../result/NextSteps.tsx';
import { AdmiralMemory } from '../setup/AdmiralMemory.tsx';
import { Battle, type BattleExtras } from './Battle.tsx';
import { Curtain } from './Curtain.tsx';
import { lossOf } from './loss.ts';
import { useBattleWords } from './words.ts';

/** Placing within a match that already exists: the second player's turn, or a rematch. */
function MatchPlacing({
  store,
  view,
}: {
  readonly store: MatchStore;
  readonly view: MatchView;
}): ReactElement {
  const { text, common, names } = useBattleWords(view);
  const placing = useText(placingText);
  const { match } = view;
  const seat = view.viewer ?? 0;
  const [won, lost] = [match.wins[seat], match.wins[otherSeat(seat)]];
  const studied = studiedPlayer(match)?.name;
  const last = studied === undefined ? null : lastFleet(memoryOf(studied), match.rules);
  return (
    <Placing
      slot={store.slot}
      seat={seat}
      rules={match.rules}
      heading={abilitiesOf(match).shared ? placing.headingFor(names[seat]) : undefined}
      studied={studied}
      onStart={({ fleet, placedForYou }) => store.runner.place(fleet, placedForYou)}
    >
      {(layOut) => (
        <div className="card stack">
          {won + lost > 0 && <p>{text.rematchNote(won, lost, names[match.opener])}</p>}
          <p className="note">{common.describeRules(match.rules)}</p>
          {studied !== undefined && (
            <AdmiralMemory name={studied} onRestore={last ? () => layOut(last) : undefined} />
          )}
        </div>
      )}
    </Placing>
  );
}

/** Runs the slot's match while it is on screen. The store may hold an older one, so there is no view until the save is read. */
function useShownView(store: MatchStore): MatchView | null {
  const view = useStore(store, (state) => state.view);
  const [loaded, setLoaded] = useState<MatchStore | null>(null);
  useLayoutEffect(() => {
    const hide = showMatch(store);
    // oxlint-disable-next-line react/set-state-in-effect -- the save is read only once the screen is committed
    setLoaded(store);
    return hide;
  }, [store]);
  return loaded === store ? view : null;
}

export interface MatchScreenProps extends BattleExtras {
  readonly slot: string;
  /** Takes the place of Rematch and New game at the end. */
  readonly afterwards?: ReactNode;
  /** What the menu's New game does, where that is not to discard the match. Null leaves the match and goes to the first screen. */
  readonly onNewGame?: (() => void) | null;
  /** What the menu's New game would throw away, in place of the match's own account of it. */
  readonly loss?: Loss | null;
}

/** Shows whatever the slot's match is waiting for. */
export function MatchScreen({
  slot,
  afterwards,
  onNewGame,
  loss: givenLoss,
  ...extras
}: MatchScreenProps): ReactElement | null {
  const text = useText(battleText);
  const store = matchStore(slot);
  const view = useShownView(store);
  useEffect(() => gradeDuringPlay(store), [store]);
  const ownLoss = view && onNewGame !== null ? lossOf(view, text) : null;
  const loss = givenLoss === undefined ? ownLoss : givenLoss;
  useGameOnScreen({
    rules: view?.match.rules ?? null,
    loss,
    startOver: onNewGame === undefined ? () => store.runner.discard() : onNewGame,
  });

  if (!view) return null;
  const { match, viewer } = view;
  if (viewer === null) return <Curtain view={view} onReady={() => store.runner.liftCurtain()} />;
  if (view.placing) return <MatchPlacing key={viewer} store={store} view={view} />;
  const newGame = (): void => (loss ? openDialog('start-over') : store.runner.discard());
  const endButtons = (
    <NextSteps {...{ store, view }} onNewGame={newGame}>
      {afterwards}
    </NextSteps>
  );
  // A spectator's controls, and the focus on them, last from game to game.
  const key = abilitiesOf(match).watched ? slot : match.id;
  return <Battle key={key} {...{ store, view, ...extras }} afterwards={endButtons} />;
}
