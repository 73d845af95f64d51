import type { Translation } from '../translation.ts';
import { counted, list, percent, shots, squares } from './words.ts';

const layouts = counted('așezare', 'așezări');

export const table: Translation['table'] = {
  thinking: 'Amiralul se gândește…',
  failed: 'Sfatul nu s-a putut calcula. Reîncarcă și încearcă din nou: însemnările tale sunt salvate.',
  shot: (square, share, exact) =>
    `Amiralul ar trage la ${square}: ${exact ? '' : 'circa '}${percent(share)}.`,
  salvo: (aimed) => `Salva Amiralului: ${list(aimed)}.`,
  restOfSalvo: (aimed) => `Restul salvei: ${list(aimed)}.`,
  allSunk: (fired) => `Ai scufundat toată flota din ${shots(fired)}.`,
  exact: (total) =>
    `Fiecare număr arată șansele unei nave, în procente. ${total === 1 ? 'O singură așezare se potrivește' : `Sunt exacte: ${layouts(total)} se potrivesc`} cu însemnările tale.`,
  estimated:
    'Fiecare număr arată șansele unei nave, în procente. Sunt estimări: așezările sunt prea multe ca să fie numărate.',
  ringed:
    'Țintele Amiralului sunt încercuite. El gândește în avans, deci nu sunt mereu căsuțele cele mai probabile.',
  fleet: 'Flota pe care o vânezi',
  howTo:
    'Pentru un joc pe hârtie sau pe tablă. Anunță focul, apoi notează răspunsul. Ai tras în altă parte? Alege întâi acea căsuță.',

  resultAt: (square) => `Rezultat la ${square}`,
  result: 'Rezultat',
  outcomes: { miss: 'Ratat', hit: 'Lovit', sunk: 'Scufundat' },
  keys: 'Scrie M pentru ratat, H pentru lovit, S pentru scufundat sau U pentru înapoi, apoi Enter.',
  selected: (square) => `Ai ales ${square}. Ratat, lovit sau scufundat?`,
  chooseFirst: 'Alege mai întâi căsuța în care ai tras.',
  whichShip: 'Ce navă s-a scufundat?',
  whichShipDetail: 'Mai multe nave se potrivesc cu aceste lovituri. Întreabă-ți adversarul care a fost.',
  wreck: (ship, from, to) => (from === to ? `${ship}, ${from}` : `${ship}, de la ${from} la ${to}`),
  undone: (square) => `Ai anulat ${square}.`,
  howToCorrect: 'Ca să corectezi o însemnare, alege-i căsuța.',
  selectedEntry: (square, result) => `${square}: ${result}. Alege alt rezultat sau șterge-l.`,
  takeBack: 'Șterge',
  noEntry: (square) => `${square} nu are niciun rezultat de șters.`,
  corrected: (square, was, now) => `${square} s-a schimbat din ${was} în ${now}.`,
  correctionUndone: 'Ai anulat corectura.',
  correctQuestion: (square) => `Schimbi ${square}?`,
  correctDetail: (entries) =>
    `Aceste însemnări de mai târziu nu s-ar mai potrivi și ar fi șterse: ${list(entries)}.`,
  correct: 'Schimbă',
  enterAgain: (entries) => `Notează din nou: ${list(entries)}.`,
  volleySize: 'Navele tale rămase',
  volleyNote: 'Ai câte un foc pentru fiecare.',

  newGameQuestion: 'Începi un joc nou?',
  newGameDetail: 'Toate însemnările tale vor fi șterse.',
  clear: 'Golește tabla',
  keep: 'Păstrează-le',

  typeResult: 'B7 ratat sau „ajutor”',
  help: 'Scrie o căsuță și rezultatul: „B7 ratat”, „B7 lovit” sau „B7 scufundat”. La nevoie, adaugă capetele epavei: „B7 scufundat B5 B7”. Un rezultat singur e pentru căsuța aleasă. „Înapoi” îl anulează pe ultimul. Un rezultat nou corectează însemnarea, iar „înapoi B7” o șterge.',
  notThatShip: (ship, square) => `Niciun ${ship} nu se putea scufunda la ${square}.`,
  noSuchResult: (text) => `„${text}” nu e un rezultat. Scrie ratat, lovit sau scufundat.`,
  vocabulary: {
    miss: ['ratat', 'apă'],
    hit: ['lovit', 'atins', 'nimerit'],
    sunk: ['scufundat', 'scufundată'],
    undo: ['înapoi', 'anulează'],
    help: ['ajutor'],
  },

  weapons: {
    advice: (move) => `Mutarea Amiralului: ${move}.`,
    call: (move) => `Anunță: ${move}`,
    awaited: {
      sonar: 'Câte căsuțe cu nave a numărat sonarul?',
      torpedo: 'Alege unde a lovit torpila sau notează „ratat”.',
      strike: 'Notează rezultatele raidului, căsuță cu căsuță.',
    },
    readingAt: (square) => `Citirea sonarului la ${square}`,
    whereStruck: 'Alege întâi căsuța în care a lovit torpila.',
    lost: 'Am pierdut o navă',
    lossNoted: 'O navă pierdută îți dă o încărcătură.',
    undone: 'Ultima mutare a fost anulată.',
    help: 'Pentru arme, scrie „sonar E5 2”, „torpilă A5 est” sau „raid E5”, apoi rezultatele. Scrie „pierdut” când pierzi o navă.',
    vocabulary: { lost: ['pierdut'] },
  },

  refusals: {
    'against-sonar': 'Rezultatul nu se potrivește cu citirile sonarului. Verifică-l sau corectează o citire.',
    'weapon-open': 'Notează întâi rezultatele armei sau anulează mutarea.',
    island: (square) => `${square} e o insulă.`,
    'all-sunk': 'Toată flota e deja scufundată.',
    'no-fleet-fits':
      'Cu acest rezultat, navele rămase nu mai încap. Verifică-l sau corectează o greșeală de mai devreme.',
    'already-entered': (square) => `${square} are deja acest rezultat.`,
    'beside-wreck': (square) => `${square} e lângă o epavă, iar navele nu se pot atinge.`,
    'corner-to-corner': (square) =>
      `Căsuța e colț în colț cu lovitura de la ${square}, iar navele nu se pot atinge.`,
    'must-sink': (square) => `O lovitură la ${square} ar scufunda o navă. Alege Scufundat.`,
    'must-hit': (square) => `Orice flotă care se potrivește cu însemnările tale are o navă la ${square}.`,
    'no-ship-there': (square) => `Nicio navă rămasă nu încape la ${square}.`,
    'strands-hit': (square) => `Așa nicio navă n-ar mai explica lovitura de la ${square}.`,
    'wreck-touches-hit': (square) => `Epava ar atinge lovitura de la ${square}, iar navele nu se pot atinge.`,
    'wreck-elsewhere': (square) => `Epava trebuie să cuprindă focul de la ${square}.`,
    'wreck-not-hit': (square) => `Nava nu se putea scufunda: la ${square} nu e o lovitură nelămurită.`,
    'no-wreck': (square, lengths) =>
      `Nimic nu se poate scufunda la ${square}: sunt prea puține lovituri în linie. Lungimi rămase: ${list(lengths)}.`,
    'no-room': (length) => `Așa n-ar mai fi loc pentru nava de ${squares(length)}.`,
    'not-afloat': (length) => `N-a mai rămas nicio navă de ${squares(length)}.`,
  },
};
