import type { Translation } from '../translation.ts';
import { acting, agreeing, counted, list, lower, percent, ships, shots, squares } from './words.ts';

const seconds = counted('секунда', 'секунди');
const sunk = (ship: string): string => agreeing(ship, 'потопен', 'потопена');

export const battle: Translation['battle'] = {
  heading: 'Битка',
  enemyWaters: 'Непријателски води',
  watersOf: (player) => `Води на ${player}`,
  hiddenFleet: 'Скриена флота',
  you: 'Ти',
  player: (number) => `Играч ${number}`,
  computers: { easy: 'Лесниот', normal: 'Средниот', hard: 'Тешкиот', admiral: 'Адмиралот' },
  titles: {
    captain: 'Капетан',
    commodore: 'Комодор',
    commander: 'Командант',
    lieutenant: 'Поручник',
    skipper: 'Кормилар',
    navigator: 'Навигатор',
    ensign: 'Кадет',
    admiral: 'Адмирал',
  },
  afloat: ships,
  allSunk: 'Сè е потопено',
  hits: counted('погодок', 'погодоци'),
  yourFleet: 'Твојата флота',
  fleetOf: (player) => `${player}: флота`,
  shipAfloat: (ship) => `${ship}, плови`,
  shipDamaged: (ship, hits, length) => `${ship}, плови, погодоци: ${hits} од ${length}`,
  shipSunk: (ship) => `${ship}, ${sunk(ship)}`,
  squares: {
    unknown: 'непознато',
    water: 'вода',
    miss: 'промашено',
    hit: 'погодок',
    marked: 'означено',
    best: 'најдобар истрел',
    sunk: (ship) => `${sunk(ship)} ${lower(ship)}`,
    chance: (share) => `${percent(share)} шанса`,
  },

  yours: {
    miss: (square) => `Промашено на ${square}.`,
    hit: (square) => `Погодок на ${square}.`,
    sunk: (square, ship) => `${ship} ${sunk(ship)} на ${square}!`,
  },
  theirs: {
    miss: (player, square) => `${player} промаши на ${square}.`,
    hit: (player, square) => `${player} погоди на ${square}.`,
    sunk: (player, square, ship) => `${player} потопи ${lower(ship)} на ${square}.`,
    hitYours: (player, square, ship) => `${player} ти ${acting('погоди', ship)} на ${square}.`,
    sunkYours: (player, square, ship) => `${player} ти ${acting('потопи', ship)} на ${square}.`,
  },
  salvo: (player, hits, fired, wrecks) =>
    `${player ?? 'Ти'} погоди ${hits} од ${fired}${wrecks.length > 0 ? ` и потопи: ${list(wrecks.map(lower))}` : ''}.`,
  prompts: {
    open: 'Ти си на ред: гаѓај во непријателските води.',
    fire: 'Ти си на ред.',
    again: 'Гаѓај пак.',
    next: 'Слободен оган.',
    mark: (total) => `Означи ${squares(total)}.`,
    markMore: (total) => `Означи уште ${total}.`,
    salvoReady: 'Салвата е спремна.',
    turnOf: (player) => `Гаѓа ${player}.`,
    waiting: (player) => `Се чека ${player}.`,
    paused: 'Пауза.',
  },
  timeRanOut: 'Времето истече, па истрелот е испукан автоматски.',
  timeRanOutFor: (player) => `Времето на ${player} истече, па истрелот е испукан автоматски.`,
  placedForYou: (total) =>
    total === 1 ? 'Последниот брод ти е поставен случајно.' : `${ships(total)} ти се поставени случајно.`,
  soloScore: (fired, hits, target) => `${shots(fired)}, погодоци: ${hits} од ${target}`,
  elapsed: 'Време на игра',
  practice: 'Вежба',
  series: (own, other) => `Партии ${own}–${other}`,
  rematchNote: (own, other, opener) =>
    `Реванш. Во партии е ${own}–${other}, а ${opener ? `почнува ${opener}` : 'почнуваш ти'}.`,
  secondsLeft: (total) => `Уште ${seconds(total)}`,
  refusals: {
    'already-fired': 'Таму веќе гаѓаше. Избери друго поле.',
    'known-water': 'До потопен брод има само вода. Избери друго поле.',
    'repeated-square': 'Салвата не може да гаѓа исто поле двапати.',
    'off-board': 'Тоа поле е надвор од таблата.',
    'out-of-turn': 'Почекај да дојдеш на ред.',
    'game-over': 'Битката заврши.',
  },
  wrongCount: (due) => `Во овој потег имаш точно ${shots(due)}.`,
  stalled: 'Компјутерот не можеше да одигра. Партијата е зачувана.',
  retry: 'Обиди се пак',
  reload: 'Освежи',

  typeSquare: 'Внеси: H6',
  fire: 'Оган',
  fireSalvo: (marked, due) => `Оган ${marked}/${due}`,
  undo: 'Врати',
  undone: 'Истрелот е вратен. Партијата сега се смета за вежба.',
  nothingToUndo: 'Нема истрел за враќање.',
  practiceQuestions: { hint: 'Сакаш совет?', undo: 'Да се врати истрелот?' },
  practiceDetail:
    'По „Совет“ или „Врати“, партијата е вежба и не се брои во Резултати. Ова прашање нема да се повтори.',
  hint: 'Совет',
  hinted: (square, share, exact) =>
    `Најдобар истрел: ${square}, со ${exact ? '' : 'околу '}${percent(share)} шанса.`,
  oddsFailed: 'Шансите не можеа да се пресметаат. Освежи и обиди се пак.',
  log: 'Тек',
  logHeading: 'Тек на битката',
  logEmpty: 'Сè уште нема истрели.',
  resign: 'Предај',
  resignQuestion: 'Ја предаваш битката?',
  resignFor: (player) => `${player}, ја предаваш битката?`,
  resignHunt: 'Ловот завршува веднаш и флотата се открива.',
  resignDetail: 'Завршува веднаш и се смета за пораз.',
  keepPlaying: 'Продолжи со игра',
  loss: {
    question: 'Почнуваш нова игра?',
    online: 'Ќе ја предадеш битката, а за нова игра со пријателот ќе треба нова покана.',
    battle: 'Битката во тек ќе биде отфрлена.',
    fleet: 'Веќе поставената флота ќе биде отфрлена.',
    series: (own, other) => `Серијата, во која резултатот е ${own}–${other}, ќе заврши.`,
    yes: 'Почни одново',
  },

  // Squares need a Latin keyboard, so each word is understood in Latin letters too.
  vocabulary: {
    last: ['последен', 'последно', 'posleden', 'posledno'],
    ships: ['бродови', 'флота', 'brodovi', 'flota'],
    row: ['ред', 'red'],
    column: ['колона', 'kolona'],
    mine: ['мој', 'моја', 'мои', 'moj', 'moja', 'moi'],
    help: ['помош', 'pomos', 'pomosh'],
  },
  answers: {
    help: 'Внеси поле на латиница за да гаѓаш. Прашај „последен“, „бродови“, „ред 5“ или „колона C“; за своите води, „мој ред 5“.',
    yourShips: (left) => (left.length > 0 ? `Имаш уште: ${list(left.map(lower))}.` : 'Немаш повеќе бродови.'),
    ships: (player, left) =>
      left.length > 0 ? `${player} има уште: ${list(left.map(lower))}.` : `${player} нема повеќе бродови.`,
  },

  curtain: {
    heading: (player) => `На ред е ${player}`,
    toPlace: 'Кога никој друг не го гледа екранот, притисни Спремно за да ја поставиш флотата.',
    toFire: 'Притисни Спремно кога никој друг не го гледа екранот.',
    ready: 'Спремно',
    keys: 'Со тастатура: Tab, па Enter.',
  },

  endings: {
    youSank: 'Ја потопи целата флота.',
    sank: (winner) => `${winner} ја потопи целата флота.`,
    youResigned: 'Ти се предаде.',
    resigned: (loser) => `${loser} се предаде.`,
    youLeft: 'Те немаше предолго.',
    absent: (loser) => `${loser} не се врати.`,
  },
  hideResult: 'Скриј резултат',
  showResult: 'Прикажи резултат',
};
