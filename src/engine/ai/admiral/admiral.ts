import { openSquares, type Chart } from '../../chart.ts';
import { seededRandom, type Random } from '../../random.ts';
import type { FleetRules } from '../../rules.ts';
import { allSquares, type Square } from '../../squares.ts';
import { addToSquares } from '../inference/grid.ts';
import type { Mixture } from '../inference/model.ts';
import { OPEN, positionOf, type Position } from '../inference/position.ts';
import { posteriorOf, type Posterior } from '../inference/posterior.ts';
import { Workspace, zeros } from '../inference/workspace.ts';
import { beliefOf, type Belief } from '../learning/belief.ts';
import { habitModelsFor } from '../learning/habit-models.ts';
import { NO_HABIT } from '../learning/habits.ts';
import { fitsPosition } from '../learning/reuse.ts';
import { hardShot } from '../shots.ts';
import { NO_MEMORY, type Memory } from '../memory.ts';
import { searchEndgame } from './endgame.ts';
import { choicesOf, LEAST_SHARE, rankSquares, shortlistOf } from './scoring.ts';
import { maxOf, squareChancesOf } from './square-chances.ts';
import { planVolley } from './volley.ts';
import { weightSetOf, type WeightSet } from './weight-sets.ts';
import { WEIGHTS } from './weights.ts';

/** One shot settles most doubts about a reused layout and costs little, so a small chance is enough. */
const WORTH_TESTING = 0.04;
/** Above this chance, a whole volley goes to the reused layout. */
const WORTH_A_VOLLEY = 0.5;

/** The squares worth considering best first, then the others that could hold a ship. */
function fullRanking(
  position: Position,
  { playerKind }: Belief,
  { chances }: Posterior,
  random: Random,
): Square[] {
  const bySquare = squareChancesOf(position, chances);
  const ranked = rankSquares(position, chances, bySquare, weightSetOf(WEIGHTS[playerKind]), random);
  const rest = allSquares(position.grid.size).filter(
    (square) => bySquare.hit[square]! > 0 && !ranked.includes(square),
  );
  return [...ranked, ...rest.sort((a, b) => bySquare.hit[b]! - bySquare.hit[a]!)];
}

/** The shots, at most `count`, that go to a layout which the player may be using again. */
export function reusedLayoutShots(
  position: Position,
  belief: Belief,
  posterior: Posterior,
  count: number,
  random: Random,
): Square[] {
  const { grid, marks } = position;
  const reusedLayouts = belief.reusedLayouts.filter((layout) => fitsPosition(position, layout));
  const reused = reusedLayouts.reduce((sum, layout) => sum + layout.chance, 0);
  const total = reused + posterior.evidence;
  if (reused <= total * WORTH_TESTING) return [];
  const chances = zeros(grid.area);
  for (const { berths, chance } of reusedLayouts)
    for (const berth of berths) addToSquares(grid, berth, chance / total, chances);
  const open = allSquares(grid.size).filter((square) => marks[square] === OPEN);
  const best = Math.max(...open.map((square) => chances[square]!));
  if (best < WORTH_TESTING) return [];
  return [...new Set([...fullRanking(position, belief, posterior, random), ...open])]
    .filter((square) => chances[square]! > 0.9 * best)
    .slice(0, best > WORTH_A_VOLLEY ? count : 1);
}

/** The best single square, if any can hold a ship. */
export function bestShot(
  position: Position,
  mixture: Mixture,
  { chances }: Posterior,
  weightSet: WeightSet,
  random: Random,
): Square | undefined {
  const ranked = rankSquares(position, chances, squareChancesOf(position, chances), weightSet, random);
  return (ranked.length > 1 ? searchEndgame(position, mixture, ranked) : null) ?? ranked[0];
}

function bestShots(position: Position, belief: Belief, count: number, random: Random): Square[] {
  const mixture = belief.mixture(position.sunk);
  const posterior = posteriorOf(position, mixture, random, new Workspace(position.grid));
  const weightSet = weightSetOf(WEIGHTS[belief.playerKind]);
  const fixed = reusedLayoutShots(position, belief, posterior, count, random);
  if (fixed.length === count || posterior.evidence === 0) return fixed;
  if (count > 1) return planVolley(position, posterior.chances, weightSet, fixed, count, random);
  const shot = bestShot(position, mixture, posterior, weightSet, random);
  return shot === undefined ? [] : [shot];
}

