import type { Translation } from '../translation.ts';
import { count, counted, number, percent, shots } from './words.ts';

const games = counted('partidă', 'partide');
const files = counted('fișier', 'fișiere');

export const records: Translation['records'] = {
  onRecord: (total) => `${games(total)} în palmaresul din acest browser.`,
  empty: {
    heading: 'Un jurnal de bord gol',
    detail:
      'Termină o partidă cu calculatorul sau cu un prieten și va fi trecută aici. Misiunile, antrenamentele, partidele privite și vânătorile solo nu intră.',
    play: 'Joacă o partidă',
  },
  troubles: {
    blocked:
      'Browserul blochează spațiul în care stă palmaresul, așa că partidele mai vechi nu se văd. Rezultatele noi așteaptă lângă salvări. Exportă-le ca să fie în siguranță.',
    full: 'Spațiul de stocare al browserului e prea plin pentru ultimele rezultate. Ele așteaptă lângă salvări. Exportă-le ca să fie în siguranță.',
  },
  damaged: (total) =>
    total === 1
      ? 'O partidă salvată nu poate fi citită și e omisă. Nu a fost ștearsă.'
      : `${games(total)} salvate nu pot fi citite și sunt omise. Nu au fost șterse.`,

  player: 'Jucător',
  unnamed: 'Jucător fără nume',
  guest: 'Oaspete fără nume',
  allRules: 'Toate regulile',
  customExtras: { weapons: 'arme', random: 'insule noi la fiecare joc', drawn: (land) => `insule (${land})` },
  customRules: (size, lengths, touching, turns) =>
    `${size}×${size}, nave ${lengths.join('-')}${touching ? '' : ' distanțate'}, ${turns.toLowerCase()}`,

  wins: 'Victorii',
  winsOutOf: (total, share) => `${percent(share)} din ${games(total)}`,
  currentStreak: 'Seria curentă',
  longestStreak: 'Seria record',
  winsInARow: counted('victorie', 'victorii'),
  lossesInARow: counted('înfrângere', 'înfrângeri'),
  highestLevel: 'Nivel maxim învins',
  noneYet: 'Încă nimic',

  byOpponent: 'După adversar',
  byRules: 'După reguli',
  opponent: 'Adversar',
  people: { human: 'Pe acest dispozitiv', remote: 'Online' },
  won: 'Victorii',
  lost: 'Eșecuri',
  fewest: 'Minim focuri',
  none: 'Nimic',

  bests: 'Cele mai rapide victorii',
  bestsNote: 'Dintre toți cei care joacă aici. Contează doar victoriile în care e scufundată toată flota.',
  shots: 'Focuri',
  holder: 'Cine',
  date: 'Data',

  trend: 'Focurile în timp',
  trendNote: (gamesPerPoint) =>
    gamesPerPoint === 1
      ? 'Focurile trase în fiecare partidă dusă până la capăt. La victorii, mai puține e mai bine.'
      : `Media focurilor la fiecare ${games(gamesPerPoint)} duse până la capăt. La victorii, mai puține e mai bine.`,
  trendEmpty: 'Graficul începe cu prima partidă dusă până la ultima navă.',
  trendPicture: (total, from, to) => `Graficul focurilor trase în ${games(total)}, între ${from} și ${to}.`,
  trendWins: (first, last) =>
    `Victoriile au cerut ${shots(first)} la început și ${shots(last)} cel mai recent.`,
  trendTable: 'Graficul ca tabel',
  shotsInWins: 'Focuri la victorie',
  shotsInLosses: 'Focuri la înfrângere',
  period: (from, to) => (from === to ? from : `${from} – ${to}`),

  skill: {
    heading: 'Tehnica în timp',
    note: (gamesPerPoint) =>
      `De la 0 la 100: cât de aproape au fost focurile de cele mai bune posibile, ${gamesPerPoint === 1 ? 'în fiecare partidă' : `în fiecare șir de ${games(gamesPerPoint)}`}.`,
    empty: 'Graficul începe cu prima partidă de cel puțin zece focuri.',
    column: 'Tehnică',
    picture: (from, to, first, last) =>
      `Graficul tehnicii de la ${from} la ${to}: ${first} la început și ${last} cel mai recent.`,
    grading: (total) => `Se notează ${games(total)}…`,
    failed: (total) => `Fără notă: ${games(total)}. Reîncarcă pentru a încerca din nou.`,
  },

  admiral: {
    heading: 'Ce știe Amiralul despre tine',
    nothing: 'Încă nimic. Studiază fiecare flotă pe care o ascunzi de el sau în campanie.',
    map: 'Unde te ascunzi',
    square: (used, fleets) => `navă în ${used} din ${games(fleets)}`,
    note: (fleets) =>
      `Cu cât lumina e mai mare, cu atât mai des a fost o navă acolo în ${games(fleets)} din memoria lui.`,
    studying: 'Se caută un obicei…',
    none: 'Deocamdată nu e sigur de niciun obicei.',
    failed: 'Căutarea unui obicei a eșuat. Reîncarcă pentru a încerca din nou.',
    habits: {
      repeats: 'Refolosești aceleași așezări.',
      rim: 'Te ascunzi de obicei pe margini.',
      inland: 'Eviți de obicei marginile.',
      left: 'Preferi partea stângă.',
      right: 'Preferi partea dreaptă.',
      top: 'Preferi jumătatea de sus.',
      bottom: 'Preferi jumătatea de jos.',
      flat: 'Îți așezi de obicei navele pe orizontală.',
      upright: 'Îți așezi de obicei navele pe verticală.',
      apart: 'Eviți de obicei ca navele să se atingă.',
      huddled: 'Îți înghesui de obicei navele.',
    },
  },

  pastGames: 'Partide trecute',
  wonAgainst: (opponent) => `Victorie vs. ${opponent}`,
  lostTo: (opponent) => `Înfrângere vs. ${opponent}`,
  onlineOpponent: (name) => (name ? `${name}, online` : 'un prieten online'),
  shotsFired: shots,
  tooNested: (depth, parts) =>
    `Fișierul depășește limita de niveluri (${depth}) sau pe cea de liste și obiecte (${number(parts)}), ceea ce nu face nicio copie de rezervă.`,
  causes: { resigned: 'prin cedare', absent: 'prin neprezentare' },
  review: 'Analiză',
  reviewDamaged: 'Jurnalul partidei e deteriorat, așa că nu poate fi analizată. Nu a fost ștearsă.',
  pages: 'Paginile partidelor trecute',
  newest: 'Prima',
  newer: 'Mai noi',
  older: 'Mai vechi',
  oldest: 'Ultima',
  range: (first, last, total) => `${number(first)}–${number(last)} din ${number(total)}`,
};

