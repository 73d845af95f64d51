import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

const shots = (number: number): string => count(number, { one: '# shot', other: '# shots' });

export const dailyText = topic('daily', {
  title: (date: string): string => `Daily, ${date}`,
  par: (par: number): string => `Par ${par}`,
  parNote:
    'Par is the mean number of shots that a strong computer player needs for the day’s fleet, over 100 games.',
  parBrief: 'Par is a strong player’s average in shots.',
  oneTry: 'You get one try.',
  victory: (fired: number, par: number): string =>
    fired === par
      ? 'Victory, on par'
      : `Victory, ${Math.abs(fired - par)} ${fired < par ? 'under' : 'over'} par`,
  againstPar: (fired: number, par: number): string =>
    fired === par
      ? `Level with par of ${par}`
      : `${Math.abs(fired - par)} ${fired < par ? 'under' : 'over'} par of ${par}`,
  /** `par` is null where it is not known. */
  score: (fired: number, par: number | null, sunk: boolean): string =>
    `${sunk ? shots(fired) : `Gave up after ${shots(fired)}`}${par === null ? '' : `, par ${par}`}`,
  withSkill: (score: string, skill: number): string => `${score}, skill ${skill}`,
  streak: (days: number): string => `Streak ${days}`,
  onlyTry: 'This is the day’s only try that counts.',
  givingUp: 'This is the day’s only try that counts, and giving up ends your streak.',
  stillCounts: 'This try still counts',
  comeBack: 'A new fleet sails at midnight.',
  todaysHunt: 'Today’s hunt',
  practise: 'Play as practice',
  again: 'Play again',

  shareResult: 'Share result',
  shareLabel: 'Your result',
  shareTitle: (date: string): string => `Battleship Daily, ${date}`,
  shareNote: 'It shows your misses, hits and sinkings in order, and gives away no square.',

  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  tallies: { current: 'Streak', best: 'Best streak', sunk: 'Fleets sunk' },
  calendarNote: 'One try a day counts. Past days can be played as practice.',
  legend: { parMet: 'Par or better', sunk: 'Sunk', gaveUp: 'Gave up', unfinished: 'Unfinished' },
  days: { open: 'not played', unfinished: 'unfinished', future: 'still to come' },
  day: (date: string, state: string): string => `${date}: ${state}`,

  future: {
    heading: 'Still in harbour',
    detail: (date: string): string =>
      `The fleet for ${date} sails when that day begins, on this device’s clock.`,
  },
  noSuchDay: {
    heading: 'No such day',
    detail: 'This address does not name a date. A day’s address ends like 2026-03-14.',
  },
});
