import {
  formatSquare,
  otherSeat,
  type Answer,
  type BySeat,
  type Seat,
  type Shot,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { namesOf } from '../kit/names.ts';

export interface BattleWords {
  readonly text: typeof battleText.english;
  readonly common: typeof commonText.english;
  /** In the third person. */
  readonly names: BySeat<string>;
  /** The seat that is spoken to as "you". Null where both sides are named. */
  readonly you: Seat | null;
  readonly square: (square: number) => string;
  readonly answer: (answer: Answer) => string;
  readonly shot: (shot: Shot) => string;
  readonly volley: (shots: readonly Shot[]) => string;
}

export function useBattleWords({ match, game, viewer, fleets }: MatchView): BattleWords {
  const text = useText(battleText);
  const common = useText(commonText);
  const { owner, shared } = abilitiesOf(match);
  const names = namesOf(match.seats, owner, text);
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

  function volley(shots: readonly Shot[]): string {
    const [first] = shots;
    if (!first || shots.length === 1) return shots.map(shot).join('');
    const hits = shots.filter(({ outcome }) => outcome !== 'miss').length;
    const sunk = shots.flatMap((fired) => (fired.outcome === 'sunk' ? common.ship(fired.ship.length) : []));
    return text.salvo(first.seat === you ? null : names[first.seat], hits, shots.length, sunk);
  }

  const answer = (given: Answer): string =>
    given.outcome === 'sunk'
      ? text.squares.sunk(common.ship(given.ship.length))
      : text.squares[given.outcome];

  return { text, common, names, you, square, answer, shot, volley };
}
