/** All that is known of a match on this device, hidden fleets included, and the pure steps that change it. */
import {
  accept,
  apply,
  hideFleet,
  otherSeat,
  ownersEvent,
  refuse,
  saltFleet,
  shooterOf,
  squareRefusal,
  withSeat,
} from '../engine/internal.ts';
import type {
  BySeat,
  Game,
  GameEvent,
  Random,
  Refusal,
  Result,
  Seat,
  Secret,
  Square,
} from '../engine/internal.ts';
import { abilitiesOf, awaitedHuman, needsCurtain } from './abilities.ts';
import { limitReached } from './limits.ts';
import { gameOf, type Match } from './match.ts';

/** The turn in hand, which the log knows nothing of. */
export interface Turn {
  /** Squares chosen so far for a salvo. */
  readonly marked: readonly Square[];
  readonly hinted: boolean;
  /** Time on the shot clock. */
  readonly usedMs: number;
  /** The seconds that this turn has been promised. A shorter setting waits for the next turn. */
  readonly limit?: number;
}

export const FRESH_TURN: Turn = { marked: [], hinted: false, usedMs: 0 };

/** What survives a reload. */
export interface SavedMatch {
  readonly match: Match;
  readonly secrets: BySeat<Secret | null>;
  readonly turn: Turn;
  readonly paused: boolean;
}

export interface MatchState extends SavedMatch {
  readonly game: Game;
  /** Whose eyes are on the screen. Null while the curtain is up. */
  readonly viewer: Seat | null;
  /** Side by side, the boards have only just changed hands, so a shot would still be the last player's. */
  readonly changingHands: boolean;
  /** How long the log was when the shot clock last ran out. */
  readonly timedOutAt: number | null;
  /** Why the computer could not take its turn. The match then waits for a retry. */
  readonly failure: string | null;
  /** How many ships Start battle took from the dock and placed at random. */
  readonly placedForYou: number;
}

/** Who has the screen when nobody has lifted a curtain. */
export function defaultViewer({ match, game }: Pick<MatchState, 'match' | 'game'>): Seat | null {
  const { owner, shared } = abilitiesOf(match);
  if (!shared) return owner ?? 0;
  return needsCurtain(match, game) ? null : (game.ending?.winner ?? shooterOf(game) ?? 0);
}

/** Whether the viewer may fire now. */
export function isArmed({ match, game, viewer, changingHands }: MatchState): boolean {
  return (
    !changingHands && game.due?.type === 'fire' && viewer !== null && awaitedHuman(match, game) === viewer
  );
}

function replayed(match: Match): Game {
  const game = gameOf(match);
  if (!game) throw new Error(`The log of match ${match.id} breaks the rules`);
  return game;
}

export function stateOf(saved: SavedMatch): MatchState {
  const game = replayed(saved.match);
  const viewer = defaultViewer({ match: saved.match, game });
  return { ...saved, game, viewer, changingHands: false, timedOutAt: null, failure: null, placedForYou: 0 };
}

/** Goes back to the first `length` events of the log. */
export function rewound(state: MatchState, length: number): MatchState {
  if (length === state.match.log.length) return state;
  const match = { ...state.match, log: state.match.log.slice(0, length) };
  return { ...state, match, game: replayed(match), turn: FRESH_TURN, timedOutAt: null };
}

export function withEvent(state: MatchState, event: GameEvent): Result<MatchState, Refusal> {
  const applied = apply(state.game, event);
  if (!applied.ok) return applied;
  const game = applied.value;
  const next = { ...state, game, match: { ...state.match, log: game.log }, turn: FRESH_TURN };
  // A fleet just placed goes behind the curtain at once, since there is no result to linger on.
  return accept(game.ending || event.type === 'commit' ? { ...next, viewer: defaultViewer(next) } : next);
}

/**
 * Adds the commits, reports and reveals that the fleets on this device owe, and the resignation of a side that has
 * reached a limit. A computer hides its fleet here.
 */
export function withOwnersEvents(state: MatchState, random: Random): MatchState {
  const { match, game, secrets } = state;
  if (!game.due) return state;
  const { seat } = game.due;
  const owner = match.seats[seat];
  const secret =
    secrets[seat] ??
    (owner.kind === 'computer' ? saltFleet(hideFleet(owner.level, match.rules, random), random) : null);
  const beaten = game.due.type === 'fire' && limitReached(match, game);
  const event: GameEvent | null = beaten
    ? { type: 'resign', seat: beaten.seat }
    : secret && ownersEvent(game, secret);
  if (!event) return state;
  const next = withEvent({ ...state, secrets: withSeat(secrets, seat, secret) }, event);
  if (!next.ok) throw new Error(`An owner's ${event.type} was refused: ${next.error}`);
  return withOwnersEvents(next.value, random);
}

/** Marks a square for the salvo in hand, or takes its mark off. */
export function withMarkToggled(state: MatchState, square: Square): Result<MatchState, Refusal> {
  const { game, turn } = state;
  if (game.due?.type !== 'fire') return refuse('out-of-turn');
  const others = turn.marked.filter((other) => other !== square);
  if (others.length < turn.marked.length) return accept({ ...state, turn: { ...turn, marked: others } });
  const refusal = squareRefusal(game.rules, game.charts[otherSeat(game.due.seat)], square);
  if (refusal) return refuse(refusal);
  if (others.length >= game.due.count) return refuse('wrong-count');
  return accept({ ...state, turn: { ...turn, marked: [...others, square] } });
}

/** A lesson earns its stars with or without help. */
export function asPractice(state: MatchState): MatchState {
  if (state.match.mission) return state;
  return { ...state, match: { ...state.match, practice: true } };
}
