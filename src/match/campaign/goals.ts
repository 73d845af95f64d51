/** What a star is given for. Each kind of goal is one count taken from the public log. The player has seat 0. */
import { attacksBy, hasHit, hasRoom, sidesOf, struckCount, volleysOf } from '../../engine/internal.ts';
import type { Chart, Game, Square, Volley, Weapon } from '../../engine/internal.ts';

export function volleysFired({ shots, moves }: Game): Volley[] {
  return volleysOf(shots, moves).filter(({ seat }) => seat === 0);
}

/** How many of the player's shells, each shell of a salvo too, pass the test on the chart as it stood. */
export function shellsThat(game: Game, test: (square: Square, chart: Chart) => boolean): number {
  return volleysFired(game)
    .filter(({ move }) => (move?.weapon ?? 'shell') === 'shell')
    .flatMap(({ shots, chart }) => shots.filter(({ square }) => test(square, chart))).length;
}

function isBeside(square: Square, others: readonly Square[], { rules }: Game): boolean {
  return sidesOf(square, rules.size).some((side) => others.includes(side));
}

function longestRun(game: Game, ofHits: boolean): number {
  let [run, longest] = [0, 0];
  for (const attack of attacksBy(game, 0)) {
    run = hasHit(attack) === ofHits ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** How often this weapon struck a ship, or in sonar's case heard one. */
function finds(game: Game, weapon: Weapon): number {
  return volleysFired(game).filter(
    ({ move, shots }) => move?.weapon === weapon && (move.count || hasHit(shots)),
  ).length;
}

/** Counts that must stay low. */
const CEILINGS = {
  shots: (game: Game): number => attacksBy(game, 0).length,
  salvos: (game: Game): number => volleysFired(game).length,
  firstHit(game: Game): number {
    const attacks = attacksBy(game, 0);
    return attacks.findIndex(hasHit) + 1 || attacks.length + 1;
  },
  missesInARow: (game: Game): number => longestRun(game, false),
  losses: (game: Game): number => game.charts[0].sunk.length,
  damage: (game: Game): number => struckCount(game.charts[0]),
  woundsLeft: (game: Game): number =>
    volleysFired(game).filter(
      ({ shots, chart: { hits } }) =>
        hits.length > 0 && shots.length > 0 && !shots.some(({ square }) => isBeside(square, hits, game)),
    ).length,
  besideMisses(game: Game): number {
    // Misses round a wounded ship are no part of the search.
    const search = volleysFired(game).flatMap(({ shots, chart }) => (chart.hits.length > 0 ? [] : shots));
    const searched = search.map(({ square }) => square);
    return shellsThat(game, (square, { misses }) => {
      const earlier = misses.filter((miss) => searched.includes(miss));
      return searched.includes(square) && isBeside(square, earlier, game);
    });
  },
  noRoom: (game: Game): number => shellsThat(game, (square, chart) => !hasRoom(game.rules, chart, square)),
};

/** Counts that must be reached. */
const FLOORS = {
  hitsInARow: (game: Game): number => longestRun(game, true),
  hitsAtOnce: (game: Game): number =>
    Math.max(
      0,
      ...volleysFired(game).map(({ shots }) => shots.filter(({ outcome }) => outcome !== 'miss').length),
    ),
  weapons: (game: Game): number =>
    volleysFired(game).filter(({ move }) => move && move.weapon !== 'shell').length,
  sonar: (game: Game): number => finds(game, 'sonar'),
  torpedo: (game: Game): number => finds(game, 'torpedo'),
  strike: (game: Game): number => finds(game, 'strike'),
};

export type GoalKind = keyof typeof CEILINGS | keyof typeof FLOORS;

export type Goal = readonly [kind: GoalKind, count: number];

export function countOf(kind: GoalKind, game: Game): number {
  return { ...CEILINGS, ...FLOORS }[kind](game);
}

/** Whether the goal holds as the game stands. */
export function isMet([kind, count]: Goal, game: Game): boolean {
  return kind in CEILINGS ? countOf(kind, game) <= count : countOf(kind, game) >= count;
}

/** Whether nothing can bring the goal back. */
export function isLost(goal: Goal, game: Game): boolean {
  return goal[0] in CEILINGS && !isMet(goal, game);
}

export type Stars = readonly [boolean, boolean, boolean];

/** The first star is for winning, and the other two come only with it. */
export function starsOf([second, third]: readonly [Goal, Goal], game: Game): Stars {
  const won = game.ending?.winner === 0;
  return [won, won && isMet(second, game), won && isMet(third, game)];
}
