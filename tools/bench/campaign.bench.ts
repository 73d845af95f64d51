/** The campaign's balance. It fails if a mission misses one of the targets. TRIES sets the size of each sample. */
import { isDuel, marginOf, rowOf, seededRandom, shuffleFleet } from '../../src/engine/internal.ts';
import type { Fleet, Random, Rules } from '../../src/engine/internal.ts';
import { hideAs, type Commander } from '../../src/match/campaign/commanders.ts';
import { starsOf } from '../../src/match/campaign/goals.ts';
import { chapterOf, MISSIONS, type Mission } from '../../src/match/campaign/missions.ts';
import { playMission, shotsToLose, shotsToWin, studyOf, toldAdmiral } from './campaign-play.ts';
import { formatMean, mean, times } from './statistics.ts';

const TRIES = Number(process.env.TRIES ?? 300);

const TARGETS = { firstChapterWins: 0.8, wins: 0.25, star: 0.2, shotsSaved: 3 };

/** Trials of the same number start from the same draws, so that two players meet the same fleets. */
async function trials<Value>(mission: Mission, play: (random: Random) => Promise<Value>): Promise<Value[]> {
  const results: Value[] = [];
  for (let index = 0; index < TRIES; index++) results.push(await play(seededRandom(mission.number, index)));
  return results;
}

const share = (outcomes: readonly boolean[]): number => mean(outcomes.map(Number));
const percent = (part: number): string => `${Math.round(100 * part)}%`;

async function missions(): Promise<string[]> {
  const misses: string[] = [];
  const chapters: number[][] = [];
  console.log('| Mission | Commander | Hard wins | Stars | Habit saves |');
  for (const mission of MISSIONS) {
    const { number, commander, goals, lesson } = mission;
    const told = toldAdmiral(mission);
    const byHard = await trials(mission, (random) => playMission(mission, { level: 'hard' }, random));
    const wins = share(byHard.map(({ ending }) => ending?.winner === 0));
    const won = await trials(mission, async (random) =>
      starsOf(goals, await playMission(mission, told, random)),
    );
    const stars = ([0, 1, 2] as const).map((star) => share(won.map((each) => each[star])));
    const saved = lesson
      ? null
      : await trials(mission, async (random) => {
          const seed = Math.floor(random() * 2 ** 31);
          const untold = await shotsToWin(mission, { level: 'admiral' }, seededRandom(seed));
          return untold - (await shotsToWin(mission, told, seededRandom(seed)));
        });
    const cells = [
      number,
      commander,
      percent(wins),
      stars.map(percent).join(', '),
      saved ? formatMean(saved) : '',
    ];
    console.log(`| ${cells.join(' | ')} |`);

    (chapters[chapterOf(mission)] ??= []).push(wins);
    if (wins < (chapterOf(mission) === 0 ? TARGETS.firstChapterWins : TARGETS.wins))
      misses.push(`Mission ${number} is too hard.`);
    if (Math.min(...stars) < TARGETS.star) misses.push(`Mission ${number} has a star that is too hard.`);
    if (saved && mean(saved) < TARGETS.shotsSaved)
      misses.push(`The habit is worth too little in mission ${number}.`);
  }
  const means = chapters.map(mean);
  console.log(`Hard wins, by chapter: ${means.map(percent).join(', ')}`);
  if (means.some((wins, chapter) => wins >= (means[chapter - 1] ?? Infinity)))
    misses.push('A chapter is no harder than the one before.');
  return misses;
}

function shuffleWithin(rules: Rules, random: Random, test: (square: number) => boolean): Fleet {
  const forbidden = times(rules.size ** 2, (square) => square).filter((square) => !test(square));
  return shuffleFleet({ ...rules, islands: [...new Set([...(rules.islands ?? []), ...forbidden])] }, random);
}

/** Fleets hidden as the tip after a defeat advises. */
const ANSWERS: Readonly<Record<Exclude<Commander, 'admiral'>, (rules: Rules, random: Random) => Fleet>> = {
  bosun: (rules, random) =>
    shuffleWithin(rules, random, (square) => marginOf([square], rules.size).length < 8),
  shepherd: (rules, random) => hideAs('hermit', rules, random),
  smuggler: (rules, random) =>
    shuffleWithin(
      rules,
      random,
      (square) => !marginOf([square], rules.size).some((at) => rules.islands?.includes(at)),
    ),
  hermit: (rules, random) => hideAs('shepherd', rules, random),
  duchess: (rules, random) =>
    shuffleWithin(rules, random, (square) => marginOf([square], rules.size).length === 8),
  surveyor: (rules, random) =>
    shuffleWithin(rules, random, (square) => rowOf(square, rules.size) >= rules.size / 2),
};

/** What each habit of searching gives away, in the commander's first battle. */
async function searches(): Promise<void> {
  console.log('| Commander | Shots for a careless fleet | For one hidden by the tip |');
  const battles = MISSIONS.filter(({ rules }) => isDuel(rules));
  for (const mission of battles.filter(
    (one) => one === battles.find((each) => each.commander === one.commander),
  )) {
    const { commander, rules } = mission;
    // Against the Admiral, to be careless is to stay off the edge in every battle, and the tip is to change.
    const habit = (past: Mission, random: Random): Fleet => ANSWERS.duchess(past.rules, random);
    const isAdmiral = commander === 'admiral';
    const hiders = isAdmiral ? [ANSWERS.duchess, shuffleFleet] : [shuffleFleet, ANSWERS[commander]];
    const cells: string[] = [];
    for (const hide of hiders) {
      const shots = await trials(mission, (random) => {
        const memory = isAdmiral ? studyOf(mission, (past) => habit(past, random)) : undefined;
        return shotsToLose(mission, hide(rules, random), Math.floor(random() * 2 ** 31), memory);
      });
      cells.push(formatMean(shots));
    }
    console.log(`| ${commander} | ${cells.join(' | ')} |`);
  }
}

export const parts = ['missions', 'searches'];

export async function run(chosen: readonly string[]): Promise<void> {
  const misses = chosen.includes('missions') ? await missions() : [];
  if (chosen.includes('searches')) await searches();
  for (const miss of misses) console.error(miss);
  if (misses.length > 0) process.exitCode = 1;
}
