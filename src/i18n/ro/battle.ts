import type { Translation } from '../translation.ts';
import { count, counted, list, lower, percent, ships, shots, squares, the } from './words.ts';

const seconds = counted('secundă', 'secunde');

export const battle: Translation['battle'] = {
  heading: 'Bătălie',
  enemyWaters: 'Apele inamice',
  watersOf: (player) => `${player}: ape`,
  hiddenFleet: 'Flota ascunsă',
  you: 'Tu',
  player: (number) => `Jucătorul ${number}`,
  computers: { easy: 'Nivelul Ușor', normal: 'Nivelul Normal', hard: 'Nivelul Greu', admiral: 'Amiralul' },
  titles: {
    captain: 'Căpitanul',
    commodore: 'Comodorul',
    commander: 'Comandorul',
    lieutenant: 'Locotenentul',
    skipper: 'Cârmaciul',
    navigator: 'Navigatorul',
    ensign: 'Aspirantul',
    admiral: 'Amiralul',
  },
  afloat: ships,
  allSunk: 'Flotă scufundată',
  hits: counted('lovitură', 'lovituri'),
  yourFleet: 'Flota ta',
  fleetOf: (player) => `${player}: flotă`,
  shipAfloat: (ship) => `${ship}, pe apă`,
  shipDamaged: (ship, hits, length) => `${ship}, pe apă, lovituri: ${hits} din ${length}`,
  shipSunk: (ship) => `${ship}, scufundat`,
  squares: {
    unknown: 'necunoscut',
    water: 'apă',
    miss: 'ratat',
    hit: 'lovit',
    marked: 'marcat',
    best: 'cea mai bună țintă',
    sunk: (ship) => `${lower(ship)} scufundat`,
    chance: (share) => `${percent(share)} șanse`,
  },

  yours: {
    miss: (square) => `Ratat la ${square}.`,
    hit: (square) => `Lovit la ${square}.`,
    sunk: (square, ship) => `${ship} scufundat la ${square}!`,
  },
  theirs: {
    miss: (player, square) => `${player} a ratat la ${square}.`,
    hit: (player, square) => `${player} a lovit la ${square}.`,
    sunk: (player, square, ship) => `${player} a scufundat un ${lower(ship)} la ${square}.`,
    hitYours: (player, square, ship) => `${player} ți-a lovit ${the(ship)} la ${square}.`,
    sunkYours: (player, square, ship) => `${player} ți-a scufundat ${the(ship)} la ${square}.`,
  },
  salvo: (player, hits, fired, sunk) =>
    `${player === null ? 'Ai' : `${player} a`} nimerit ${hits} din ${fired}.${sunk.length > 0 ? ` La fund: ${list(sunk.map(lower))}.` : ''}`,
  prompts: {
    open: 'E rândul tău: trage în apele inamice.',
    fire: 'E rândul tău.',
    again: 'Trage din nou.',
    next: 'Foc de voie.',
    mark: (total) => `Marchează ${squares(total)}.`,
    markMore: (total) => `Mai marchează ${total}.`,
    salvoReady: 'Salva e gata.',
    turnOf: (player) => `Trage ${player}.`,
    waiting: (player) => `Așteptăm să răspundă ${player}.`,
    paused: 'Pauză.',
  },
  timeRanOut: 'Timpul a expirat, așa că focul a fost tras automat.',
  timeRanOutFor: (player) => `${player} a rămas fără timp, așa că focul a fost tras automat.`,
  placedForYou: (total) =>
    total === 1
      ? 'Ultima ta navă a fost așezată la întâmplare.'
      : `${ships(total)} au fost așezate la întâmplare.`,
  soloScore: (fired, hits, target) => `${shots(fired)}, lovituri: ${hits} din ${target}`,
  elapsed: 'Timp de joc',
  practice: 'Antrenament',
  series: (own, other) => `Partide ${own}–${other}`,
  rematchNote: (own, other, opener) =>
    `Revanșă. Scorul la partide e ${own}–${other}, iar ${opener ? `${opener} deschide` : 'tu deschizi'} focul.`,
  secondsLeft: (total) => `Încă ${seconds(total)}`,
  refusals: {
    'already-fired': 'Ai tras deja acolo. Alege altă căsuță.',
    'known-water': 'Lângă o epavă e doar apă. Alege altă căsuță.',
    'repeated-square': 'O salvă nu poate ținti aceeași căsuță de două ori.',
    'off-board': 'Căsuța e în afara tablei.',
    'out-of-turn': 'Așteaptă-ți rândul.',
    'game-over': 'Bătălia s-a încheiat.',
  },
  wrongCount: (due) =>
    count(due, {
      one: 'Tura asta ai un singur foc.',
      few: 'Tura asta ai exact # focuri.',
      other: 'Tura asta ai exact # de focuri.',
    }),
  stalled: 'Calculatorul nu a putut să tragă. Partida e salvată.',
  retry: 'Încearcă din nou',
  reload: 'Reîncarcă',

  typeSquare: 'Scrie: H6',
  fire: 'Foc',
  fireSalvo: (marked, due) => `Foc ${marked}/${due}`,
  undo: 'Înapoi',
  undone: 'Foc anulat. Partida contează acum ca antrenament.',
  nothingToUndo: 'Nu e niciun foc de anulat.',
  practiceQuestions: { hint: 'Vrei un sfat?', undo: 'Anulezi ultimul foc?' },
  practiceDetail:
    'După „Sfat” sau „Înapoi”, partida devine antrenament și nu contează în Palmares. Întrebarea nu se va repeta.',
  hint: 'Sfat',
  hinted: (square, share, exact) =>
    `Cea mai bună țintă: ${square}, cu ${exact ? '' : 'circa '}${percent(share)} șanse.`,
  oddsFailed: 'Șansele nu s-au putut calcula. Reîncarcă și încearcă din nou.',
  log: 'Jurnal',
  logHeading: 'Jurnalul focurilor',
  logEmpty: 'Încă nu s-a tras niciun foc.',
  resign: 'Cedează',
  resignQuestion: 'Cedezi bătălia?',
  resignFor: (player) => `${player}: cedezi bătălia?`,
  resignHunt: 'Vânătoarea se încheie acum, iar flota e dezvăluită.',
  resignDetail: 'Se încheie acum și contează ca înfrângere.',
  keepPlaying: 'Joacă mai departe',
  loss: {
    question: 'Începi un joc nou?',
    online: 'Vei ceda această bătălie și va fi nevoie de o invitație nouă ca să mai jucați.',
    battle: 'Bătălia în curs se va pierde.',
    fleet: 'Flota deja așezată se va pierde.',
    series: (own, other) => `Seria, ajunsă la ${own}–${other}, se va încheia.`,
    yes: 'Ia-o de la capăt',
  },

  vocabulary: {
    last: ['ultimul', 'ultima', 'ultimele', 'jurnal'],
    ships: ['nave', 'navele', 'flotă', 'scor'],
    row: ['rând', 'rândul', 'linie', 'linia'],
    column: ['coloană'],
    mine: ['meu', 'mea', 'mele'],
    help: ['ajutor'],
  },
  answers: {
    help: 'Scrie o căsuță ca să tragi. Întreabă „ultimul”, „nave”, „rândul 5” sau „coloana C”; pentru apele tale, „rândul meu 5”.',
    yourShips: (left) => (left.length > 0 ? `Mai ai: ${list(left.map(lower))}.` : 'Nu mai ai nicio navă.'),
    ships: (player, left) =>
      left.length > 0 ? `${player} mai are: ${list(left.map(lower))}.` : `${player} nu mai are nicio navă.`,
  },

  curtain: {
    heading: (player) => `Urmează ${player}`,
    toPlace: 'Când nimeni altcineva nu vede ecranul, apasă Gata ca să-ți așezi flota.',
    toFire: 'Apasă Gata când nimeni altcineva nu vede ecranul.',
    ready: 'Gata',
    keys: 'De la tastatură: Tab, apoi Enter.',
  },

  endings: {
    youSank: 'Ai scufundat toată flota.',
    sank: (winner) => `${winner} a scufundat toată flota.`,
    youResigned: 'Ai cedat.',
    resigned: (loser) => `${loser} a cedat.`,
    youLeft: 'Ai lipsit prea mult.',
    absent: (loser) => `${loser} nu s-a mai întors.`,
  },
  hideResult: 'Ascunde rezultatul',
  showResult: 'Arată rezultatul',
};
