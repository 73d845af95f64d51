import { bySeat, SEATS, type BySeat, type Fleet, type Seat, type Square } from '../engine/internal.ts';
import { abilitiesOf, awaitedHuman, maySeeFleet } from './abilities.ts';
import { timedOutSeat } from './clocks.ts';
import { isArmed, type MatchState } from './state.ts';

/** What is published of a match. A fleet that the viewer may not see is never in it. */
export interface MatchView extends Pick<
  MatchState,
  'match' | 'game' | 'viewer' | 'paused' | 'failure' | 'placedForYou'
> {
  readonly fleets: BySeat<Fleet | null>;
  /** Whether the match waits for the viewer's fleet. */
  readonly placing: boolean;
  /** Whether the viewer may fire now. */
  readonly armed: boolean;
  readonly marked: readonly Square[];
  readonly hinted: boolean;
  /** Whose time ran out, if the shot clock fired the latest shot of a person. */
  readonly timedOut: Seat | null;
}

export function viewOf(state: MatchState): MatchView {
  const { match, game, viewer, paused, failure, placedForYou, secrets, turn } = state;
  return {
    match,
    game,
    viewer,
    paused,
    failure,
    placedForYou,
    fleets: bySeat(
      (seat) =>
        (game.revealed[seat] ?? (maySeeFleet(match, viewer, seat) ? secrets[seat] : null))?.fleet ?? null,
    ),
    placing: viewer !== null && game.due?.type === 'commit' && awaitedHuman(match, game) === viewer,
    armed: isArmed(state),
    marked: turn.marked,
    hinted: turn.hinted,
    timedOut: timedOutSeat(state),
  };
}

/** Whose boards are shown, with the viewer's own on the left. Two people who share a screen keep their places instead. */
export function seatsInOrder({ match, viewer }: MatchView): readonly Seat[] {
  if (abilitiesOf(match).solo) return [1];
  return viewer === 1 && !match.sideBySide ? [1, 0] : SEATS;
}
