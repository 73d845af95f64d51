import {
  formatSquare,
  otherSeat,
  type Answer,
  type BySeat,
  type Move,
  type Seat,
  type Shot,
  type Volley,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { limitReached } from '../../match/limits.ts';
import type { MatchView } from '../../match/view.ts';
import { namesOf } from '../kit/names.ts';

export interface BattleWords {
  readonly text: typeof battleText.english;
  readonly common: typeof commonText.english;
  /** In the third person. */
  readonly names: BySeat<string>;
  /** The same outside a sentence, where some languages have a shorter word for a level. */
  readonly labels: BySeat<string>;
  /** The seat that is spoken to as "you". Null where both sides are named. */
  readonly you: Seat | null;
  /** Says which limit ended the game, if one did: a mission's, or a server's. */
  readonly limit: string | null;
  readonly square: (square: number) => string;
  readonly answer: (answer: Answer) => string;
  readonly shot: (shot: Shot) => string;
  readonly move: (move: Move) => string;
  /** What came of a shot, a salvo or a weapon, in short. */
  readonly volley: (volley: Volley) => string;
  /** The same square by square, for those who cannot see the board. */
  readonly inFull: (volley: Volley) => string;
}

/** Such as "Torpedo from A5 heading east". */
export function describeMove(move: Move, size: number, text: BattleWords['text']): string {
  const at = formatSquare(move.at, size);
  return move.weapon === 'torpedo'
    ? text.moves.torpedo(at, text.headings[move.heading])
    : text.moves[move.weapon](at);
}

export function useBattleWords({ match, game, viewer, fleets }: MatchView, ruling?: string): BattleWords {
  const text = useText(battleText);
  const common = useText(commonText);
  const { owner, shared } = abilitiesOf(match);
  const names = namesOf(match.seats, owner, text);
  const labels = namesOf(match.seats, owner, { ...text, computers: common.levels });
  const you = shared && !match.sideBySide && !game.ending ? viewer : owner;
  const square = (at: number): string => formatSquare(at, match.rules.size);

  function shot(fired: Shot): string {
    const [at, player] = [square(fired.square), names[fired.seat]];
    if (fired.outcome === 'sunk') {
      const ship = common.ship(fired.ship.length);
      if (fired.seat === you) return text.yours.sunk(at, ship);
      return (you === null ? text.theirs.sunk : text.theirs.sunkYours)(player, at, ship);
    }
    if (fired.seat === you) return text.yours[fired.outcome](at);
    const struck = you === otherSeat(fired.seat) && fleets[you]?.find((ship) => ship.includes(fired.square));
    return struck
      ? text.theirs.hitYours(player, at, common.ship(struck.length))
      : text.theirs[fired.outcome](player, at);
  }

  const move = (made: Move): string => describeMove(made, match.rules.size, text);

  function tally(shots: readonly Shot[]): string {
    const [first] = shots;
    if (!first || shots.length === 1) return shots.map(shot).join('');
    const hits = shots.filter(({ outcome }) => outcome !== 'miss').length;
    const sunk = shots.flatMap((fired) => (fired.outcome === 'sunk' ? common.ship(fired.ship.length) : []));
    return text.salvo(first.seat === you ? null : names[first.seat], hits, shots.length, sunk);
  }

  function volley({ seat, shots, move: made }: Volley): string {
    if (!made || made.weapon === 'shell') return tally(shots);
    const [player, at] = [seat === you ? null : names[seat], square(made.at)];
    if (made.weapon === 'sonar') return text.pinged(player, at, made.count ?? 0);
    const struck = shots.filter(({ outcome }) => outcome !== 'miss');
    if (struck.length === 0) return text.struckNothing[made.weapon](player, at);
    return `${text.weapons[made.weapon]}! ${tally(struck.length === 1 ? struck : shots)}`;
  }

  function inFull(fired: Volley): string {
    const { shots, move: made } = fired;
    if (!made || made.weapon === 'shell') return shots.map(shot).join(' ');
    if (made.weapon === 'sonar') return volley(fired);
    const misses = shots.flatMap((each) => (each.outcome === 'miss' ? square(each.square) : []));
    const struck = shots.filter(({ outcome }) => outcome !== 'miss');
    return [
      `${move(made)}.`,
      ...(misses.length > 0 ? [text.missesAt(misses)] : []),
      ...struck.map(shot),
    ].join(' ');
  }

  const answer = (given: Answer): string =>
    given.outcome === 'sunk'
      ? text.squares.sunk(common.ship(given.ship.length))
      : text.squares[given.outcome];

  const reached = limitReached(match, game);
  const limit = ruling ?? (reached && text.limits[reached.seat === you ? 'yours' : 'theirs'][reached.limit]);

  return { text, common, names, labels, you, limit, square, answer, shot, move, volley, inFull };
}
