import { withSeat, type GameEvent, type Seat } from '../../engine/index.ts';
import type { Network } from '../../match/online/network.ts';
import type { Desk } from '../../match/online/rounds.ts';
import type { Series } from '../../match/online/series.ts';
import { Session, type SessionView } from '../../match/online/session.ts';
import { cleanName } from '../../match/participants.ts';
import { Inbox } from '../../match/players.ts';
import { useAttention } from '../attention.ts';
import { matchStore, type MatchStore } from '../match/match-store.ts';
import { playSound, useSettings } from '../settings.ts';
import { ownsSlot, refreshSlot } from '../slots.ts';
import { save } from '../storage.ts';
import { forgetSeries, slotOf, storedSeries } from './saved.ts';

const TICK_MS = 1000;

export interface OpenSeat {
  readonly session: Session;
  /** Stops, and keeps everything for later. */
  readonly close: () => void;
  /** Resigns any battle, tells the friend and forgets the series. */
  readonly leave: () => void;
}

function deskOf(store: MatchStore, seat: Seat, friend: Inbox<GameEvent>): Desk {
  return {
    game: () => store.view?.game ?? null,
    start: (match, secret, placedForYou) =>
      store.start(match, withSeat([null, null], seat, secret), placedForYou),
    offer: (event) => void friend.offer(event),
    overrule(keep, events) {
      if (keep !== store.view?.game.log.length) store.rewind(keep);
      for (const event of events) store.interrupt(event);
    },
    clear: () => store.discard(),
  };
}

/** Runs a saved series: joins its session to the slot's match, the storage, the settings and the clock. */
export function openSeat(series: Series, network: Network, publish: (view: SessionView) => void): OpenSeat {
  const slot = slotOf(series);
  const store = matchStore(slot);
  const friend = new Inbox<GameEvent>();
  let open = true;
  let met = series.friend !== null;
  const session = new Session(series, {
    network,
    publish,
    desk: deskOf(store, series.seat, friend),
    now: () => Date.now(),
    name: () => cleanName(useSettings.getState().names[0]),
    save(changed) {
      // The host may be in another window, sending the link.
      if (changed.friend && !met) playSound('place');
      met = changed.friend !== null;
      if (ownsSlot(slot)) return save(storedSeries(slot), changed);
      // Another tab has the seat, and what could not be saved must not be sent.
      session.close();
      refreshSlot(slot);
    },
  });
  store.remote = (_game, signal) => {
    session.refresh();
    return friend.take(signal);
  };
  if (series.playing) store.open();

  const timer = setInterval(() => session.tick(), TICK_MS);
  const subscriptions = [
    store.state.subscribe(({ view }, before) => view?.game !== before.view?.game && session.refresh()),
    useSettings.subscribe(() => session.refresh()),
    useAttention.subscribe(({ hidden }, before) => before.hidden && !hidden && session.tick()),
  ];
  function close(): void {
    if (!open) return;
    open = false;
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
    session.close();
    store.close();
  }
  function leave(): void {
    session.leave();
    close();
    forgetSeries(series);
  }
  return { session, close, leave };
}
