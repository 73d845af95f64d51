/**
 * The game never waits for its motion: a shot is decided and saved as it is fired. Only the picture trails it, by the
 * flight of the shell, so that the mark, its sound and its sentence land together.
 */
import { createStore, type StoreApi } from 'zustand';
import { SEATS, type Seat, type Shot, type Square } from '../engine/internal.ts';
import type { MatchUpdate } from '../match/runner.ts';
import type { MatchView } from '../match/view.ts';
import { useAttention } from './attention.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';

export const FLIGHT_MS = 250;

/** A moment to be seen, heard or felt. `view` is what the screen shows at that moment, so it hides what the screen hides. */
export type Cue = { readonly view: MatchView } & (
  | { readonly type: 'launch'; readonly seat: Seat; readonly squares: readonly Square[] }
  | { readonly type: 'impact'; readonly seat: Seat; readonly shots: readonly Shot[] }
  | { readonly type: 'end' }
  | { readonly type: 'reveal'; readonly seat: Seat }
);

type Listener = (cue: Cue) => void;

/** Shells in the air, with the view from before they were fired. */
export interface Flight {
  readonly view: MatchView;
  readonly squares: readonly Square[];
}

export interface Playback {
  readonly flight: Pick<StoreApi<Flight | null>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** Takes each update of the match, with the views on either side of it. */
  readonly follow: (update: MatchUpdate, before: MatchView | null, after: MatchView) => void;
  /** Shells fly only until the returned function is called. With nobody to draw them, they land at once. */
  readonly animate: (listener: Listener) => () => void;
}

/** `always` hears the cues whether or not they are drawn. */
export function createPlayback(always: Listener): Playback {
  const flight = createStore<Flight | null>(() => null);
  const animators = new Set<Listener>();
  let waiting: Cue[] = [];

  function emit(cue: Cue): void {
    for (const listener of [always, ...(useAttention.getState().hidden ? [] : animators)]) {
      try {
        listener(cue);
      } catch (error) {
        reportError(error);
      }
    }
  }

  function land(): void {
    const cues = waiting;
    waiting = [];
    flight.setState(null, true);
    cues.forEach(emit);
  }

  function launch(view: MatchView, seat: Seat, squares: readonly Square[]): void {
    const launched = { view, squares };
    flight.setState(launched, true);
    emit({ type: 'launch', view, seat, squares });
    void platform()
      .wait(FLIGHT_MS)
      .then(() => flight.getState() === launched && land());
  }

  function follow({ game, appended }: MatchUpdate, before: MatchView | null, view: MatchView): void {
    const fire = appended.findLast((event) => event.type === 'fire');
    const report = appended.findLast((event) => event.type === 'report');
    // A new shot, Undo or another match does not wait for the last shell.
    if (fire || appended.length === 0 || before?.match.id !== view.match.id) land();
    if (fire && before && animators.size > 0 && !useAttention.getState().hidden)
      launch(before, fire.seat, fire.squares);

    const shots = report ? game.shots.slice(-report.answers.length) : [];
    if (shots[0]) waiting.push({ type: 'impact', view, seat: shots[0].seat, shots });
    if (game.ending && appended.some(({ type }) => type !== 'reveal')) waiting.push({ type: 'end', view });
    for (const seat of SEATS)
      if (game.ending && appended.length > 0 && view.fleets[seat] && before?.fleets[seat] === null)
        waiting.push({ type: 'reveal', view, seat });
    if (!flight.getState()) land();
  }

  function animate(listener: Listener): () => void {
    animators.add(listener);
    return () => animators.delete(listener);
  }

  return { flight, follow, animate };
}
