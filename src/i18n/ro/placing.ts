import type { Translation } from '../translation.ts';
import { counted, ships, the } from './words.ts';

const fleets = counted('flotă', 'flote');

export const placing: Translation['placing'] = {
  heading: 'Așază-ți flota',
  headingFor: (player) => `${player}: așază-ți flota`,
  byMouse: 'Trage navele pe grilă. Rotește o navă cu clic dreapta sau cu tasta R.',
  byTouch: 'Trage navele pe grilă. Atinge o navă ca s-o rotești.',
  keys: 'Enter ridică și lasă o navă, săgețile o mută, R o rotește, iar Delete o trimite înapoi în doc.',
  dock: 'Doc',
  toPlace: (total) => (total === 0 ? 'Toate așezate' : `${ships(total)} de așezat`),
  shuffle: 'Amestecă',
  clear: 'Golește',
  turn: 'Rotește',
  start: 'La luptă',
  restAtRandom: 'Navele rămase în doc sunt așezate la întâmplare.',
  typeEnds: 'Sau scrie capetele: D3,F3',
  water: 'apă',
  margin: 'apă, lângă o navă',
  inDock: (ship) => `${ship}, în doc`,
  lying: (ship, from, to) => `${ship}, ${from === to ? from : `de la ${from} la ${to}`}`,
  notAllowed: (lying, reason) => `${lying}, nepermis: ${reason}`,
  clashes: {
    overlap: (ship, other) => `${ship}ul acoperă ${the(other)}`,
    touch: (ship, other) => `${ship}ul atinge ${the(other)}`,
  },
  picked: (ship, upright) =>
    `Ai ridicat ${the(ship)}, pe ${upright ? 'verticală' : 'orizontală'}. Alege-i o căsuță.`,
  carrying: (lying) => `${lying}. Săgețile mută, R rotește, Enter lasă.`,
  placed: (lying) => `${lying}.`,
  docked: (ship) => `${ship}ul s-a întors în doc.`,
  pickFirst: 'Alege mai întâi o navă.',
  shuffled: 'Flota a fost amestecată.',
  cleared: 'Toate navele s-au întors în doc.',
  noRoom: 'Nu e loc pentru navele din doc. Mută o navă sau apasă Amestecă.',

  yourName: 'Numele tău',
  secondName: 'Numele celuilalt jucător',
  optional: 'Opțional',
  level: 'Adversar',
  levelNotes: {
    easy: 'Trage la întâmplare. Nu-ți vede niciodată navele.',
    normal: 'Insistă după o lovitură. Nu-ți vede niciodată navele.',
    hard: 'Caută metodic și urmează șirurile de lovituri.',
    admiral: 'Calculează șansele și ține minte cum îți așezi navele.',
  },
  remembers: (total) => `Ține minte ${fleets(total)} de la tine.`,
  seenLayout: 'Amiralul ți-a văzut ultima așezare și poate începe cu ea.',
  restore: 'Adu-o înapoi',
  restored: 'Ultima ta așezare a revenit.',
  reuse: {
    question: 'Folosești o așezare pe care Amiralul a văzut-o?',
    detail: 'Ține minte această așezare și poate începe cu ea. Poți pierde fără să tragi vreun foc.',
    yes: 'Folosește-o oricum',
    no: 'Schimb-o',
  },
  forget: 'Fă-l să uite',
  forgotten: 'Ți-a uitat flotele.',
  editRules: 'Modifică',
};
