import type { Translation } from '../translation.ts';
import { shots } from './words.ts';

export const daily: Translation['daily'] = {
  title: (date) => `Flota zilei, ${date}`,
  par: (par) => `Barem ${par}`,
  parNote:
    'Baremul e media focurilor de care are nevoie un calculator puternic pentru flota zilei, în 100 de partide.',
  parBrief: 'Baremul e media unui jucător puternic.',
  oneTry: 'Ai o singură încercare.',
  victory: (fired, par) =>
    fired === par
      ? 'Victorie, exact la barem'
      : `Victorie, cu ${Math.abs(fired - par)} ${fired < par ? 'sub' : 'peste'} barem`,
  againstPar: (fired, par) =>
    fired === par
      ? `Exact baremul de ${par}`
      : `Cu ${Math.abs(fired - par)} ${fired < par ? 'sub' : 'peste'} baremul de ${par}`,
  score: (fired, par, sunk) =>
    `${sunk ? shots(fired) : `Abandon după ${shots(fired)}`}${par === null ? '' : `, barem ${par}`}`,
  withSkill: (score, skill) => `${score}, tehnică ${skill}`,
  streak: (days) => `Serie ${days}`,
  onlyTry: 'E singura încercare a zilei care contează.',
  givingUp: 'E singura încercare a zilei care contează, iar cedarea îți întrerupe seria.',
  stillCounts: 'Încercarea încă se pune',
  comeBack: 'O flotă nouă pleacă la miezul nopții.',
  todaysHunt: 'Vânătoarea de azi',
  practise: 'Antrenează-te',
  again: 'Joacă din nou',

  shareResult: 'Trimite scorul',
  shareLabel: 'Rezultatul tău',
  shareTitle: (date) => `Bătălia navală, flota zilei, ${date}`,
  shareNote: 'Arată în ordine ratările, loviturile și scufundările, fără să dezvăluie vreo căsuță.',

  calendar: 'Calendar',
  previousMonth: 'Luna anterioară',
  nextMonth: 'Luna următoare',
  tallies: { current: 'Serie', best: 'Serie record', sunk: 'Flote scufundate' },
  calendarNote: 'Contează o încercare pe zi. Zilele trecute se pot juca drept antrenament.',
  legend: { parMet: 'În barem', sunk: 'Scufundată', gaveUp: 'Abandon', unfinished: 'Neterminată' },
  days: { open: 'nejucată', unfinished: 'neterminată', future: 'urmează' },
  day: (date, state) => `${date}: ${state}`,

  future: {
    heading: 'Încă în port',
    detail: (date) => `Flota din ${date} pleacă la începutul acelei zile, după ceasul acestui dispozitiv.`,
  },
  noSuchDay: {
    heading: 'Ziua nu există',
    detail: 'Adresa nu indică o dată. Adresa unei zile se termină așa: 2026-03-14.',
  },
};
