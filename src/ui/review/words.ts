import { bySeat, formatSquare, otherSeat } from '../../engine/internal.ts';
import type { BySeat, Judgement, ReviewedMove, Seat, Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { reviewText, type Comparison } from '../../i18n/en/review.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { namesOf } from '../kit/names.ts';
import { readBookmark } from '../kit/review-address.ts';

type ReviewText = typeof reviewText.english;

/** All that is said of one side, in the second person if it is the reader's. */
interface SideWords {
  readonly name: string;
  readonly fleet: string;
  readonly shots: string;
  readonly noShots: string;
  readonly hiding: string;
  readonly unverified: (verdict: keyof ReviewText['unverified']) => string;
}

export interface ReviewWords {
  readonly text: ReviewText;
  readonly sides: BySeat<SideWords>;
  /** How the game ended. */
  readonly result: string;
  readonly square: (square: Square) => string;
  readonly comparison: (judgement: Judgement) => Comparison;
  /** Why a shot has its grade. */
  readonly reason: (judgement: Judgement, inSalvo: boolean) => string;
  /** The reason, or what the mistake was where it has a name. */
  readonly explanation: (move: ReviewedMove) => string;
  /** Empty where the explanation has said it all. */
  readonly outcome: (move: ReviewedMove) => string;
}

/** Hits on a smaller chance are called lucky, and misses on a greater one unlucky. */
const LONG_ODDS = 0.15;
const SHORT_ODDS = 0.6;
/** A shot with this share of the best chance needs no excuse. */
const NEAR_SHARE = 0.9;
const CERTAIN = 1 - 1e-9;

function reasonFor(judgement: Judgement, inSalvo: boolean): keyof ReviewText['reasons'] {
  const { square, chance, best, bestChance, grade, forPattern } = judgement;
  const looksEqual = Math.round(100 * chance) === Math.round(100 * bestChance);
  if (grade === 'wasted') return grade;
  if (inSalvo && grade !== 'best' && !looksEqual) return 'inSalvo';
  if (grade === 'loose') return grade;
  if (chance === 0) return 'spare';
  if (chance > CERTAIN) return 'certain';
  if (best === square) return inSalvo ? 'salvo' : 'likeliest';
  if (looksEqual) return 'asGood';
  if (forPattern && chance < NEAR_SHARE * bestChance) return 'pattern';
  return grade === 'best' ? 'asGood' : 'good';
}

export function useReviewWords({ replay, seats }: Reviewed): ReviewWords {
  const text = useText(reviewText);
  const common = useText(commonText);
  const battle = useText(battleText);
  const { you = null } = readBookmark();
  const names = namesOf(seats, you, battle);
  const square = (at: Square): string => formatSquare(at, replay.rules.size);
  const comparison = (judgement: Judgement): Comparison => ({
    ...judgement,
    square: square(judgement.square),
    best: square(judgement.best),
  });

  function side(seat: Seat): SideWords {
    const { yours } = text;
    const [name, isYou] = [names[seat], seat === you];
    return {
      name: isYou ? battle.you : name,
      fleet: isYou ? battle.yourFleet : battle.fleetOf(name),
      shots: isYou ? yours.shots : text.shotsOf(name),
      noShots: isYou ? yours.noShots : text.noShots(name),
      hiding: isYou ? yours.hiding : text.hiding.heading(name),
      unverified: (verdict) => (isYou ? yours[verdict] : text.unverified[verdict](name)),
    };
  }

  function result(): string {
    if (!replay.ending) return text.endings.unfinished;
    const { winner, cause } = replay.ending;
    const loser = otherSeat(winner);
    if (cause !== 'sunk') return loser === you ? text.yours[cause] : text.endings[cause](names[loser]);
    const fired = replay.shots.filter(({ seat }) => seat === winner).length;
    return winner === you ? text.yours.sunk(fired) : text.endings.sunk(names[winner], fired);
  }

  function outcome({ shot, chance }: ReviewedMove): string {
    if (!shot) return '';
    if (shot.outcome === 'sunk') return text.outcomes.sunk(common.ship(shot.ship.length));
    if (shot.outcome === 'hit') return chance < LONG_ODDS ? text.outcomes.lucky : text.outcomes.hit;
    if (chance === 0) return '';
    return chance > SHORT_ODDS ? text.outcomes.unlucky : text.outcomes.miss;
  }

  const reason = (judgement: Judgement, inSalvo: boolean): string =>
    text.reasons[reasonFor(judgement, inSalvo)](comparison(judgement));

  function explanation(move: ReviewedMove): string {
    const { mistake, step } = move;
    const [shot, { why }] = [comparison(move), text];
    if (!mistake) return reason(move, step.volley.shots.length > 1);
    if (mistake.kind === 'no-room')
      return mistake.misfit ? why.gap(shot, mistake.gap.length, mistake.misfit.length) : why.ruledOut(shot);
    if ('hits' in mistake) return why[mistake.kind](shot, mistake.hits.map(square));
    return why[mistake.kind](shot, mistake.room.ways, mistake.bestRoom.ways);
  }

  return { text, sides: bySeat(side), result: result(), square, comparison, reason, explanation, outcome };
}
