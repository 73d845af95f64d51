import { FEATURE_COUNT, vertexCoverOf } from '../../src/engine/ai/admiral/features.ts';
import { scoresOf, shortlistOf, type Shortlist } from '../../src/engine/ai/admiral/scoring.ts';
import { maxOf, squareChancesOf } from '../../src/engine/ai/admiral/square-chances.ts';
import type { WeightSet } from '../../src/engine/ai/admiral/weight-sets.ts';
import { gridOf } from '../../src/engine/ai/inference/grid.ts';
import { positionOf } from '../../src/engine/ai/inference/position.ts';
import { posteriorOf } from '../../src/engine/ai/inference/posterior.ts';
import { Workspace } from '../../src/engine/ai/inference/workspace.ts';
import { answerShot, EMPTY_CHART, markChart, type Random, type Square } from '../../src/engine/internal.ts';
import type { Scenario } from './curriculum.ts';

/** Of the softmax: a square this many points behind another is tried e times less often. */
const TEMPERATURE = 10;
const LENGTHS = [1, 2, 3, 4, 5];

export interface Choice {
  readonly situation: string;
  /** The gradient of the choice's log probability: its features less the mean. */
  readonly gradient: readonly number[];
}

/** One move of a training game. */
export interface Step {
  /** A forced move has none. */
  readonly choices: readonly Choice[];
  /** The shots or turns that it took. */
  readonly cost: number;
  /** Positions of one group share a baseline, which predicts how many shots remain. */
  readonly group: string;
  /** The baseline's inputs. */
  readonly state: readonly number[];
  /** Control variates: measures of how much luckier than expected the shot was. Each averages 0. */
  readonly controls: number[];
}

interface Search {
  /** How many ships of this length are expected to be untouched. */
  readonly unfound: number;
  /** In effect, how many berths they could have, in hundreds. */
  readonly berthCount: number;
}

function searchFor(berths: readonly number[], chances: readonly number[]): Search {
  let [unfound, squares] = [0, 0];
  for (const berth of berths) {
    unfound += chances[berth]!;
    squares += chances[berth]! ** 2;
  }
  return { unfound, berthCount: squares > 0 ? unfound ** 2 / squares / 100 : 0 };
}

/** Draws an option in keeping with its score, and gives its index and the gradient of that choice. */
export function sampleSoftmax(
  scores: readonly number[],
  featuresAt: (index: number) => readonly number[],
  random: Random,
): [number, number[]] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp((score - best) / TEMPERATURE));
  const total = shares.reduce((sum, share) => sum + share, 0);
  let draw = random() * total;
  const drawn = shares.findIndex((share) => (draw -= share) < 0);
  const chosen = Math.max(0, drawn);
  const gradient = featuresAt(chosen).slice();
  shares.forEach((share, index) => {
    if (share < 1e-5) return;
    const features = featuresAt(index);
    for (let feature = 0; feature < features.length; feature++)
      gradient[feature]! -= (share / total) * features[feature]!;
  });
  return [chosen, gradient];
}

/** Draws one of the squares worth considering. */
function drawSquare(shortlist: Shortlist, weightSet: WeightSet, random: Random): [Square, Choice[]] {
  const { situation, squares, features } = shortlist;
  const featuresAt = (index: number): number[] =>
    Array.prototype.slice.call(features, index * FEATURE_COUNT, (index + 1) * FEATURE_COUNT) as number[];
  const [chosen, gradient] = sampleSoftmax(scoresOf(shortlist, weightSet), featuresAt, random);
  return [squares[chosen]!, squares.length > 1 ? [{ situation, gradient }] : []];
}

/** Plays one game, choosing each shot at random in keeping with its score. */
export function playEpisode(
  { rules, mixture, hide }: Scenario,
  weightSet: WeightSet,
  random: Random,
): Step[] {
  const fleet = hide(random);
  const workspace = new Workspace(gridOf(rules.size));
  const steps: Step[] = [];
  let chart = EMPTY_CHART;
  let addControls: (unfound: readonly number[]) => void = () => {};
  while (chart.sunk.length < fleet.length) {
    const position = positionOf(rules, chart);
    const { chances } = posteriorOf(position, mixture, random, workspace);
    const searches = LENGTHS.map((length) => searchFor(position.fresh[length]!, chances));
    addControls(searches.map((search) => search.unfound));

    const bySquare = squareChancesOf(position, chances);
    const [square, choices] = drawSquare(shortlistOf(position, chances, bySquare), weightSet, random);
    const answer = answerShot(fleet, chart, square);
    chart = markChart(chart, square, answer);

    const cover = (vertexCoverOf(position, chances)?.size ?? 0) / 30;
    const shortest = searches[position.lengths[0]! - 1]!;
    const state = [1, cover, cover * shortest.unfound, maxOf(bySquare.hit), position.hits.length];
    for (const { unfound, berthCount } of searches) state.push(unfound, berthCount, unfound * berthCount);
    const controls = [Number(answer.outcome !== 'miss') - bySquare.hit[square]!];
    const expected = LENGTHS.map((length, at) =>
      position.afloat[length] ? searches[at]!.unfound - bySquare.find[length]![square]! : 0,
    );
    // How many ships the shot found is only known from the next posterior.
    addControls = (unfound) =>
      searches.forEach(({ berthCount }, at) => {
        const surprise = (unfound[at] ?? 0) - expected[at]!;
        controls.push(
          surprise,
          surprise * berthCount,
          surprise * cover,
          surprise * shortest.berthCount * shortest.unfound,
        );
      });
    steps.push({
      choices,
      cost: 1,
      group: position.afloat.join('') + String(position.hits.length > 0),
      state,
      controls,
    });
  }
  addControls([]);
  return steps;
}
