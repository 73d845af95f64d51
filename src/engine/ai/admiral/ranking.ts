import type { Chart } from '../../chart.ts';
import { seededRandom } from '../../random.ts';
import type { FleetRules } from '../../rules.ts';
import { catalogueFor } from '../learning/catalogue.ts';
import { NO_HABIT } from '../learning/habits.ts';
import { outlookOf } from '../survey/outlook.ts';
import { positionOf } from '../survey/position.ts';
import { searchEndgame } from './endgame.ts';
import { heatOf, peakOf } from './heat.ts';
import { choicesOf, LEAST_SHARE, shortlistOf } from './scoring.ts';
import { BOOKS } from './weights.ts';

/** A square this many points behind the best has lost about two thirds of its lead over a poor one. */
const FALL = 100;

/**
 * How much the Admiral wants to fire at each square of a well-formed chart, if the fleet was placed at
 * random. Its choice scores 1, and a square that is fired at or cannot hold a ship 0. Squares that it would
 * not consider score 0.35 or less. The scores are a ranking, not chances.
 */
export function admiralScores(rules: FleetRules, chart: Chart): number[] {
  const position = positionOf(rules, chart);
  if (position.shipsAfloat === 0) return position.marks.map(() => 0);
  const theories = [catalogueFor(rules).theory(NO_HABIT)];
  const { chances, evidence } = outlookOf(position, theories, seededRandom(1));
  // Where a packed board hides every layout from the survey, all the berths left count alike.
  if (evidence === 0) chances.fill(1 / chances.length);
  const heat = heatOf(position, chances);
  const peak = peakOf(heat.hit) || 1;
  const ranking = Array.from(heat.hit, (chance) => LEAST_SHARE * (chance / peak));

  const shortlist = shortlistOf(position, chances, heat);
  const scored = choicesOf(position, shortlist, BOOKS[rules.touching ? 'random' : 'apart']);
  const best = Math.max(...scored.map(({ score }) => score));
  for (const { square, score } of scored) {
    // Rounded, so that squares which mirror each other tie.
    const behind = Math.round((best - score) * 1e6) / 1e6;
    ranking[square] = 1 - (1 - LEAST_SHARE) * (1 - Math.exp(-behind / FALL));
  }
  const choices = scored.map(({ square }) => square).sort((a, b) => ranking[b]! - ranking[a]!);
  const searched = choices.length > 1 ? searchEndgame(position, theories, choices) : null;
  if (searched !== null) ranking[searched] = 1;
  return ranking;
}
