import type { Translation } from '../translation.ts';
import { characters, list, squares } from './words.ts';

const SHIPS = ['Submarin', 'Distrugător', 'Crucișător', 'Cuirasat', 'Portavion', 'Superportavion'];

const TURNS = {
  again: 'Cine lovește trage din nou.',
  alternate: 'Câte un foc, pe rând.',
  salvo: 'Câte un foc pentru fiecare navă rămasă.',
  solo: 'Scufundă-le din cât mai puține focuri.',
};

export const common: Translation['common'] = {
  appName: 'Bătălia navală',
  pages: {
    computer: 'Contra calculatorului',
    campaign: 'Campanie',
    local: 'Doi jucători',
    online: 'Online',
    watch: 'Spectator',
    daily: 'Flota zilei',
    challenge: 'Scufundă-mi flota',
    table: 'Ajutor la masă',
    review: 'Analiză',
    records: 'Palmares',
    wardroom: 'Careul ofițerilor',
    tiles: '2048',
    pongball: 'Pongball',
    menu: 'Meniu',
  },
  navigation: 'Principal',
  mute: 'Fără sunet',
  loading: 'Se încarcă…',
  close: 'Închide',
  cancel: 'Renunță',
  dismiss: 'Ascunde',
  newGame: 'Joc nou',
  yourWaters: 'Apele tale',
  ship: (length) => SHIPS[length - 1] ?? 'Vas',
  // With the article, so a player's name is always a subject or a label, and never follows a preposition.
  levels: { easy: 'Ușor', normal: 'Normal', hard: 'Greu', admiral: 'Amiral' },
  presets: {
    standard: 'Standard',
    batalhaNaval: 'Batalha Naval',
    classic: 'Clasic',
    salvo: 'Salvă',
    seaBattle: 'Luptă pe mare',
    arsenal: 'Arsenal',
    archipelago: 'Arhipelag',
    junior: 'Junior',
    custom: 'Personalizat',
  },
  rules: 'Reguli',
  describeRules: ({ size, lengths, touching, turns, weapons, islands }) =>
    `${size}×${size}. ${lengths.length > 1 ? `Nave de ${list(lengths)}, care ${touching ? 'se pot' : 'nu se pot'} atinge` : `O navă de ${list(lengths)}`}. ${TURNS[turns]}${weapons ? ' Ratările încarcă arme.' : ''}${islands ? ' Nicio navă nu poate sta pe o insulă.' : ''}`,
  notices: {
    damaged: 'Unele date salvate erau deteriorate și au fost puse deoparte. Poți juca normal.',
    newer:
      'Unele date salvate vin dintr-o versiune mai nouă a jocului și au fost puse deoparte. Poți juca normal.',
    unsaved:
      'Spațiul de stocare al browserului e plin sau blocat. Poți continua, dar partida se pierde la reîncărcare.',
    'load-failed': 'O parte din joc nu s-a încărcat. Verifică conexiunea și reîncarcă pagina.',
  },
  update: {
    ready: 'E gata o versiune nouă. Partidele tale se păstrează.',
    now: 'Actualizează',
    later: 'Mai târziu',
  },
  elsewhere: {
    heading: 'Deschis în altă filă',
    detail: 'Partida se joacă în altă filă sau fereastră. Nu pierzi nimic dacă o muți aici.',
    takeOver: 'Joacă aici',
  },
  crash: {
    heading: 'Ceva n-a mers bine',
    detail: 'Această parte a jocului nu s-a încărcat sau s-a oprit. Partidele tale sunt salvate.',
    reload: 'Reîncarcă',
    menu: 'Mergi la meniu',
  },
  notFound: { heading: 'Ape necunoscute', detail: 'Nu e nimic la această adresă.' },
};

export const typing: Translation['typing'] = {
  command: 'Comandă',
  open: 'Scrie o comandă',
  empty: 'Scrie o căsuță, de exemplu B7.',
  tooLong: (limit) => `E prea lung: o comandă are cel mult ${characters(limit)}.`,
  unreadable: (text) => `„${text}” nu e o căsuță. Scrie o literă și un număr, de exemplu B7.`,
  foreignLetter: (text, last) => `„${text}” nu e o literă de coloană. Coloanele sunt de la A la ${last}.`,
  noSuchColumn: (text, last) => `Nu există coloana ${text}. Coloanele sunt de la A la ${last}.`,
  noSuchRow: (text, last) => `Nu există rândul ${text}. Rândurile sunt de la 1 la ${last}.`,
  notInLine: 'Capetele trebuie să fie pe același rând sau pe aceeași coloană.',
  tooManyEnds: 'Scrie doar cele două capete ale navei, de exemplu D3,F3.',
  oneSquareOnly: 'Scrie o singură căsuță.',
  noSuchLength: (length) =>
    length === 1
      ? 'Nicio navă din flotă nu are o singură căsuță. Scrie ambele capete, de exemplu D3,F3.'
      : `Nicio navă din flotă nu are ${squares(length)}.`,
};
