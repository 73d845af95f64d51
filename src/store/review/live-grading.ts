/** Grades the shots of the match on screen as it goes, so that skill and luck are ready when it ends. */
import { create } from 'zustand';
import { bySeat, gradeShots, SEATS, shooterOf, volleysOf } from '../../engine/internal.ts';
import type { Appraisal, BySeat, Game, GradedShot, Seat, Shot, Volley } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { useAttention } from '../attention.ts';
import type { MatchStore } from '../match-store.ts';
import { reportError } from '../notices.ts';
import { platform } from '../platform.ts';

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

/** Those of the latest match outlast its screen, for a player who comes back from the review. */
let kept: { readonly matchId: string; readonly appraisals: Appraisals } | null = null;

function appraisalsFor(matchId: string): Appraisals {
  if (kept?.matchId !== matchId) kept = { matchId, appraisals: new Map() };
  return kept.appraisals;
}

function positionOf({ chart, shots }: Volley): string {
  return [shots.length, chart.misses, chart.hits, ...chart.sunk].join('|');
}

function publish(game: Game, appraisals: Appraisals, unfinished: 'pending' | 'failed'): void {
  if (!game.ending) return;
  const volleys = volleysOf(game.shots);
  const ratings = bySeat((seat): Rating => {
    const own = volleys.filter((volley) => volley.seat === seat);
    if (!own.every((volley) => appraisals.has(positionOf(volley)))) return unfinished;
    return gradeShots(own, (volley) => appraisals.get(positionOf(volley))).at(-1) ?? 'none';
  });
  useRated.setState({ shots: game.shots, ratings });
}

/** A player's shot is graded once its first frames are drawn. An opponent's waits for a lull. */
const AFTER_PRESS_MS = 50;
const LULL_MS = 400;

async function grade({ match, game }: MatchView, signal: AbortSignal): Promise<void> {
  const { owner, practice } = abilitiesOf(match);
  // On a slow device the two workers would share a core.
  if (practice && !game.ending && shooterOf(game) !== owner) return;
  const isOpponent = (seat: Seat): boolean => owner !== null && seat !== owner;
  const appraisals = appraisalsFor(match.id);
  for (const seat of owner === 1 ? SEATS.toReversed() : SEATS) {
    if (!game.ending) await platform().wait(isOpponent(seat) ? LULL_MS : AFTER_PRESS_MS, signal);
    if (signal.aborted) return;
    for (const volley of volleysOf(game.shots).filter((fired) => fired.seat === seat)) {
      const position = positionOf(volley);
      if (appraisals.has(position)) continue;
      const analyst = await platform().analyst();
      appraisals.set(position, await analyst.appraise(game.rules, volley.chart, volley.shots.length));
      if (signal.aborted) return;
    }
    publish(game, appraisals, 'pending');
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
        publish(game, appraisalsFor(match.id), 'failed');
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
