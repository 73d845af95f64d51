import { withSeat, type Seat } from '../../engine/internal.ts';
import type { Network } from '../../match/online/network.ts';
import type { MatchControl } from '../../match/online/rounds.ts';
import { HOST, type Series } from '../../match/online/series.ts';
import { Session, type SessionView } from '../../match/online/session.ts';
import { cleanName } from '../../match/participants.ts';
import { useAttention } from '../attention.ts';
import { matchStore, type MatchStore } from '../match-store.ts';
import { savedMatch } from '../saved/matches.ts';
import { savedSeries, slotOf } from '../saved/series.ts';
import { getSettings, playSound, settingsStore } from '../saved/settings.ts';
import { ownsSlot } from '../slots.ts';
import { readText, watchName } from '../storage.ts';

const TICK_MS = 1000;

/** A seat that is off screen and expects nothing more is closed after this long. */
const LINGER_MS = 30 * 60 * 1000;

export interface OpenSeat {
  readonly session: Session;
  /** Stops, and keeps everything for later. */
  readonly close: () => void;
  /** Off screen, a seat stays connected for as long as anything may come of it. */
  readonly setShown: (shown: boolean) => void;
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

/** Whether the friend may still come, move or offer a rematch. */
function isExpecting({ series, path }: SessionView, isDecided: boolean): boolean {
  return !series.left && !series.friend?.left && (!isDecided || path !== null);
}

/** Whether a connection has nothing left to carry. */
function isSpent({ series, full, relay, settled }: SessionView): boolean {
  if (series.pair) return series.left && settled;
  return series.left || relay === 'missing' || (series.seat !== HOST && full);
}

/**
 * Runs a saved series: joins its session to the slot's match, the storage, the settings and the clock.
 * The last thing published is null.
 */
export function openSeat(
  series: Series,
  network: Network,
  publish: (view: SessionView | null) => void,
): OpenSeat {
  const slot = slotOf(series);
  const store = matchStore(slot);
  const control = controlOf(store, series.seat);
  const saved = savedSeries(series);
  let [open, shown, hasMet, neededAt] = [true, true, series.friend !== null, Date.now()];
  let latest: SessionView | null = null;
  const session = new Session(series, {
    network,
    publish: (view) => publish((latest = view)),
    control,
    now: () => Date.now(),
    name: () => cleanName(getSettings().names[0]),
    save(changed) {
      // What could not be saved must not be sent.
      closeIfLost();
      if (!open) return;
      saved.set(changed);
      // The host may be in another window, sending the link.
      if (changed.friend && !hasMet) playSound('place');
      hasMet = changed.friend !== null;
    },
  });
  store.runner.load();

  const timer = setInterval(() => {
    if (shown || !latest || isExpecting(latest, Boolean(control.game()?.ending))) neededAt = Date.now();
    if (Date.now() - neededAt > LINGER_MS || (!shown && latest && isSpent(latest))) close();
    session.tick();
  }, TICK_MS);
  const subscriptions = [
    store.runner.subscribe(() => session.refresh()),
    settingsStore.subscribe(() => session.refresh()),
    useAttention.subscribe(({ hidden }, before) => before.hidden && !hidden && session.tick()),
    ...[saved, savedMatch(slot)].map(({ name }) => watchName(name, closeIfLost)),
  ];
  /** Another tab has taken the seat, or the series has been forgotten. */
  function closeIfLost(): void {
    if (!ownsSlot(slot) || readText(saved.name) === null) close();
  }
  function close(): void {
    if (!open) return;
    open = false;
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
    session.close();
    publish(null);
  }
  return { session, close, setShown: (value) => void (shown = value) };
}
