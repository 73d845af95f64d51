import { useEffect, useState } from 'react';
import {
  attacksBy,
  audit,
  bySeat,
  consolationOf,
  fleetSquares,
  hasHit,
  longestSearch,
  otherSeat,
  raceOf,
  SEATS,
  turningPoint,
} from '../../engine/internal.ts';
import type { Audit, BySeat, Ending, Game, Moment, Race, Seat, Shot } from '../../engine/internal.ts';
import { useGrammar, useText } from '../../i18n/current.ts';
import { resultText } from '../../i18n/en/result.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { reportError } from '../../store/notices.ts';
import type { PersonalBest } from '../../store/records/personal-best.ts';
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

export interface FairPlayCheck {
  readonly verdict: 'verified' | 'unchecked' | 'cheated';
  readonly sentence: string;
}

/** What the card and the picture say of a finished game. */
export interface Story {
  readonly lost: boolean;
  readonly heading: string;
  readonly outcome: string;
  /** Something true and kind, after a defeat. */
  readonly consolation: string | null;
  readonly best: string | null;
  /** Says that the game does not count. */
  readonly practice: string | null;
  /** Null where no other fleet was placed. */
  readonly fairPlay: FairPlayCheck | null;
  /** The player, or the winner where nobody is "you". */
  readonly subject: Seat;
  /** The sides that fire, the subject first. */
  readonly sides: readonly Side[];
  readonly race: Race;
  /** The hits that win. */
  readonly goal: number;
  /** The race in words, for those who cannot see it. */
  readonly raceDescription: string;
  /** The shot that the caption speaks of: its place in the race, and whose it was. */
  readonly highlight: { readonly at: number; readonly seat: Seat } | null;
  readonly caption: string;
}

/** The words for a personal best, once Records have been read and if there is one. */
function usePersonalBest({ match, game }: MatchView, won: boolean): string | null {
  const text = useText(resultText);
  const [best, setBest] = useState<PersonalBest | null>(null);
  useEffect(() => {
    if (!won || !abilitiesOf(match).recorded) return;
    let wanted = true;
    import('../../store/records/personal-best.ts')
      .then(({ loadPersonalBest }) => loadPersonalBest(match, game))
      .then((found) => wanted && setBest(found), reportError);
    return () => void (wanted = false);
  }, [match, game, won]);
  if (!best || !won) return null;
  return best.kind === 'first' ? text.firstWin : text.best(best.previous);
}

/** Whether the revealed fleets bear out what was reported. The player's own needs no check. */
function useFairPlay(game: Game, words: BattleWords): FairPlayCheck | null {
  const { audit: text } = useText(resultText);
  const audited = SEATS.filter((seat) => seat !== words.you && game.commitments[seat] !== null);
  if (audited.length === 0) return null;

  function doubtOf(result: Audit, player: string): FairPlayCheck[] {
    if (result.verdict === 'verified') return [];
    if (result.verdict === 'not-revealed')
      return [{ verdict: 'unchecked', sentence: text.notRevealed(player) }];
    return [{ verdict: 'cheated', sentence: lieIn(result, player) }];
  }

  function lieIn(result: Extract<Audit, { verdict: 'cheated' }>, player: string): string {
    if (result.lie === 'sonar')
      return text.sonar(player, words.square(result.ping.at), result.ping.count, result.truth);
    if (result.lie !== 'report') return text[result.lie](player);
    const { shot, truth } = result;
    return text.report(player, words.square(shot.square), words.answer(shot), words.answer(truth));
  }
  // Only a remote player's fleet can be in doubt, so there is one doubt at most.
  const [doubt] = audited.flatMap((seat) => doubtOf(audit(game, seat), words.names[seat]));
  return doubt ?? { verdict: 'verified', sentence: audited.length > 1 ? text.bothVerified : text.verified };
}

/** Every hit, and one miss for each attack that made none, so that a torpedo is not ten steps of the race. */
function raceShots(game: Game, attacks: BySeat<readonly Shot[][]>): Shot[] {
  const missed = new Set(attacks.flat().flatMap((attack) => (hasHit(attack) ? [] : attack.slice(0, 1))));
  return game.shots.filter((shot) => shot.outcome !== 'miss' || missed.has(shot));
}

export function useStory(view: MatchView, { winner, cause }: Ending, words: BattleWords): Story {
  const { match, game } = view;
  const text = useText(resultText);
  const grammar = useGrammar();
  const ratings = useRatings(game);
  const { names, you, common } = words;
  const { solo } = abilitiesOf(match);
  const loser = otherSeat(winner);
  const lost = you === loser;
  const best = usePersonalBest(view, !lost);
  const fairPlay = useFairPlay(game, words);
  const subject = you ?? winner;
  const attacks = bySeat((seat) => attacksBy(game, seat));
  const shots = raceShots(game, attacks);
  const race = raceOf(shots);
  const finalScore = race.at(-1) ?? [0, 0];
  const fired = bySeat((seat) => attacks[seat].length);

  function sideOf(seat: Seat): Side {
    const rating = fired[seat] > 0 ? ratings[seat] : 'none';
    const hits = attacks[seat].filter(hasHit).length;
    const figures: Side['figures'] = {
      shots: grammar.number(fired[seat]),
      hitRate: fired[seat] > 0 ? grammar.percent(hits / fired[seat]) : { missing: 'none' },
      skill: typeof rating === 'string' ? { missing: rating } : grammar.number(rating.skill),
      luck: typeof rating === 'string' ? { missing: rating } : formatLuck(rating.luck, grammar),
    };
    return { seat, name: seat === you ? text.you : words.labels[seat], figures };
  }
  const sides = (solo ? [subject] : [subject, otherSeat(subject)]).map(sideOf);
  // A name may end in a number, as a call sign does.
  const scoreLine = (score: BySeat<number> = [0, 0]): string =>
    sides.map(({ seat, name }) => `${name} (${score[seat]})`).join(', ');

  function outcome(): string {
    const { endings } = words.text;
    if (words.limit) return words.limit;
    if (cause === 'resigned') return lost ? endings.youResigned : endings.resigned(names[loser]);
    if (cause === 'absent') return lost ? endings.youLeft : endings.absent(names[loser]);
    if (winner === you) return text.youSank(fired[winner]);
    return (lost ? text.sankYours : text.sank)(names[winner], fired[winner]);
  }

  /** An air strike that hits twice is still one shot in the count. */
  function numbered<Found extends Moment>(moment: Found | null): Found | null {
    const hit = moment && shots[moment.at - 1];
    return hit
      ? { ...moment, shot: attacks[hit.seat].findIndex((attack) => attack.includes(hit)) + 1 }
      : null;
  }
  const search = solo ? numbered(longestSearch(shots)) : null;
  const turn = solo ? null : numbered(turningPoint(shots, winner));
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
    best,
    practice: match.practice ? text.practice : null,
    fairPlay,
    subject,
    sides,
    race,
    goal: fleetSquares(game.rules),
    raceDescription: text.race.described(
      scoreLine(race[Math.floor(shots.length / 2)]),
      scoreLine(finalScore),
    ),
    highlight: search ? { at: search.at, seat: subject } : turn && { at: turn.at, seat: winner },
    caption: caption(),
  };
}
