import type { Comparison } from '../en/review.ts';
import type { Translation } from '../translation.ts';
import { acting, counted, list, number, percent, shots, squares } from './words.ts';

const hits = counted('погодок', 'погодоци');

function chance(share: number): string {
  if (share > 0 && share < 0.005) return `под ${percent(0.01)}`;
  return share >= 0.995 && share < 1 - 1e-9 ? `над ${percent(0.99)}` : percent(share);
}

const had = (square: string, share: number): string => `${square} имаше ${chance(share)} шанса`;

const compare = (shot: Comparison): string =>
  `${had(shot.square, shot.chance)}; ${shot.best} имаше ${chance(shot.bestChance)}.`;

const ways = counted('начин', 'начини');

export const review: Translation['review'] = {
  heading: 'Анализа',
  nothing: {
    heading: 'Нема партија за анализа',
    detail: 'Заврши партија и притисни Анализа, или избери мината партија во Резултати.',
  },
  endings: {
    sunk: (winner, fired) => `${winner} ја потопи флотата со ${shots(fired)}.`,
    resigned: (loser) => `${loser} се предаде.`,
    absent: (loser) => `${loser} не се врати.`,
    shells: (loser) => `${loser} остана без гранати.`,
    flagship: (loser) => `${loser} го изгуби бродот што беше важен.`,
    unfinished: 'Партијата е прекината.',
  },
  yours: {
    sunk: (fired) => `Ја потопи флотата со ${shots(fired)}.`,
    resigned: 'Ти се предаде.',
    absent: 'Те немаше предолго.',
    shots: 'Твоите истрели',
    noShots: 'Немаш ниеден истрел.',
    hiding: 'Како се скри ти',
    'not-revealed': 'Твојата флота не е откриена, па одговорите не се проверени.',
    cheated:
      'Твојата флота не ја помина проверката. Оценките се според дадените одговори, а среќата не значи многу.',
  },
  back: 'Назад',
  share: 'Сподели',
  shareNote: 'Целата партија е во овој линк, со имињата и флотите. Ништо не се чува на друго место.',
  link: 'Линк до снимката',
  spoiler: {
    warning: 'Оваа снимка ја открива денешната флота. Испрати ја само на оние што веќе играле.',
    heading: 'Внимание, се открива флота',
    detail: 'Оваа снимка ја покажува флотата на ден што уште го немаш доиграно.',
    play: 'Прво одиграј',
    show: 'Сепак покажи',
  },

  verdict: {
    aims: {
      superb: 'Извонредно гаѓање',
      sound: 'Солидно гаѓање',
      uneven: 'Нерамномерно гаѓање',
      guesswork: 'Главно нагаѓање',
    },
    lucky: (aim) => `${aim}, со среќа`,
    unlucky: (aim) => `${aim}, без среќа`,
    tooFew: 'Премалку истрели за оценка',
    habit: (habit, times) => `Најскапа навика: ${habit} (${shots(times)}).`,
    noHabit: 'Ниедна грешка не стана навика.',
    lesson: 'Оди на лекцијата',
  },
  habits: {
    'follow-up': { name: 'недовршени бродови', advice: 'По погодок, гаѓај до него и следи ја линијата.' },
    lattice: { name: 'гаѓање до промашувања', advice: 'Распореди ги истрелите како на шаховска табла.' },
    room: { name: 'гаѓање во теснини', advice: 'Барај каде има место за преостанатите бродови.' },
    weapons: {
      name: 'неискористени оружја',
      advice: 'Користи го наполнетото оружје таму каде што покрива најмногу.',
    },
  },
  costliest: (place) => `Најскап · ${place}`,
  mistakes: {
    'no-room': 'Тука не собира брод',
    'left-wounded': 'Оставен ранет брод',
    'left-line': 'Напуштена линија',
    'beside-misses': 'До промашување',
    cramped: 'Малку место',
    'wrong-side': 'Потесната страна',
    'weapon-ready': 'Оружјето беше спремно',
    'weapon-misspent': 'Слабо потрошено полнење',
  },
  why: {
    gap: ({ square }, gap, shortest) =>
      `Празнината кај ${square} има ${squares(gap)}, а на најкусиот преостанат брод му требаат ${shortest}.`,
    ruledOut: (shot) =>
      `Според дотогашните одговори, на ${shot.square} не можеше да има брод. ${had(shot.best, shot.bestChance)}.`,
    'left-wounded': (shot, struck) =>
      `Бродот погоден на ${list(struck)} уште пловеше. ${shot.best}, веднаш до него, имаше ${chance(shot.bestChance)} шанса; ${shot.square} имаше ${chance(shot.chance)}.`,
    'left-line': (shot, struck) =>
      `Погодоците на ${list(struck)} беа во линија, па бродот веројатно продолжуваше на ${shot.best}. ${had(shot.square, shot.chance)}.`,
    'beside-misses': (shot, here, there) =>
      `${shot.square} е до промашување, па исклучува малку. Таму брод собира на ${ways(here)}, а кај ${shot.best} на ${there}.`,
    'wrong-side': (shot, here, there) =>
      `Ранетиот брод можеше да минува низ ${shot.square} на ${ways(here)}, а низ ${shot.best} на ${there}. Прво пробај каде има повеќе место.`,
    cramped: (shot, here, there) =>
      `Преостанатите бродови имаа малку место кај ${shot.square}. Таму брод собира на ${ways(here)}, а кај ${shot.best} на ${there}.`,
  },
  weapons: {
    moveOf: (move, total) => `Потег ${move} од ${total}`,
    prospects: {
      shell: (move, share) => `${move}: ${chance(share)} за погодок.`,
      attack: (move, share, open) => `${move}: ${chance(share)} за погодок, на ${squares(open)}.`,
      sonar: (move, open) => `${move} провери ${squares(open)}.`,
    },
    best: 'Ниеден потег не го користеше полнењето подобро.',
    better: {
      chance: (move, share) => `Подобро: ${move}, со ${chance(share)} за погодок.`,
      hits: (move, made, own) =>
        `Подобро: ${move}, со просечно ${number(made, 1)} погодоци наспроти ${number(own, 1)}.`,
      clears: (move, cleared, own) =>
        `Подобро: ${move}, со просечно ${number(cleared, 1)} проверени полиња наспроти ${number(own, 1)}.`,
      search: (move) => `Подобро: ${move}, што повеќе помага во остатокот од потрагата.`,
      save: (move, share) => `Подобро: ${move}, што има ${chance(share)} за погодок и го чува полнењето.`,
      survey: (move, open) => `Подобро: ${move}, што проверува ${squares(open)} и не троши ред.`,
      reading: (move) => `Подобро: ${move}, чиј исход беше понеизвесен, па открива повеќе.`,
    },
    read: (reading) => `Покажа ${reading}.`,
    hit: (made) => `Нападот донесе ${hits(made)}.`,
    missed: 'Нападот промаши.',
  },

  sides: 'Чии истрели',
  skill: 'Вештина',
  luck: 'Среќа',
  working: 'Се анализира',
  failed: 'Анализата запре пред крајот. Твојата партија е безбедна.',
  resume: 'Продолжи ја анализата',
  reload: 'Освежи',

  shotsOf: (player) => `Истрели на ${player}`,
  showShips: 'Бродови',
  bestShot: 'Најдобар',
  showOdds: 'Шанси',
  showEstimates: 'Проценка',
  position: 'Позиција',
  shotOf: (shot, total) => `Истрел ${shot} од ${total}`,
  salvoShot: (salvo, shot, total) => `Салва ${salvo}, истрел ${shot} од ${total}`,
  finalPosition: 'Крајна позиција',
  steps: {
    first: 'Прв истрел',
    previous: 'Претходен истрел',
    next: 'Следен истрел',
    last: 'Крајна позиција',
  },
  nextMistake: 'Следна грешка',
  keys: { step: 'чекор', ends: 'прв, последен', mistake: 'следна грешка', side: 'друга страна' },

  grades: { best: 'Одличен', good: 'Добар', loose: 'Слаб', wasted: 'Залуден' },
  reasons: {
    certain: ({ square }) => `${square} беше сигурен погодок.`,
    likeliest: (shot) => `${had(shot.square, shot.chance)} и ниедно поле немаше повеќе.`,
    salvo: (shot) => `${had(shot.square, shot.chance)}, колку и изборот на Адмиралот за оваа салва.`,
    spare: ({ square }) => `На ${square} не можеше да има брод, но салвата имаше истрел вишок.`,
    asGood: (shot) => `${had(shot.square, shot.chance)}, речиси колку најдобрите.`,
    pattern: (shot) => `${compare(shot)} Сепак, Адмиралот го смета истрелот за добар за потрагата.`,
    good: (shot) => `Разумен истрел. ${compare(shot)}`,
    loose: compare,
    inSalvo: (shot) =>
      `${had(shot.square, shot.chance)}; Адмиралот во салвата би ставил ${shot.best}, со ${chance(shot.bestChance)}.`,
    wasted: (shot) => `На ${shot.square} не можеше да има брод; ${had(shot.best, shot.bestChance)}.`,
  },
  outcomes: {
    miss: 'Истрелот промаши.',
    unlucky: 'Истрелот промаши, од лоша среќа.',
    hit: 'Истрелот погоди.',
    lucky: 'Истрелот погоди, и покрај малите шанси.',
    sunk: (ship) => `Истрелот ${acting('потопи', ship)}.`,
  },
  weighing: (square) => `Се оценува ${square}…`,
  ungraded: (square) =>
    `Ниедна флота не се совпаѓа со одговорите дадени пред ${square}, па истрелот нема оценка.`,
  noShots: (player) => `${player} нема ниеден истрел.`,
  summary: (fired, made, expected) =>
    `${hits(made)} од ${shots(fired)}. Со просечна среќа би биле ${number(expected, 1)}.`,
  fired: (fired) => `Вкупно ${shots(fired)}.`,
  ignoresHabit:
    'Оценките претпоставуваат случајно скриена флота, па не наградуваат користење на навиката на командантот.',
  unverified: {
    'not-revealed': (player) => `${player} не ја откри флотата, па одговорите не се проверени.`,
    cheated: (player) =>
      `Флотата на ${player} не ја помина проверката. Оценките се според дадените одговори, а среќата не значи многу.`,
  },

  graph: 'Вредноста на секој истрел',
  shotList: 'Сите истрели',
  listedShot: (shot, square, facts) => `${shot}. ${[square, ...facts].join(', ')}`,
  explain: 'Што значат оценките',
  explanations: [
    'На таблата, рамката го означува одиграниот истрел, а кругот подобар, секој со шансата за брод.',
    'Секој истрел се оценува според она што се знаело во тој миг, а не според тоа дали погодил.',
    'Вештината е од 0 до 100: колку истрелите во просек биле блиску до најдобриот можен.',
    'Среќата се мери во погодоци: постигнатите, минус оние што избраните полиња би ги донеле во просек.',
    'При пресметката, сите флоти што се совпаѓаат со дотогашната табла се еднакво веројатни.',
  ],

  hiding: {
    heading: (player) => `Како се скри ${player}`,
    soloHeading: 'Како се скри флотата',
    fleet: 'Оваа флота',
    random: 'Случајна флота',
    shots,
    note: 'Толку му треба во просек на Адмиралот, без памтење.',
    noteUnarmed: 'Толку му треба во просек на Адмиралот, без памтење и без оружја.',
    verdicts: {
      harder: 'Добро скриена: потешко се потопува од случајна флота.',
      alike: 'Се потопува приближно како случајна флота.',
      easier: 'Полесно се потопува од случајна флота.',
    },
    waiting: 'Адмиралот ја лови оваа флота…',
    unknown: 'Нема проверена флота за оценување.',
  },

  retry: {
    start: 'Обиди се пак',
    offer: (total) =>
      total === 1 ? 'Поправи го најскапиот истрел.' : `Поправи ги најскапите ${shots(total)}.`,
    waiting: 'Се оценуваат истрелите…',
    flawless: 'Секој истрел беше меѓу најдобрите.',
    offerGood: 'Ниту еден истрел не беше слаб или залуден, но и добриот може да се подобри.',
    heading: (current, total) => `Обиди се пак: ${current} од ${total}`,
    prompt: (shot, square) => `Истрелот ${shot} отиде на ${square}. Најди подобро поле.`,
    promptArmed: (number, move) => `Потег ${number}: ${move}. Најди подобар, со кое било спремно оружје.`,
    betterMove: (move) => `${move}: има подобар потег. Обиди се пак.`,
    restOfSalvo: (squares) => `Остатокот од салвата оди на ${list(squares)}.`,
    same: (square) => `${square} беше истрелот во партијата. Побарај подобар.`,
    closed: (square) => `${square} не е слободно. Избери друго поле.`,
    warmer: (square, share) => `${had(square, share)}. Има подобро поле: обиди се пак.`,
    empty: (square) => `На ${square} не можеше да има брод. Обиди се пак.`,
    yourShot: 'Твојот истрел',
    solved: 'Го најде!',
    answer: (shot) => `${had(shot.best, shot.bestChance)}; ${shot.square} имаше ${chance(shot.chance)}.`,
    reveal: 'Решение',
    next: 'Следен',
    finish: 'Заврши',
    leave: 'Назад на анализата',
  },
};
