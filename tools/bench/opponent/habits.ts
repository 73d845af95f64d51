import { PRESETS, seededRandom } from '../../../src/engine/internal.ts';
import { formatMean, mean, sum, times } from '../statistics.ts';
import { habitsUnder, type HabitName } from './hiders.ts';
import { levelHunter, playSeries, type Section } from './hunts.ts';

type Trial = readonly [habit: HabitName, name: string, series: number, games: number];

const TRIALS: readonly Trial[] = [
  ['random', 'At random, first game', 1200, 1],
  ['people', 'As people do, first game', 1200, 1],
  ['people', 'As people do', 60, 20],
  ['apart', 'Never touching', 50, 20],
  ['rim', 'Along the rim', 20, 20],
  ['everyThird', 'A new fleet every third game', 30, 12],
  ['leftHalf', 'In the left half', 10, 20],
  ['upright', 'All upright', 20, 20],
  ['evenRows', 'On even rows', 10, 20],
  ['diagonal', 'Near one diagonal', 10, 20],
  ['twoLayouts', 'Two layouts in turn', 10, 20],
  ['oneShipMoved', 'One ship moved each game', 10, 20],
  ['changing', 'The rim, then from game 11 the left half', 10, 20],
];

export function habitsSection(): Section {
  const rules = PRESETS.classic;
  const total = sum(TRIALS.map(([, , series, games]) => series * games));
  return {
    title: "The Admiral's mean shots against players with habits, Classic fleet",
    seconds: total / 120,
    measure(advance) {
      const habits = habitsUnder(rules);
      const rows = TRIALS.map(([habit, name, series, games], index) => {
        const random = seededRandom(3, index);
        const played = times(series, () =>
          playSeries(rules, habits[habit](random), games, (memory) => {
            advance(1 / total);
            return levelHunter('admiral', rules, random, memory);
          }),
        );
        const late = games > 1 ? mean(played.flatMap((shots) => shots.slice(-6))).toFixed(1) : '';
        return [name, `${series} × ${games}`, formatMean(played.map(mean)), late];
      });
      return [['Player hides', 'Series × games', 'All games', 'Last six'], ...rows];
    },
  };
}
