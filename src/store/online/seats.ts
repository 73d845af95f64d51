/** The seats that this tab keeps connected, whichever screen it shows. */
import { create } from 'zustand';
import type { SessionView } from '../../match/online/session.ts';
import { useAttention } from '../attention.ts';
import { matchStore } from '../match-store.ts';
import { platform } from '../platform.ts';
import { savedSeries, slotOf, type Place } from '../saved/series.ts';
import { playSound } from '../saved/settings.ts';
import { newsOf, type News } from './news.ts';
import { openSeat, type OpenSeat } from './seat.ts';

export interface HeldSeat {
  readonly seat: OpenSeat;
  /** Null for a moment at the start. */
  readonly view: SessionView | null;
  readonly news: News | null;
  /** The player has had the match in view since the news came, or has dismissed it. */
  readonly seen: boolean;
}

interface Seats {
  /** By slot. */
  readonly held: ReadonlyMap<string, HeldSeat>;
  /** The slot on screen. */
  readonly shown: string | null;
  readonly lastShown: string | null;
}

export const useSeats = create<Seats>(() => ({ held: new Map(), shown: null, lastShown: null }));

function put(slot: string, seat: HeldSeat | null): void {
  const held = new Map(useSeats.getState().held);
  if (seat) held.set(slot, seat);
  else held.delete(slot);
  useSeats.setState({ held });
}

function isInView(slot: string): boolean {
  return useSeats.getState().shown === slot && !useAttention.getState().hidden;
}

function follow(slot: string, view: SessionView | null): void {
  const before = useSeats.getState().held.get(slot);
  if (!before || !view) return put(slot, null);
  const game = matchStore(slot).runner.view?.game ?? null;
  const news = newsOf(view, game);
  const changed = news !== before.news;
  // What was saved before this page loaded is not news.
  const seen = isInView(slot) || (changed ? !before.view && news !== 'turn' : before.seen);
  // An arrival and a shot have made their own sound.
  const hasSounded = news === 'came' || news === 'hit' || (news === 'turn' && game?.shots.length !== 0);
  if (changed && news && !seen && !hasSounded) playSound('place');
  put(slot, { ...before, view, news, seen });
}

export function setSeen(slot: string, seen: boolean): void {
  const held = useSeats.getState().held.get(slot);
  if (held) put(slot, { ...held, seen });
}

/** Connects a saved seat, unless it is connected already or its save is gone. Rejects if the code cannot be loaded. */
export async function connectSeat(place: Place): Promise<void> {
  const network = await platform().network();
  const [slot, series] = [slotOf(place), savedSeries(place).getState()];
  if (!series || useSeats.getState().held.has(slot)) return;
  const seat = openSeat(series, network, (view) => follow(slot, view));
  seat.setShown(useSeats.getState().shown === slot);
  put(slot, { seat, view: null, news: null, seen: true });
  if (series.playing && !matchStore(slot).runner.view) seat.close();
}

/** Counts the seat as on screen, until the returned function is called. */
export function showSeat(place: Place): () => void {
  const slot = slotOf(place);
  const held = (): HeldSeat | undefined => useSeats.getState().held.get(slot);
  useSeats.setState({ shown: slot, lastShown: slot });
  held()?.seat.setShown(true);
  held()?.seat.session.refresh();
  return () => {
    useSeats.setState({ shown: null });
    held()?.seat.setShown(false);
    // The friend is waiting, which is worth a reminder on any screen.
    if (held()?.news === 'turn') setSeen(slot, false);
  };
}
