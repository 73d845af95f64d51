/**
 * The game never waits for its motion: a shot is decided and saved as it is fired. Only the picture trails it, by the
 * flight of the shell, so that the mark, its sound and its sentence land together.
 */
import { createStore, type StoreApi } from 'zustand';
import { SEATS, shapeOf } from '../engine/internal.ts';
import type { FleetRules, Move, Seat, Shot, Square } from '../engine/internal.ts';
import type { MatchUpdate } from '../match/runner.ts';
import type { MatchView } from '../match/view.ts';
import { useAttention } from './attention.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';

export const FLIGHT_MS = 250;

const SWEEP_MS = 650;
const RAID_MS = 700;
/** A torpedo takes the first to start, and up to the second more to cross the board. */
const [LAUNCH_MS, RUN_MS] = [300, 400];

/** A weapon at work. It starts with its report, which online comes later, since that says where a torpedo stops. */
export interface Sortie {
  readonly move: Move;
  /** The squares that it covers, as far as it goes. */
  readonly course: readonly Square[];
  readonly shots: readonly Shot[];
  readonly flightMs: number;
}

function sortieOf(rules: FleetRules, move: Move, shots: readonly Shot[]): Sortie {
  const shape = shapeOf(rules, move);
  if (move.weapon !== 'torpedo')
    return { move, course: shape, shots, flightMs: move.weapon === 'sonar' ? SWEEP_MS : RAID_MS };
  const struck = shots.find(({ outcome }) => outcome !== 'miss');
  const course = struck ? shape.slice(0, shape.indexOf(struck.square) + 1) : shape;
  return { move, course, shots, flightMs: LAUNCH_MS + (RUN_MS * course.length) / rules.size };
}

/** A moment to be seen, heard or felt. `view` is what the screen shows at that moment, so it hides what the screen hides. */
export type Cue = { readonly view: MatchView } & (
  | { readonly type: 'launch'; readonly seat: Seat; readonly squares: readonly Square[] }
  | { readonly type: 'weapon'; readonly seat: Seat; readonly sortie: Sortie }
  | { readonly type: 'impact'; readonly seat: Seat; readonly shots: readonly Shot[] }
  | { readonly type: 'end' }
  | { readonly type: 'reveal'; readonly seat: Seat }
);

type Listener = (cue: Cue) => void;

/** Shells in the air or a weapon at work, with the view from before. */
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

  function fly(launched: Flight, milliseconds: number): void {
    flight.setState(launched, true);
    void platform()
      .wait(milliseconds)
      .then(() => flight.getState() === launched && land());
  }

  function follow({ game, appended }: MatchUpdate, before: MatchView | null, view: MatchView): void {
    const fire = appended.findLast((event) => event.type === 'fire');
    const report = appended.findLast((event) => event.type === 'report');
    const shots = game.shots.slice(game.shots.length - (report?.answers.length ?? 0));
    const move = report && game.moves?.at(-1);
    const sortie = move && move.weapon !== 'shell' && sortieOf(game.rules, move, shots);
    // A new shot, Undo or another match does not wait for the last shell.
    if (fire || sortie || appended.length === 0 || before?.match.id !== view.match.id) land();
    const isDrawn = before && animators.size > 0 && !useAttention.getState().hidden;
    if (sortie) {
      if (isDrawn) fly({ view: before, squares: sortie.course }, sortie.flightMs);
      // Heard even where it is not drawn, or sonar would make no sound at all.
      emit({ type: 'weapon', view: before ?? view, seat: move.seat, sortie });
    } else if (fire && !fire.weapon && isDrawn) {
      fly({ view: before, squares: fire.squares }, FLIGHT_MS);
      emit({ type: 'launch', view: before, seat: fire.seat, squares: fire.squares });
    }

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
