import type { BySeat, Fleet, Game, Seat, Square } from '../engine/internal.ts';
import type { Match } from './match.ts';

/** What is published of a match. A fleet that the viewer may not see is never in it. */
export interface MatchView {
  readonly match: Match;
  readonly game: Game;
  readonly fleets: BySeat<Fleet | null>;
  /** Whose eyes are on the screen. Null while the curtain is up. */
  readonly viewer: Seat | null;
  /** Whether the match waits for the viewer's fleet. */
  readonly placing: boolean;
  /** Whether the viewer may fire now. */
  readonly armed: boolean;
  readonly marked: readonly Square[];
  readonly hinted: boolean;
  readonly paused: boolean;
  /** The shot clock fired the latest shot of a person. */
  readonly timedOut: boolean;
  /** The computer could not be loaded, and the match waits for a retry. */
  readonly stalled: boolean;
  /** How many ships Start battle took from the dock and placed at random. */
  readonly placedForYou: number;
}

export interface ClockView {
  readonly elapsedSeconds: number;
  /** Null while no shot clock runs. */
  readonly secondsLeft: number | null;
}

export interface MatchState extends ClockView {
  readonly view: MatchView | null;
}
