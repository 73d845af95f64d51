import type { Comparison } from '../en/review.ts';
import type { Translation } from '../translation.ts';
import { count, counted, list, number, percent, shots, squares, the } from './words.ts';

const hits = counted('lovitură', 'lovituri');

function chance(share: number): string {
  if (share > 0 && share < 0.005) return `sub ${percent(0.01)}`;
  return share >= 0.995 && share < 1 - 1e-9 ? `peste ${percent(0.99)}` : percent(share);
}

const had = (square: string, share: number): string => `${square} avea ${chance(share)} șanse`;

const compare = (shot: Comparison): string =>
  `${had(shot.square, shot.chance)}; ${shot.best} avea ${chance(shot.bestChance)}.`;

const ways = counted('fel', 'feluri');

export const review: Translation['review'] = {
  heading: 'Analiză',
  nothing: {
    heading: 'Nicio partidă de analizat',
    detail: 'Termină o partidă și apasă Analiză, sau alege una din Palmares.',
  },
  endings: {
    sunk: (winner, fired) => `${winner} a scufundat flota din ${shots(fired)}.`,
    resigned: (loser) => `${loser} a cedat.`,
    absent: (loser) => `${loser} nu s-a mai întors.`,
    shells: (loser) => `${loser} a rămas fără obuze.`,
    flagship: (loser) => `${loser} a pierdut nava care conta.`,
    unfinished: 'Partida s-a întrerupt.',
  },
  yours: {
    sunk: (fired) => `Ai scufundat flota din ${shots(fired)}.`,
    resigned: 'Ai cedat.',
    absent: 'Ai lipsit prea mult.',
    shots: 'Focurile tale',
    noShots: 'Nu ai tras niciun foc.',
    hiding: 'Cum te-ai ascuns',
    'not-revealed': 'Nu ți-ai dezvăluit flota, așa că răspunsurile sunt neverificate.',
    cheated: 'Flota ta nu a trecut verificarea. Notele urmează răspunsurile date, iar norocul spune puțin.',
  },
  back: 'Înapoi',
  share: 'Trimite reluarea',
  shareNote: 'Toată partida e în acest link, cu nume și flote. Nimic nu e stocat în altă parte.',
  link: 'Linkul reluării',
  spoiler: {
    warning: 'Reluarea dezvăluie flota de azi. Trimite-o doar celor care au jucat deja.',
    heading: 'Atenție, se vede flota',
    detail: 'Reluarea arată flota unei zile pe care încă nu ai terminat-o.',
    play: 'Joacă mai întâi',
    show: 'Arată oricum',
  },

  verdict: {
    aims: {
      superb: 'Tir excelent',
      sound: 'Tir bun',
      uneven: 'Tir inegal',
      guesswork: 'Mai mult pe ghicite',
    },
    lucky: (aim) => `${aim}, cu noroc`,
    unlucky: (aim) => `${aim}, cu ghinion`,
    tooFew: 'Prea puține focuri pentru o notă',
    habit: (habit, times) => `Obiceiul cel mai scump: ${habit} (${shots(times)}).`,
    noHabit: 'Nicio greșeală nu a devenit obicei.',
    lesson: 'Mergi la lecție',
  },
  habits: {
    'follow-up': { name: 'nave neterminate', advice: 'După o lovitură, trage alături și urmează linia.' },
    lattice: { name: 'focuri lângă ratări', advice: 'Rărește focurile, ca pe o tablă de șah.' },
    room: { name: 'focuri în locuri strâmte', advice: 'Caută unde au loc navele rămase.' },
    weapons: {
      name: 'arme prost folosite',
      advice: 'Folosește arma încărcată acolo unde acoperă cel mai mult.',
    },
  },
  costliest: (place) => `Cel mai scump · ${place}`,
  mistakes: {
    'no-room': 'Aici nu încape o navă',
    'left-wounded': 'Navă lovită, lăsată',
    'left-line': 'Linie părăsită',
    'beside-misses': 'Lângă o ratare',
    cramped: 'Loc puțin',
    'wrong-side': 'Partea mai strâmtă',
    'weapon-ready': 'O armă era gata',
    'weapon-misspent': 'Încărcare irosită',
  },
  why: {
    gap: ({ square }, gap, shortest) =>
      `Golul de la ${square} are ${squares(gap)}, iar cea mai scurtă navă rămasă are nevoie de ${shortest}.`,
    ruledOut: (shot) =>
      `După răspunsurile de până atunci, la ${shot.square} nu putea fi nicio navă. ${had(shot.best, shot.bestChance)}.`,
    'left-wounded': (shot, struck) =>
      `Nava lovită la ${list(struck)} încă plutea. ${shot.best}, alături, avea ${chance(shot.bestChance)} șanse; ${shot.square} avea ${chance(shot.chance)}.`,
    'left-line': (shot, struck) =>
      `Loviturile de la ${list(struck)} erau în linie, deci nava continua probabil la ${shot.best}. ${had(shot.square, shot.chance)}.`,
    'beside-misses': (shot, here, there) =>
      `${shot.square} e lângă o ratare, deci exclude puțin. Acolo o navă încăpea în ${ways(here)}, iar la ${shot.best} în ${there}.`,
    'wrong-side': (shot, here, there) =>
      `Nava lovită putea trece prin ${shot.square} în ${ways(here)}, iar prin ${shot.best} în ${there}. Încearcă întâi partea mai largă.`,
    cramped: (shot, here, there) =>
      `Navele rămase aveau puțin loc la ${shot.square}. Acolo o navă încăpea în ${ways(here)}, iar la ${shot.best} în ${there}.`,
  },
  weapons: {
    moveOf: (move, total) => `Mutarea ${move} din ${total}`,
    prospects: {
      shell: (move, share) => `${move}: ${chance(share)} șanse de lovitură.`,
      attack: (move, share, open) => `${move}: ${chance(share)} șanse de lovitură, pe ${squares(open)}.`,
      sonar: (move, open) => `${move} a cercetat ${squares(open)}.`,
    },
    best: 'Nicio mutare nu folosea mai bine încărcarea.',
    better: {
      chance: (move, share) => `Mai bine: ${move}, cu ${chance(share)} șanse de lovitură.`,
      hits: (move, made, own) =>
        `Mai bine: ${move}, cu ${number(made, 1)} lovituri în medie, față de ${number(own, 1)}.`,
      clears: (move, cleared, own) =>
        `Mai bine: ${move}, care încearcă în medie ${number(cleared, 1)} căsuțe, față de ${number(own, 1)}.`,
      search: (move) => `Mai bine: ${move}, care ajută mai mult restul căutării.`,
      save: (move, share) =>
        `Mai bine: ${move}, care are ${chance(share)} șanse de lovitură și păstrează încărcarea.`,
      survey: (move, open) => `Mai bine: ${move}, care cercetează ${squares(open)} și păstrează rândul.`,
      reading: (move) => `Mai bine: ${move}, al cărui rezultat era mai greu de ghicit, deci spune mai mult.`,
    },
    read: (reading) => `A arătat ${reading}.`,
    hit: (made) => `Atacul a adus ${hits(made)}.`,
    missed: 'Atacul a dat greș.',
  },

  sides: 'Ale cui focuri',
  skill: 'Tehnică',
  luck: 'Noroc',
  working: 'Se analizează',
  failed: 'Analiza s-a oprit înainte de final. Partida ta e în siguranță.',
  resume: 'Reia analiza',
  reload: 'Reîncarcă',

  shotsOf: (player) => `${player}: focuri`,
  showShips: 'Nave',
  bestShot: 'Focul optim',
  showOdds: 'Șanse',
  showEstimates: 'Estimări',
  position: 'Poziție',
  shotOf: (shot, total) => `Focul ${shot} din ${total}`,
  salvoShot: (salvo, shot, total) => `Salva ${salvo}, focul ${shot} din ${total}`,
  finalPosition: 'Poziția finală',
  steps: { first: 'Primul foc', previous: 'Focul anterior', next: 'Focul următor', last: 'Poziția finală' },
  nextMistake: 'Altă greșeală',
  keys: { step: 'pas', ends: 'primul, ultimul', mistake: 'greșeala următoare', side: 'cealaltă tabără' },

  grades: { best: 'Optim', good: 'Bun', loose: 'Slab', wasted: 'Irosit' },
  reasons: {
    certain: ({ square }) => `${square} era o lovitură sigură.`,
    likeliest: (shot) => `${had(shot.square, shot.chance)} și nicio căsuță nu avea mai multe.`,
    salvo: (shot) => `${had(shot.square, shot.chance)}, cât alegerea Amiralului pentru această salvă.`,
    spare: ({ square }) => `La ${square} nu putea fi nicio navă, dar salva avea un foc în plus.`,
    asGood: (shot) => `${had(shot.square, shot.chance)}, cam cât cele mai bune.`,
    pattern: (shot) => `${compare(shot)} Totuși, Amiralul consideră focul bun pentru căutare.`,
    good: (shot) => `Un foc bine gândit. ${compare(shot)}`,
    loose: compare,
    inSalvo: (shot) =>
      `${had(shot.square, shot.chance)}; salva Amiralului are în loc ${shot.best}, cu ${chance(shot.bestChance)}.`,
    wasted: (shot) => `La ${shot.square} nu putea fi nicio navă; ${had(shot.best, shot.bestChance)}.`,
  },
  outcomes: {
    miss: 'Focul a dat greș.',
    unlucky: 'Focul a dat greș, din ghinion.',
    hit: 'Focul a nimerit.',
    lucky: 'Focul a nimerit, în ciuda șanselor.',
    sunk: (ship) => `Focul a scufundat ${the(ship)}.`,
  },
  weighing: (square) => `Se evaluează ${square}…`,
  ungraded: (square) =>
    `Nicio flotă nu se potrivește cu răspunsurile date înainte de ${square}, așa că focul nu are notă.`,
  noShots: (player) => `${player} nu a tras niciun foc.`,
  summary: (fired, made, expected) =>
    `${hits(made)} din ${shots(fired)}. Cu un noroc obișnuit ar fi fost ${number(expected, 1)}.`,
  fired: (fired) => `${shots(fired)} în total.`,
  ignoresHabit:
    'Notele presupun o flotă ascunsă la întâmplare, deci nu răsplătesc folosirea obiceiului inamicului.',
  unverified: {
    'not-revealed': (player) => `${player} nu și-a dezvăluit flota, așa că răspunsurile sunt neverificate.`,
    cheated: (player) =>
      `${player} are o flotă care nu a trecut verificarea. Notele urmează răspunsurile date, iar norocul spune puțin.`,
  },

  graph: 'Valoarea fiecărui foc',
  shotList: 'Toate focurile',
  listedShot: (shot, square, facts) => `${shot}. ${[square, ...facts].join(', ')}`,
  explain: 'Ce înseamnă notele',
  explanations: [
    'Pe tablă, chenarul arată focul tras, iar cercul unul mai bun, fiecare cu șansele lui de navă.',
    'Fiecare foc e notat după ce se știa când a fost tras, niciodată după rezultat.',
    'Tehnica merge de la 0 la 100: cât de aproape au fost focurile, în medie, de cel mai bun posibil.',
    'Norocul se măsoară în lovituri: cele reușite, minus cele pe care căsuțele alese le-ar aduce în medie.',
    'Șansele socotesc la fel de probabile toate flotele care se potrivesc cu tabla de până atunci.',
  ],

  hiding: {
    heading: (player) => `Cum s-a ascuns ${player}`,
    soloHeading: 'Cum s-a ascuns flota',
    fleet: 'Această flotă',
    random: 'O flotă aleatorie',
    shots,
    note: 'De atât are nevoie în medie Amiralul, fără memorie.',
    noteUnarmed: 'De atât are nevoie în medie Amiralul, fără memorie și fără arme.',
    verdicts: {
      harder: 'Bine ascunsă: mai greu de scufundat decât o flotă aleatorie.',
      alike: 'Cam la fel de greu de scufundat ca o flotă aleatorie.',
      easier: 'Mai ușor de scufundat decât o flotă aleatorie.',
    },
    waiting: 'Amiralul vânează această flotă…',
    unknown: 'Nu există o flotă verificată de evaluat.',
  },

  retry: {
    start: 'Mai încearcă',
    offer: (total) =>
      count(total, {
        one: 'Reia focul cel mai costisitor.',
        few: 'Reia cele mai costisitoare # focuri.',
        other: 'Reia cele mai costisitoare # de focuri.',
      }),
    waiting: 'Se notează focurile…',
    flawless: 'Toate focurile au fost printre cele mai bune.',
    offerGood: 'Niciun foc nu a fost slab sau irosit, dar și unul bun se poate îmbunătăți.',
    heading: (current, total) => `Mai încearcă: ${current} din ${total}`,
    prompt: (shot, square) => `Focul ${shot} a mers la ${square}. Găsește o căsuță mai bună.`,
    promptArmed: (number, move) => `Mutarea ${number}: ${move}. Găsește una mai bună, cu orice armă gata.`,
    betterMove: (move) => `${move}: există o mutare mai bună. Mai încearcă.`,
    restOfSalvo: (squares) => `Restul salvei merge la ${list(squares)}.`,
    same: (square) => `${square} a fost focul din partidă. Caută unul mai bun.`,
    closed: (square) => `${square} nu e liberă. Alege altă căsuță.`,
    warmer: (square, share) => `${had(square, share)}. Există o căsuță mai bună: mai încearcă.`,
    empty: (square) => `La ${square} nu putea fi nicio navă. Mai încearcă.`,
    yourShot: 'Focul tău',
    solved: 'Ai găsit-o!',
    answer: (shot) => `${had(shot.best, shot.bestChance)}; ${shot.square} avea ${chance(shot.chance)}.`,
    reveal: 'Arată soluția',
    next: 'Următorul',
    finish: 'Gata',
    leave: 'Înapoi la analiză',
  },
};
