import type { Translation } from '../translation.ts';
import { shots } from './words.ts';

export const challenge: Translation['challenge'] = {
  heading: 'Ascunde o flotă',
  makeLink: 'Creează linkul',
  soloNote: 'Prietenul tău vânează singur, foc cu foc, deci regula turelor nu se aplică.',
  underway: 'Vânătorile tale neterminate',
  resume: (hider, fired) => `Flota ascunsă de ${hider || 'un prieten'}, ${shots(fired)} până acum`,

  hidden: 'Flota ta e ascunsă',
  sendIt: 'Trimite acest link. Cine îl deschide îți vânează flota și îți poate trimite înapoi scorul.',
  challengeLink: 'Linkul provocării',
  notSecret: 'Flota nu se poate citi din link dintr-o privire, dar nu e un secret pentru un programator.',
  change: 'Schimbă flota',

  dare: (hider) => `${hider || 'Un prieten'} te provoacă să scufunzi această flotă.`,
  admiralNeeds: (par) => `Amiralul a scufundat această flotă din ${shots(par)}.`,
  admiralFailed: 'Scorul Amiralului nu s-a putut calcula.',
  sendScore: 'Trimite scorul',
  scoreLink: 'Linkul scorului',
  scoreNote: 'Linkul arată scorul și fiecare foc, deci dezvăluie flota. Trimite-l cui a ascuns-o.',
  hideOwn: 'Ascunde o flotă',

  sank: (hunter, fired) => `${hunter || 'Prietenul tău'} a scufundat flota din ${shots(fired)}`,
  gaveUp: (hunter, fired) => `${hunter || 'Prietenul tău'} a renunțat după ${shots(fired)}`,
  hiddenBy: (hider) => `Ascunsă de ${hider}.`,
  struck: (hits, squares) => `Căsuțe de navă lovite: ${hits} din ${squares}.`,
  waters: 'Apele vânătorii',
};
