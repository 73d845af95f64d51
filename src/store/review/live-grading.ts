/** Grades the shots of the match on screen as it goes, so that skill and luck are ready when it ends. */
import { create } from 'zustand';
import {
  bySeat,
  gradeMoves,
  rulesKey,
  sameFleetRules,
  SEATS,
  shooterOf,
  stepsOf,
  volleysOf,
} from '../../engine/internal.ts';
import type {
  Appraisal,
  BySeat,
  Game,
  GradedShot,
  Rules,
  Seat,
  Shot,
  Volley,
} from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import { commanderIn } from '../../match/participants.ts';
import type { MatchView } from '../../match/view.ts';
import { useAttention } from '../attention.ts';
import type { MatchStore } from '../match-store.ts';
import { reportError } from '../notices.ts';
import { platform } from '../platform.ts';
import { recordKeyOf } from '../records/summary.ts';
import { keepSkill } from '../saved/skills.ts';

/** One side's totals. It has `none` if it fired no shot that could be graded. */
export type Rating = Pick<GradedShot, 'skill' | 'luck'> | 'pending' | 'failed' | 'none';

const PENDING: BySeat<Rating> = ['pending', 'pending'];

/** The ratings of the game that ended last, which is known by its shots. */
const useRated = create<{ readonly shots: readonly Shot[]; readonly ratings: BySeat<Rating> }>(() => ({
  shots: [],
  ratings: PENDING,
}));

export function useRatings(game: Game): BySeat<Rating> {
  return useRated(({ shots, ratings }) => (shots === game.shots ? ratings : PENDING));
}

/** Appraisals by position, so that Undo spoils none of them. */
type Appraisals = Map<string, Appraisal | null>;

/** Those of the latest match outlast its screen, for its review and for a player who comes back from that. */
let kept: { readonly matchId: string; readonly rules: Rules; readonly appraisals: Appraisals } | null = null;

function appraisalsFor({ id, rules }: Match): Appraisals {
  if (kept?.matchId !== id) kept = { matchId: id, rules, appraisals: new Map() };
  return kept.appraisals;
}

function positionOf(volley: Volley): string {
  return JSON.stringify([stepsOf(volley).length, volley.chart, volley.armament]);
}

/** The appraisals that a review need not work out again. */
export function gradedInPlay(rules: Rules, volleys: readonly Volley[]): Map<Volley, Appraisal | null> {
  const isAlike = kept && rulesKey(kept.rules) === rulesKey(rules) && sameFleetRules(kept.rules, rules);
  return new Map(
    volleys.flatMap((volley) => {
      const appraisal = isAlike ? kept?.appraisals.get(positionOf(volley)) : undefined;
      return appraisal === undefined ? [] : [[volley, appraisal]];
    }),
  );
}

/** The volleys that somebody aimed. A commander fires first only in an ambush, whose shots the mission deals. */
export function aimedVolleys(
  seats: Match['seats'],
  { shots, moves }: Pick<Game, 'shots' | 'moves'>,
): Volley[] {
  const volleys = volleysOf(shots, moves);
  if (!commanderIn(seats)) return volleys;
  const first = volleys.findIndex(({ seat }) => seat === 0);
  return first < 0 ? [] : volleys.slice(first);
}

function volleysBy({ seats }: Match, game: Game, seat: Seat): Volley[] {
  return aimedVolleys(seats, game).filter((volley) => volley.seat === seat);
}

/** Null while a shot has yet to be appraised. */
function ratingOf(volleys: readonly Volley[], appraisals: Appraisals): Rating | null {
  if (!volleys.every((volley) => appraisals.has(positionOf(volley)))) return null;
  return gradeMoves(volleys, (volley) => appraisals.get(positionOf(volley))).at(-1) ?? 'none';
}

function publish({ match, game }: MatchView, unfinished: 'pending' | 'failed'): void {
  if (!game.ending) return;
  useRated.setState({
    shots: game.shots,
    ratings: bySeat((seat) => ratingOf(volleysBy(match, game, seat), appraisalsFor(match)) ?? unfinished),
  });
}

/** Appraises one side's shots. A person's skill in a finished game is then kept, unless it was practice. */
export async function gradeSide(match: Match, game: Game, seat: Seat, signal: AbortSignal): Promise<void> {
  const appraisals = appraisalsFor(match);
  const volleys = volleysBy(match, game, seat);
  for (const volley of volleys) {
    const position = positionOf(volley);
    if (appraisals.has(position)) continue;
    const analyst = await platform().analyst();
    appraisals.set(
      position,
      await analyst.appraise(game.rules, volley.chart, stepsOf(volley).length, volley.armament),
    );
    if (signal.aborted) return;
  }
  if (!game.ending || match.practice || match.seats[seat].kind !== 'human') return;
  const rating = ratingOf(volleys, appraisals);
  if (rating) keepSkill(recordKeyOf(match), seat, typeof rating === 'string' ? null : rating.skill);
}

/** A player's shot is graded once its first frames are drawn. An opponent's waits for a lull. */
const AFTER_PRESS_MS = 50;
const LULL_MS = 400;

async function grade(view: MatchView, signal: AbortSignal): Promise<void> {
  const { match, game } = view;
  const { owner, practice } = abilitiesOf(match);
  // On a slow device the two workers would share a core.
  if (practice && !game.ending && shooterOf(game) !== owner) return;
  const isOpponent = (seat: Seat): boolean => owner !== null && seat !== owner;
  for (const seat of owner === 1 ? SEATS.toReversed() : SEATS) {
    if (!game.ending) await platform().wait(isOpponent(seat) ? LULL_MS : AFTER_PRESS_MS, signal);
    if (signal.aborted) return;
    await gradeSide(match, game, seat, signal);
    if (signal.aborted) return;
    publish(view, 'pending');
  }
}

/** Follows the store's match until the returned function is called. Only a move or a return to the tab starts work. */
export function gradeDuringPlay(store: MatchStore): () => void {
  let run = new AbortController();
  let queue = Promise.resolve();
  let following = true;
  /** A worker that has failed is left alone until the game ends. */
  let failedIn: string | null = null;

  function restart(): void {
    run.abort();
    const { signal } = (run = new AbortController());
    const { view } = store.getState();
    if (!view || useAttention.getState().hidden) return;
    const { match, game } = view;
    queue = queue
      .then(() =>
        signal.aborted || (failedIn === match.id && !game.ending) ? undefined : grade(view, signal),
      )
      .catch((cause: unknown) => {
        if (!following) return;
        reportError(cause);
        failedIn = match.id;
        publish(view, 'failed');
      });
  }

  const subscriptions = [
    store.subscribe(({ view }, before) => view?.game !== before.view?.game && restart()),
    useAttention.subscribe(({ hidden }, before) => hidden !== before.hidden && restart()),
  ];
  restart();
  return () => {
    following = false;
    run.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
