import { withSeat, type Seat } from '../../engine/internal.ts';
import type { Network } from '../../match/online/network.ts';
import type { MatchControl } from '../../match/online/rounds.ts';
import type { Series } from '../../match/online/series.ts';
import { Session, type SessionView } from '../../match/online/session.ts';
import { cleanName } from '../../match/participants.ts';
import { useAttention } from '../attention.ts';
import { matchStore, type MatchStore } from '../match-store.ts';
import { forgetSeries, savedSeries, slotOf } from '../saved/series.ts';
import { getSettings, playSound, settingsStore } from '../saved/settings.ts';
import { ownsSlot } from '../slots.ts';

const TICK_MS = 1000;

const LINGER_MS = 30 * 60 * 1000;

/** Closes the seat that is still connected in a slot whose screen has gone. */
const lingering = new Map<string, () => void>();

export interface OpenSeat {
  readonly session: Session;
  /** Stops, and keeps everything for later. */
  readonly close: () => void;
  /** For when the screen goes. A seat stays connected for a while if a rematch or a goodbye may be pending. */
  readonly release: () => void;
  /** Resigns any battle, and forgets the series as soon as the friend has been told. */
  readonly leave: () => void;
}

function controlOf({ runner, getState }: MatchStore, seat: Seat): MatchControl {
  return {
    game: () => getState().view?.game ?? null,
    start: (match, secret, placedForYou) =>
      runner.start(match, withSeat([null, null], seat, secret), placedForYou),
    append: (events, keep) => void runner.append(events, keep),
    discard: () => runner.discard(),
  };
}

/** Runs a saved series: joins its session to the slot's match, the storage, the settings and the clock. */
export function openSeat(series: Series, network: Network, publish: (view: SessionView) => void): OpenSeat {
  const slot = slotOf(series);
  lingering.get(slot)?.();
  const store = matchStore(slot);
  const control = controlOf(store, series.seat);
  let open = true;
  let [latest, inTouch, lingersUntil] = [series, false, Infinity];
  const session = new Session(series, {
    network,
    publish(view) {
      inTouch = view.path !== null;
      publish(view);
    },
    control,
    now: () => Date.now(),
    name: () => cleanName(getSettings().names[0]),
    save(changed) {
      // The host may be in another window, sending the link.
      if (changed.friend && !latest.friend) playSound('place');
      latest = changed;
      if (ownsSlot(slot)) return savedSeries(series).set(changed);
      // Another tab has the seat, and what could not be saved must not be sent.
      session.close();
    },
  });
  store.runner.load();

  const timer = setInterval(() => {
    if (latest.left && inTouch) leave();
    if (Date.now() > lingersUntil) close();
    session.tick();
  }, TICK_MS);
  const subscriptions = [
    store.runner.subscribe(() => session.refresh()),
    settingsStore.subscribe(() => session.refresh()),
    useAttention.subscribe(({ hidden }, before) => before.hidden && !hidden && session.tick()),
  ];
  function close(): void {
    if (!open) return;
    open = false;
    lingering.delete(slot);
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
    session.close();
  }
  function leave(): void {
    session.leave();
    if (latest.friend && !latest.friend.left && !inTouch) return;
    close();
    control.discard();
    forgetSeries(series);
  }
  function release(): void {
    const isBetweenGames = latest.playing && Boolean(control.game()?.ending);
    const isAwaited = latest.friend && !latest.friend.left && (latest.left || isBetweenGames);
    if (!open || !isAwaited || !ownsSlot(slot)) return close();
    lingersUntil = Date.now() + LINGER_MS;
    lingering.set(slot, close);
  }
  return { session, close, release, leave };
}
