import { attacksBy, bySeat, formatSquare, otherSeat, stepsOf } from '../../engine/internal.ts';
import type {
  BySeat,
  Judgement,
  Move,
  MoveComparison,
  RatedMove,
  ReviewedMove,
  Seat,
  Square,
  Step,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { reviewText, type Comparison } from '../../i18n/en/review.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { describeMove } from '../battle/words.ts';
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
  /** A shell is called by its square, unless the rules have weapons. */
  readonly move: (move: Move) => string;
  /** Such as "Shot 3 of 40". */
  readonly place: (number: number, total: number) => string;
  readonly comparison: (judgement: Judgement) => Comparison;
  /** Why a shot has its grade. */
  readonly reason: (judgement: Judgement, inSalvo: boolean) => string;
  /** The reason, or what the mistake was where it has a name. */
  readonly explanation: (move: ReviewedMove) => string;
  /** The explanation, with what came of the move. */
  readonly account: (move: ReviewedMove) => string;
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

/** Gives a figure only if it favours the better move, which need not be ahead in all of them. */
function whyBetter({ taken, better }: MoveComparison, name: string, { weapons }: ReviewText): string {
  const why = weapons.better;
  const leads = (figure: 'hitChance' | 'expectedHits' | 'cleared', scale: number): boolean =>
    Math.round(scale * better[figure]) > Math.round(scale * taken[figure]);
  if (better.readings && !taken.readings) return why.survey(name, better.squares);
  if (better.readings && taken.readings)
    return Math.max(...better.readings) < Math.max(...taken.readings) ? why.reading(name) : why.search(name);
  if (better.move.weapon === 'shell') return why.save(name, better.hitChance);
  if (leads('hitChance', 100)) return why.chance(name, better.hitChance);
  if (leads('expectedHits', 10)) return why.hits(name, better.expectedHits, taken.expectedHits);
  if (leads('cleared', 10)) return why.clears(name, better.cleared, taken.cleared);
  return why.search(name);
}

export function useReviewWords({ replay, seats, limit }: Reviewed): ReviewWords {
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
    if (limit) return loser === you ? battle.limits.yours[limit] : text.endings[limit](names[loser]);
    if (cause !== 'sunk') return loser === you ? text.yours[cause] : text.endings[cause](names[loser]);
    const fired = attacksBy(replay, winner).length;
    return winner === you ? text.yours.sunk(fired) : text.endings.sunk(names[winner], fired);
  }

  function weaponOutcome({ volley, shots }: Step): string {
    const count = volley.move?.count;
    if (count !== undefined) return text.weapons.read(count);
    const hits = shots.filter((shot) => shot.outcome !== 'miss').length;
    return hits > 0 ? text.weapons.hit(hits) : text.weapons.missed;
  }

  function outcome({ step, shot, chance }: ReviewedMove): string {
    if (!shot || step.move.weapon !== 'shell') return weaponOutcome(step);
    if (shot.outcome === 'sunk') return text.outcomes.sunk(common.ship(shot.ship.length));
    if (shot.outcome === 'hit') return chance < LONG_ODDS ? text.outcomes.lucky : text.outcomes.hit;
    if (chance === 0) return '';
    return chance > SHORT_ODDS ? text.outcomes.unlucky : text.outcomes.miss;
  }

  const move = (made: Move): string =>
    replay.rules.weapons ? describeMove(made, replay.rules.size, battle) : square(made.at);

  function prospect({ move: made, hitChance, squares, readings }: RatedMove): string {
    const { prospects } = text.weapons;
    if (readings) return prospects.sonar(move(made), squares);
    return made.weapon === 'shell'
      ? prospects.shell(move(made), hitChance)
      : prospects.attack(move(made), hitChance, squares);
  }

  /** `result` follows the move that was made, and not the better one. */
  function weaponReason(compared: MoveComparison, result: string = ''): string {
    const { taken, better } = compared;
    const why = better === taken ? text.weapons.best : whyBetter(compared, move(better.move), text);
    return [prospect(taken), result, why].filter(Boolean).join(' ');
  }

  const reason = (judgement: Judgement, inSalvo: boolean): string =>
    judgement.compared
      ? weaponReason(judgement.compared)
      : text.reasons[reasonFor(judgement, inSalvo)](comparison(judgement));

  function explanation(reviewed: ReviewedMove): string {
    const { mistake, step } = reviewed;
    const [shot, { why }] = [comparison(reviewed), text];
    if (mistake?.kind === 'no-room')
      return mistake.misfit ? why.gap(shot, mistake.gap.length, mistake.misfit.length) : why.ruledOut(shot);
    if (mistake && 'hits' in mistake) return why[mistake.kind](shot, mistake.hits.map(square));
    if (mistake && 'room' in mistake)
      return why[mistake.kind](shot, mistake.room.ways, mistake.bestRoom.ways);
    return reason(reviewed, stepsOf(step.volley).length > 1);
  }

  const account = (reviewed: ReviewedMove): string =>
    reviewed.compared
      ? weaponReason(reviewed.compared, outcome(reviewed))
      : `${explanation(reviewed)} ${outcome(reviewed)}`;

  const place = replay.rules.weapons ? text.weapons.moveOf : text.shotOf;
  return {
    text,
    sides: bySeat(side),
    result: result(),
    square,
    move,
    place,
    comparison,
    reason,
    explanation,
    account,
  };
}
