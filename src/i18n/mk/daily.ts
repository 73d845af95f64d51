import type { Translation } from '../translation.ts';
import { shots } from './words.ts';

export const daily: Translation['daily'] = {
  title: (date) => `Флота за ${date}`,
  par: (par) => `Норма ${par}`,
  parNote:
    'Нормата е просечниот број истрели што му требаат на силен компјутерски играч за флотата на денот, во 100 партии.',
  parBrief: 'Нормата е просекот на силен играч.',
  oneTry: 'Имаш еден обид.',
  victory: (fired, par) =>
    fired === par
      ? 'Победа, точно по норма'
      : `Победа, ${Math.abs(fired - par)} ${fired < par ? 'под' : 'над'} нормата`,
  againstPar: (fired, par) =>
    fired === par
      ? `Точно по нормата од ${par}`
      : `${Math.abs(fired - par)} ${fired < par ? 'под' : 'над'} нормата од ${par}`,
  score: (fired, par, sunk) =>
    `${sunk ? shots(fired) : `Предавање по ${shots(fired)}`}${par === null ? '' : `, норма ${par}`}`,
  withSkill: (score, skill) => `${score}, вештина ${skill}`,
  streak: (days) => `Серија ${days}`,
  onlyTry: 'Ова е единствениот обид за денот што се брои.',
  givingUp: 'Ова е единствениот обид за денот што се брои, а предавањето ја прекинува серијата.',
  stillCounts: 'Овој обид уште важи',
  comeBack: 'Нова флота испловува на полноќ.',
  todaysHunt: 'Денешниот лов',
  practise: 'Играј за вежба',
  again: 'Играј пак',

  shareResult: 'Сподели',
  shareLabel: 'Твојот резултат',
  shareTitle: (date) => `Поморска битка, флота за ${date}`,
  shareNote: 'Ги покажува по ред промашувањата, погодоците и потопувањата, без да открие ниедно поле.',

  calendar: 'Календар',
  previousMonth: 'Претходен месец',
  nextMonth: 'Следен месец',
  tallies: { current: 'Серија', best: 'Најдолга серија', sunk: 'Потопени флоти' },
  calendarNote: 'Важи еден обид дневно. Минатите денови може да се играат за вежба.',
  legend: { parMet: 'Во норма', sunk: 'Потопена', gaveUp: 'Предавање', unfinished: 'Незавршено' },
  days: { open: 'не е играно', unfinished: 'незавршено', future: 'допрва доаѓа' },
  day: (date, state) => `${date}: ${state}`,

  future: {
    heading: 'Уште е во пристаниште',
    detail: (date) => `Флотата за ${date} испловува кога ќе почне тој ден, според часовникот на овој уред.`,
  },
  noSuchDay: {
    heading: 'Нема таков ден',
    detail: 'Оваа адреса не содржи датум. Адресата на еден ден завршува вака: 2026-03-14.',
  },
};
