import { answerShot, EMPTY_CHART, markChart, tuning, type Random } from '../../src/engine/internal.ts';
import type { Lesson } from './lessons.ts';

/** A square this many points behind another is tried e times less often. */
const TEMPERATURE = 10;
const LENGTHS = [1, 2, 3, 4, 5];

/** One shot of a training game. */
export interface Step {
  readonly situation: string;
  /** The chosen square's features less those of the average choice. Null where there was no choice. */
  readonly lean: readonly number[] | null;
  /** Positions of one stage share a model of how many shots remain. */
  readonly stage: string;
  /** What that model knows of the position. */
  readonly state: readonly number[];
  /** How much better or worse than expected the shot turned out, in several ways. Each averages 0. */
  readonly luck: number[];
}

interface Search {
  /** How many ships of this length are expected to be untouched. */
  readonly unfound: number;
  /** In effect, how many berths they could have, in hundreds. */
  readonly room: number;
}

function searchFor(berths: readonly number[], chances: Float64Array): Search {
  let [unfound, squares] = [0, 0];
  for (const berth of berths) {
    unfound += chances[berth]!;
    squares += chances[berth]! ** 2;
  }
  return { unfound, room: squares > 0 ? unfound ** 2 / squares / 100 : 0 };
}

function explore(scores: readonly number[], features: Float64Array, random: Random): [number, number[]] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp((score - best) / TEMPERATURE));
  const total = shares.reduce((sum, share) => sum + share, 0);
  let draw = random() * total;
  const chosen = Math.max(
    0,
    shares.findIndex((share) => (draw -= share) < 0),
  );
  const width = tuning.FEATURE_COUNT;
  const lean: number[] = [];
  for (let feature = 0; feature < width; feature++) lean.push(features[chosen * width + feature]!);
  shares.forEach((share, index) => {
    if (share < 1e-5) return;
    for (let feature = 0; feature < width; feature++)
      lean[feature]! -= (share / total) * features[index * width + feature]!;
  });
  return [chosen, lean];
}

/** Plays one game, choosing each shot at random in keeping with its score. */
export function playEpisode({ rules, theories, hide }: Lesson, book: tuning.Book, random: Random): Step[] {
  const fleet = hide(random);
  const steps: Step[] = [];
  let chart = EMPTY_CHART;
  let settle: (unfound: readonly number[]) => void = () => {};
  while (chart.sunk.length < fleet.length) {
    const position = tuning.positionOf(rules, chart);
    const { chances } = tuning.outlookOf(position, theories, random);
    const searches = LENGTHS.map((length) => searchFor(position.fresh[length]!, chances));
    settle(searches.map((search) => search.unfound));

    const heat = tuning.heatOf(position, chances);
    const shortlist = tuning.shortlistOf(position, chances, heat);
    const [chosen, lean] = explore(tuning.scoresOf(shortlist, book), shortlist.features, random);
    const square = shortlist.squares[chosen]!;
    const answer = answerShot(fleet, chart, square);
    chart = markChart(chart, square, answer);

    const cover = (tuning.coverOf(position, chances)?.size ?? 0) / 30;
    const shortest = searches[position.lengths[0]! - 1]!;
    const state = [1, cover, cover * shortest.unfound, tuning.peakOf(heat.hit), position.hits.length];
    for (const { unfound, room } of searches) state.push(unfound, room, unfound * room);
    const luck = [Number(answer.outcome !== 'miss') - heat.hit[square]!];
    const expected = LENGTHS.map((length, at) =>
      position.afloat[length] ? searches[at]!.unfound - heat.find[length]![square]! : 0,
    );
    // How many ships the shot found is only known once the next position has been surveyed.
    settle = (unfound) =>
      searches.forEach(({ room }, at) => {
        const surprise = (unfound[at] ?? 0) - expected[at]!;
        luck.push(surprise, surprise * room, surprise * cover, surprise * shortest.room * shortest.unfound);
      });
    steps.push({
      situation: shortlist.situation,
      lean: shortlist.squares.length > 1 ? lean : null,
      stage: position.afloat.join('') + String(position.hits.length > 0),
      state,
      luck,
    });
  }
  settle([]);
  return steps;
}
