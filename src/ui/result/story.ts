import {
  bySeat,
  consolationOf,
  longestSearch,
  otherSeat,
  raceOf,
  shotsBy,
  turningPoint,
} from '../../engine/internal.ts';
import type { BySeat, Ending, Moment, Race, Seat } from '../../engine/internal.ts';
import { useGrammar, useText } from '../../i18n/current.ts';
import { resultText } from '../../i18n/en/result.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { useRatings, type Rating } from '../../store/review/live-grading.ts';
import type { BattleWords } from '../battle/words.ts';
import { formatLuck } from '../kit/luck.ts';

export const FIGURES = ['shots', 'hitRate', 'skill', 'luck'] as const;

/** A figure as it is shown, or why there is none. */
export type Figure = string | { readonly missing: Extract<Rating, string> };

export interface Side {
  readonly seat: Seat;
  readonly name: string;
  readonly figures: Readonly<Record<(typeof FIGURES)[number], Figure>>;
}

/** What the card and the picture say of a finished game. */
export interface Story {
  readonly lost: boolean;
  readonly heading: string;
  readonly outcome: string;
  /** Something true and kind, after a defeat. */
  readonly consolation: string | null;
  /** The player, or the winner where nobody is "you". */
  readonly subject: Seat;
  /** The sides that fire, the subject first. */
  readonly sides: readonly Side[];
  readonly race: Race;
  /** The race in words, for those who cannot see it. */
  readonly raceDescription: string;
  /** The shot that the caption speaks of: its place in the race, and whose it was. */
  readonly highlight: { readonly at: number; readonly seat: Seat } | null;
  readonly caption: string;
}

export function useStory({ match, game }: MatchView, { winner, cause }: Ending, words: BattleWords): Story {
  const text = useText(resultText);
  const grammar = useGrammar();
  const ratings = useRatings(game);
  const { names, you, common } = words;
  const { solo } = abilitiesOf(match);
  const loser = otherSeat(winner);
  const lost = you === loser;
  const subject = you ?? winner;
  const race = raceOf(game.shots);
  const finalScore = race.at(-1) ?? [0, 0];
  const fired = bySeat((seat) => shotsBy(game, seat).length);

  function sideOf(seat: Seat): Side {
    const rating = fired[seat] > 0 ? ratings[seat] : 'none';
    const figures: Side['figures'] = {
      shots: grammar.number(fired[seat]),
      hitRate: fired[seat] > 0 ? grammar.percent(finalScore[seat] / fired[seat]) : { missing: 'none' },
      skill: typeof rating === 'string' ? { missing: rating } : grammar.number(rating.skill),
      luck: typeof rating === 'string' ? { missing: rating } : formatLuck(rating.luck, grammar),
    };
    return { seat, name: seat === you ? text.you : names[seat], figures };
  }
  const sides = (solo ? [subject] : [subject, otherSeat(subject)]).map(sideOf);
  const scoreLine = (score: BySeat<number> = [0, 0]): string =>
    sides.map(({ seat, name }) => `${name} ${score[seat]}`).join(', ');

  function outcome(): string {
    const { endings } = words.text;
    if (cause === 'resigned') return lost ? endings.youResigned : endings.resigned(names[loser]);
    if (cause === 'absent') return lost ? endings.youLeft : endings.absent(names[loser]);
    if (winner === you) return text.youSank(fired[winner]);
    return (lost ? text.sankYours : text.sank)(names[winner], fired[winner]);
  }

  const search = solo ? longestSearch(game.shots) : null;
  const turn = solo ? null : turningPoint(game.shots, winner);
  const how = ({ ship }: Moment): string =>
    ship ? text.race.deeds[ship.deed](common.ship(ship.length)) : '';
  function caption(): string {
    if (search) return text.race.search(search.misses, search.shot, how(search));
    if (!turn) return text.race.stood(scoreLine(finalScore));
    if (winner === you)
      return turn.first ? text.race.youLed(turn.shot) : text.race.youTookLead(turn.shot, how(turn));
    return turn.first
      ? text.race.led(names[winner], turn.shot)
      : text.race.tookLead(names[winner], turn.shot, how(turn));
  }

  const consolation = lost ? consolationOf(game.rules, game.shots, loser) : null;
  return {
    lost,
    heading: you === null ? text.victoryFor(names[winner]) : lost ? text.defeat : text.victory,
    outcome: outcome(),
    consolation: consolation && text.consolations[consolation.kind](consolation.count),
    subject,
    sides,
    race,
    raceDescription: text.race.described(
      scoreLine(race[Math.floor(game.shots.length / 2)]),
      scoreLine(finalScore),
    ),
    highlight: search ? { at: search.at, seat: subject } : turn && { at: turn.at, seat: winner },
    caption: caption(),
  };
}