export function admiralVolley(
  rules: FleetRules,
  chart: Chart,
  count: number,
  memory: Memory,
  random: Random,
): Square[] {
  const position = positionOf(rules, chart);
  const volley =
    position.shipsAfloat > 0 && count > 0 ? bestShots(position, beliefOf(rules, memory), count, random) : [];
  // A salvo can outnumber the squares that could hold a ship, and on a packed board no layout may be found.
  while (volley.length < count) {
    const open = openSquares(rules, chart).filter((square) => !volley.includes(square));
    if (open.length === 0) break;
    volley.push(position.shipsAfloat > 0 ? hardShot({ rules, chart, open, random }) : open[0]!);
  }
  return volley;
}

/** The squares that the Admiral, with no memory, fires at under each source of jitter. One posterior serves them all. */
export function admiralChoices(rules: FleetRules, chart: Chart, jitters: readonly Random[]): Square[] {
  const position = positionOf(rules, chart);
  if (position.shipsAfloat === 0) return [];
  const belief = beliefOf(rules, NO_MEMORY);
  const mixture = belief.mixture(position.sunk);
  const posterior = posteriorOf(position, mixture, seededRandom(1), new Workspace(position.grid));
  if (posterior.evidence === 0) return [];
  const weightSet = weightSetOf(WEIGHTS[belief.playerKind]);
  return jitters.flatMap((random) => bestShot(position, mixture, posterior, weightSet, random) ?? []);
}

const SCORE_SCALE = 100;

/** From 1 for the best choice down to `LEAST_SHARE`. One that is `scale` points behind is about two thirds of the way. */
export function meritOf(points: number, scale: number): number {
  // Rounded, so that choices which mirror each other tie.
  const behind = Math.round(points * 1e6) / 1e6;
  return 1 - (1 - LEAST_SHARE) * (1 - Math.exp(-behind / scale));
}

/** The scores of `admiralScores`, for a posterior that is already worked out. */
export function squareMerits(position: Position, mixture: Mixture, posterior: Posterior): number[] {
  const weightSet = weightSetOf(position.touching ? WEIGHTS.random : WEIGHTS.apart);
  // Where no layout is found on a packed board, all the berths left count alike.
  const chances =
    posterior.evidence === 0 ? posterior.chances.map(() => 1 / posterior.chances.length) : posterior.chances;
  const bySquare = squareChancesOf(position, chances);
  const likeliest = maxOf(bySquare.hit) || 1;
  const ranking = Array.from(bySquare.hit, (chance) => LEAST_SHARE * (chance / likeliest));

  const shortlist = shortlistOf(position, chances, bySquare);
  const scored = choicesOf(position, shortlist, weightSet);
  const best = Math.max(...scored.map(({ score }) => score));
  for (const { square, score } of scored) ranking[square] = meritOf(best - score, SCORE_SCALE);
  const choices = scored.map(({ square }) => square).sort((a, b) => ranking[b]! - ranking[a]!);
  const searched = choices.length > 1 ? searchEndgame(position, mixture, choices) : null;
  if (searched !== null) ranking[searched] = 1;
  return ranking;
}

/**
 * How much the Admiral wants to fire at each square of a well-formed chart, if the fleet was placed at
 * random. Its choice scores 1, and a square that is fired at or cannot hold a ship 0. Squares that it would
 * not consider score 0.35 or less. The scores are a ranking, not chances.
 */
export function admiralScores(rules: FleetRules, chart: Chart): number[] {
  const position = positionOf(rules, chart);
  if (position.shipsAfloat === 0) return position.marks.map(() => 0);
  const mixture = [habitModelsFor(rules).component(NO_HABIT)];
  const posterior = posteriorOf(position, mixture, seededRandom(1), new Workspace(position.grid));
  return squareMerits(position, mixture, posterior);
}
