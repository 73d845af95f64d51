import { bestShot } from '../../src/engine/ai/admiral/admiral.ts';
import { planLastSearch } from '../../src/engine/ai/admiral/last-ship.ts';
import { plannedShot } from '../../src/engine/ai/admiral/moves.ts';
import { maxOf, squareChancesOf } from '../../src/engine/ai/admiral/square-chances.ts';
import { expectedHits, searchesOf, surveyOf } from '../../src/engine/ai/admiral/weapon-features.ts';
import { WEAPON_FEATURES, type Survey } from '../../src/engine/ai/admiral/weapon-features.ts';
import { firstWeightOf, scoreAims, type ScoredAim } from '../../src/engine/ai/admiral/weapon-scoring.ts';
import { phaseOf, weightSetOf, type WeightSet } from '../../src/engine/ai/admiral/weight-sets.ts';
import { WEIGHTS } from '../../src/engine/ai/admiral/weights.ts';
import { HIT, positionOf, type Position } from '../../src/engine/ai/inference/position.ts';
import { posteriorOf } from '../../src/engine/ai/inference/posterior.ts';
import { Workspace, zeros } from '../../src/engine/ai/inference/workspace.ts';
import { shapeOf, SPECIAL_WEAPONS, WEAPON_COST } from '../../src/engine/internal.ts';
import type { Armament, Fleet, Move, Random, SpecialWeapon, Square } from '../../src/engine/internal.ts';
import { NEW_HUNT, playMove } from '../bench/opponent/armed-hunts.ts';
import type { Scenario } from './curriculum.ts';
import { sampleSoftmax, type Choice, type Step } from './episode.ts';

/** An aim's features among those of all the weapons. The shell's are all 0. */
function rowOf(aim: ScoredAim | null): number[] {
  const row = zeros(SPECIAL_WEAPONS.length * WEAPON_FEATURES.length);
  if (aim)
    row.splice(
      firstWeightOf(aim.prospect.move.weapon as SpecialWeapon),
      aim.features.length,
      ...aim.features,
    );
  return row;
}

/** Draws an aim for each weapon, and then one of those or the shell, which is null. */
function drawAim(
  byWeapon: readonly ScoredAim[][],
  situation: string,
  random: Random,
): [ScoredAim | null, Choice[]] {
  const drawn = byWeapon
    .filter((aims) => aims.length > 0)
    .map((aims) => {
      const scores = aims.map(({ score }) => score);
      const [chosen, gradient] = sampleSoftmax(scores, (at) => aims[at]!.features, random);
      return { aim: aims[chosen]!, gradient };
    });
  const options = [null, ...drawn.map(({ aim }) => aim)];
  const scores = options.map((aim) => aim?.score ?? 0);
  const [chosen, gradient] = sampleSoftmax(scores, (at) => rowOf(options[at]!), random);
  const [choices, taken] = [[{ situation, gradient }], drawn[chosen - 1]];
  if (taken) choices.push({ situation, gradient: rowOf({ ...taken.aim, features: taken.gradient }) });
  return [taken?.aim ?? null, choices];
}

type View = Pick<Survey, 'position' | 'posterior' | 'bySquare' | 'searches'>;

/** The baseline's inputs. */
function stateOf(
  { position, posterior, bySquare, searches }: View,
  { charge }: Armament,
  bits: number,
): number[] {
  const costs = searches.map(({ unfound, cost }) => unfound * cost);
  const [hardest, likeliest] = [Math.max(...costs), maxOf(bySquare.hit)];
  const doubt = position.wounded.reduce((sum, berth) => {
    const chance = posterior.chances[berth]!;
    return chance > 0 ? sum - chance * Math.log(chance) : sum;
  }, 0);
  const state = [
    1,
    bits,
    likeliest,
    doubt,
    Math.sqrt(hardest),
    charge * Math.sqrt(hardest),
    position.hits.length,
  ];
  state.push(...[1, 2, 3, 4, 5, 6].map((least) => Number(charge >= least)));
  for (const { unfound, cost } of searches) state.push(unfound, unfound * cost, unfound * Math.sqrt(cost));
  return state;
}

/** What a move was expected to bring, as far as luck is measured. */
interface Expectation {
  readonly nothing: number;
  readonly hits: number;
  /** For each length afloat, the untouched ships that it meets. */
  readonly found: readonly number[];
  /** The chance of each result, with `nothing` left out or counted as result 0. */
  readonly results: readonly number[];
}

