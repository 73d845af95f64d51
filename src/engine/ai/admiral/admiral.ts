import { openSquares, type Chart } from '../../chart.ts';
import type { Random } from '../../random.ts';
import type { FleetRules } from '../../rules.ts';
import { allSquares, type Square } from '../../squares.ts';
import { hardShot } from '../hard.ts';
import { beliefOf, type Belief } from '../learning/belief.ts';
import { fitsPosition } from '../learning/reuse.ts';
import type { Memory } from '../memory.ts';
import { spread } from '../survey/grid.ts';
import { outlookOf, type Outlook } from '../survey/outlook.ts';
import { OPEN, positionOf, type Position } from '../survey/position.ts';
import { searchEndgame } from './endgame.ts';
import { heatOf } from './heat.ts';
import { rankSquares } from './scoring.ts';
import { planVolley } from './volley.ts';
import { BOOKS } from './weights.ts';

/** One shot settles most doubts about a reused layout and costs little, so a small chance is enough. */
const WORTH_TESTING = 0.04;
const WORTH_A_VOLLEY = 0.5;

/** The squares worth considering best first, then the others that could hold a ship. */
function fullRanking(position: Position, { book }: Belief, { chances }: Outlook, random: Random): Square[] {
  const heat = heatOf(position, chances);
  const ranked = rankSquares(position, chances, heat, BOOKS[book], random);
  const rest = allSquares(position.grid.size).filter(
    (square) => heat.hit[square]! > 0 && !ranked.includes(square),
  );
  return [...ranked, ...rest.sort((a, b) => heat.hit[b]! - heat.hit[a]!)];
}

/** The shots, at most `count`, that go to a layout which the player may be using again. */
function rerunShots(
  position: Position,
  belief: Belief,
  outlook: Outlook,
  count: number,
  random: Random,
): Square[] {
  const { grid, marks } = position;
  const reruns = belief.reruns.filter((rerun) => fitsPosition(position, rerun));
  const reused = reruns.reduce((sum, rerun) => sum + rerun.chance, 0);
  const total = reused + outlook.evidence;
  if (reused <= total * WORTH_TESTING) return [];
  const chances = new Float64Array(grid.area);
  for (const { berths, chance } of reruns)
    for (const berth of berths) spread(grid, berth, chance / total, chances);
  const open = allSquares(grid.size).filter((square) => marks[square] === OPEN);
  const best = Math.max(...open.map((square) => chances[square]!));
  if (best < WORTH_TESTING) return [];
  return [...new Set([...fullRanking(position, belief, outlook, random), ...open])]
    .filter((square) => chances[square]! > 0.9 * best)
    .slice(0, best > WORTH_A_VOLLEY ? count : 1);
}

function bestShots(position: Position, belief: Belief, count: number, random: Random): Square[] {
  const theories = belief.theories(position.sunk);
  const outlook = outlookOf(position, theories, random);
  const { chances } = outlook;
  const book = BOOKS[belief.book];
  const fixed = rerunShots(position, belief, outlook, count, random);
  if (fixed.length === count || outlook.evidence === 0) return fixed;
  if (count > 1) return planVolley(position, chances, book, fixed, count, random);
  const ranked = rankSquares(position, chances, heatOf(position, chances), book, random);
  const searched = ranked.length > 1 ? searchEndgame(position, theories, ranked) : null;
  return searched === null ? ranked.slice(0, 1) : [searched];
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