export const backup: Translation['backup'] = {
  heading: 'Copie de rezervă',
  detail:
    'Un singur fișier îți păstrează partidele, setările, salvările și scorurile. Importul adaugă la ce ai deja, nu numără nicio partidă de două ori și o aduce la zi pe cea în curs.',
  export: 'Exportă',
  import: 'Importă',
  file: 'Fișierul copiei de rezervă',
  exporting: 'Se scrie copia…',
  exported: (total) => `Ai exportat ${games(total)}, cu setările și salvările tale.`,
  exportedInParts: (total, parts) =>
    `Ai exportat ${games(total)} în ${files(parts)}, ca fiecare să fie destul de mic pentru import.`,
  exportedWithoutRecords: (total) =>
    `Ai exportat setările, salvările și ${games(total)} în așteptare. Cele mai vechi nu s-au putut citi, fiindcă stocarea e blocată.`,
  checking: 'Se verifică fișierul…',
  progress: 'Partide verificate',
  nothingNew: 'Nu s-a găsit nimic nou în acest fișier.',
  conflicts: (total) =>
    `${games(total)} ${count(total, { one: 's-a încheiat altfel aici și își păstrează rezultatul', other: 's-au încheiat altfel aici și își păstrează rezultatele' })}.`,
  skipped: (pages) => `S-a sărit peste, fiindcă ce e salvat aici e diferit și a fost păstrat: ${pages}.`,
  erasure:
    'Partidele tale stau doar în acest browser. Jocul îi cere browserului să le păstreze, dar Safari le poate șterge după o săptămână fără vizite, dacă jocul nu e pe ecranul principal. Exportă-le din când în când.',
  imported: (added, known, items) =>
    [
      added > 0 ? `Ai importat ${games(added)}.` : '',
      known > 0 ? `${games(known)} ${count(known, { one: 'era', other: 'erau' })} deja aici.` : '',
      items > 0 ? 'Setările și salvările au fost îmbinate.' : '',
    ]
      .filter(Boolean)
      .join(' '),

  refused: (cause) => `${cause} Nu s-a importat nimic.`,
  tooLarge: (megabytes, limit) =>
    `Fișierul are ${number(megabytes, 1)} MB, iar maximul la import e de ${limit} MB.`,
  tooNested: (depth, parts) =>
    `Fișierul depășește limita de niveluri (${depth}) sau pe cea de liste și obiecte (${number(parts)}), ceea ce nu face nicio copie de rezervă.`,
  causes: {
    unreadable: 'Browserul nu a putut citi fișierul.',
    empty: 'Fișierul e gol.',
    'not-a-backup': 'Fișierul nu e o copie de rezervă a jocului. Alege fișierul .json creat cu Exportă.',
    encoding: 'Textul acestei copii nu poate fi decodat. Salveaz-o din nou ca UTF-8.',
    truncated: 'Copia e incompletă: îi lipsește sfârșitul. Copiaz-o sau export-o din nou.',
    damaged: 'Copia e deteriorată: nu e JSON valid sau îi lipsește o parte.',
    newer: 'Copia provine dintr-o versiune mai nouă a jocului. Actualizează, apoi încearcă din nou.',
    storage: 'Spațiul de stocare al browserului e plin sau blocat.',
    cancelled: 'Importul a fost anulat.',
  },
  gameCauses: {
    'damaged-game': (position) => `Partida ${number(position)} din copie e deteriorată.`,
    'illegal-game': (position) => `Partida ${number(position)} din copie încalcă regulile.`,
    'not-a-result': (position) =>
      `Partida ${number(position)} din copie e neterminată sau de un fel care nu intră în palmares.`,
  },
  itemCauses: {
    'damaged-item': (name) => `Elementul „${name}” din copie e deteriorat.`,
    'unknown-item': (name) =>
      `Copia conține un element, „${name}”, pe care această versiune a jocului nu îl cunoaște.`,
  },
};