function isUntouched({ marks, readings }: Position, ship: readonly Square[]): boolean {
  return ship.every(
    (square) => marks[square] !== HIT && !readings.some(({ squares }) => squares.includes(square)),
  );
}

/** Control variates. Sonar, shells and the other attacks each have their own, since their luck counts differently. */
function controlsOf(
  { position, searches }: View,
  fleet: Fleet,
  move: Move,
  met: readonly Square[],
  expected: Expectation,
  result: number,
): number[] {
  const surprise = (chance: number): number => -Math.log(Math.max(0.01, chance));
  const all = move.weapon === 'torpedo' ? [...expected.results, expected.nothing] : expected.results;
  const luck = [
    Number(met.length === 0) - expected.nothing,
    met.length - expected.hits,
    surprise(all.at(result) ?? 0) - all.reduce((sum, chance) => sum + chance * surprise(chance), 0),
  ];
  position.lengths.forEach((length, at) => {
    const found = fleet.filter(
      (ship) =>
        ship.length === length && isUntouched(position, ship) && ship.some((part) => met.includes(part)),
    );
    const extra = found.length - expected.found[at]!;
    const others = searches.reduce(
      (sum, { unfound, cost }, other) => (other === at ? sum : sum + unfound * cost),
      0,
    );
    luck.push(extra, extra * Math.sqrt(searches[at]!.cost), extra * Math.sqrt(others));
  });
  const kind = move.weapon === 'shell' || move.weapon === 'sonar' ? move.weapon : 'attack';
  return ['shell', 'sonar', 'attack'].flatMap((other) => luck.map((value) => (other === kind ? value : 0)));
}

/** Plays one game with weapons. The shell is aimed as in play, and the weapon is drawn in keeping with its score. */
export function playArmedEpisode(
  { rules, mixture, hide }: Scenario,
  weightSet: WeightSet,
  random: Random,
): Step[] {
  const fleet = hide(random);
  const steps: Step[] = [];
  let { chart, armament } = NEW_HUNT;
  while (chart.sunk.length < fleet.length) {
    const position = positionOf(rules, chart);
    const survey = armament.charge >= WEAPON_COST ? surveyOf(rules, position, mixture, random) : null;
    const posterior =
      survey?.posterior ?? posteriorOf(position, mixture, random, new Workspace(position.grid));
    const { chances } = posterior;
    // A sample can miss every layout of a crowded position. Such a game teaches nothing.
    if (posterior.evidence === 0) return [];
    const bySquare = squareChancesOf(position, chances);
    const view = { position, posterior, bySquare, searches: searchesOf(position, chances) };

    const phase = phaseOf(position);
    const plan = planLastSearch(rules, position, chances, armament.charge);
    const shell = plan
      ? plannedShot(position, posterior, plan, random)!
      : bestShot(position, mixture, posterior, weightSetOf(WEIGHTS.random), random)!;
    const [aim, choices] = survey
      ? drawAim(scoreAims(survey, armament, shell, weightSet[phase]!, plan), phase, random)
      : [null, []];

    const move: Move = aim?.prospect.move ?? { weapon: 'shell', at: shell };
    const onShips = (aim?.prospect.squares ?? [shell]).filter((at) =>
      fleet.some((ship) => ship.includes(at)),
    );
    const met = move.weapon === 'torpedo' ? onShips.slice(0, 1) : onShips;
    const hit = bySquare.hit[shell]!;
    const expected: Expectation = aim
      ? { ...aim.prospect, hits: expectedHits(aim.prospect, bySquare), found: aim.prospect.found.slice(1) }
      : {
          nothing: 1 - hit,
          hits: hit,
          found: position.lengths.map((length) => bySquare.find[length]![shell]!),
          results: [1 - hit, hit],
        };
    const result = move.weapon === 'torpedo' ? shapeOf(rules, move).indexOf(met[0] ?? -1) : met.length;

    const played = playMove(rules, fleet, { chart, armament }, move);
    steps.push({
      // The weights have no part in a planned move.
      choices: plan ? [] : choices,
      cost: Number(played.takesTurn),
      group: position.afloat.join('') + phase,
      state: stateOf(view, armament, Math.log(posterior.evidence / mixture[0]!.scale)),
      controls: controlsOf(view, fleet, move, met, expected, result),
    });
    ({ chart, armament } = played);
  }
  return steps;
}
