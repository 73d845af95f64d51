import type { Translation } from '../translation.ts';
import { count, list, percent, shots, squares } from './words.ts';

export const table: Translation['table'] = {
  thinking: 'Адмиралот размислува…',
  failed: 'Советот не можеше да се пресмета. Освежи и обиди се пак: твоите записи се зачувани.',
  shot: (square, share, exact) =>
    `Адмиралот би гаѓал на ${square}: ${exact ? '' : 'околу '}${percent(share)}.`,
  salvo: (aimed) => `Салвата на Адмиралот: ${list(aimed)}.`,
  restOfSalvo: (aimed) => `Остаток од салвата: ${list(aimed)}.`,
  allSunk: (fired) => `Ја потопи целата флота со ${shots(fired)}.`,
  exact: (layouts) =>
    `Секој број е шансата за брод, во проценти. Точни се: со твоите записи ${count(layouts, { one: 'се совпаѓа # распоред', other: 'се совпаѓаат # распореди' })}.`,
  estimated:
    'Секој број е шансата за брод, во проценти. Тоа се процени: има премногу распореди за да се избројат.',
  ringed:
    'Истрелите на Адмиралот се заокружени. Тој планира однапред, па не се секогаш најверојатните полиња.',
  fleet: 'Флотата што ја ловиш',
  howTo:
    'За игра на хартија или на табла. Кажи каде гаѓаш, па внеси го одговорот. Гаѓаше на друго место? Прво избери го тоа поле.',

  resultAt: (square) => `Исход на ${square}`,
  result: 'Исход',
  outcomes: { miss: 'Вода', hit: 'Погодок', sunk: 'Потопен' },
  keys: 'Внеси латинично M за вода, H за погодок, S за потопен или U за враќање, па Enter.',
  selected: (square) => `Избрано е ${square}. Вода, погодок или потопен?`,
  chooseFirst: 'Прво избери го полето што го гаѓаше.',
  whichShip: 'Кој брод потона?',
  whichShipDetail: 'Повеќе бродови се совпаѓаат со овие погодоци. Прашај го противникот кој беше.',
  wreck: (ship, from, to) => (from === to ? `${ship}, ${from}` : `${ship}, од ${from} до ${to}`),
  undone: (square) => `Истрелот на ${square} е вратен.`,
  howToCorrect: 'За да поправиш запис, избери го неговото поле.',
  selectedEntry: (square, result) => `${square}: ${result}. Избери друг исход или избриши го.`,
  takeBack: 'Избриши',
  noEntry: (square) => `${square} нема исход за бришење.`,
  corrected: (square, was, now) => `${square} е сменето од ${was} во ${now}.`,
  correctionUndone: 'Поправката е поништена.',
  correctQuestion: (square) => `Го менуваш ${square}?`,
  correctDetail: (entries) =>
    `Овие подоцнежни записи веќе нема да одговараат и ќе бидат избришани: ${list(entries)}.`,
  correct: 'Смени',
  enterAgain: (entries) => `Внеси повторно: ${list(entries)}.`,
  volleySize: 'Твои преостанати бродови',
  volleyNote: 'За секој имаш по еден истрел.',

  newGameQuestion: 'Почнуваш нова игра?',
  newGameDetail: 'Сите твои записи ќе бидат избришани.',
  clear: 'Исчисти ја таблата',
  keep: 'Задржи ги',

  typeResult: 'B7 вода или „помош“',
  help: 'Внеси поле и исход: „B7 вода“, „B7 погодок“ или „B7 потопен“. По потреба додај ги краевите на бродот: „B7 потопен B5 B7“. Исход без поле важи за избраното поле. „Врати“ го брише последниот. Нов исход го поправа записот, а „врати B7“ го брише.',
  notThatShip: (ship, square) => `На ${square} не може да потоне ${ship}.`,
  noSuchResult: (text) => `„${text}“ не е исход. Внеси вода, погодок или потопен.`,
  vocabulary: {
    miss: ['вода', 'промашено', 'voda', 'promaseno', 'promasheno'],
    hit: ['погодок', 'погоден', 'pogodok', 'pogoden'],
    sunk: ['потопен', 'потопена', 'potopen', 'potopena'],
    undo: ['врати', 'vrati'],
    help: ['помош', 'pomos', 'pomosh'],
  },

  refusals: {
    'all-sunk': 'Целата флота е веќе потопена.',
    'no-fleet-fits':
      'Со тој исход нема место за сите преостанати бродови. Провери го или поправи некоја претходна грешка.',
    'already-entered': (square) => `${square} веќе го има тој исход.`,
    'beside-wreck': (square) => `${square} е до потопен брод, а бродовите не смеат да се допираат.`,
    'corner-to-corner': (square) =>
      `Тоа поле е дијагонално до погодокот на ${square}, а бродовите не смеат да се допираат.`,
    'must-sink': (square) => `Погодок на ${square} би потопил брод. Внеси го како потопен.`,
    'must-hit': (square) => `Секоја флота што се совпаѓа со твоите записи има брод на ${square}.`,
    'no-ship-there': (square) => `На ${square} нема место за ниеден преостанат брод.`,
    'strands-hit': (square) => `Така ниеден брод не би го објаснил погодокот на ${square}.`,
    'wreck-touches-hit': (square) =>
      `Тој брод би го допирал погодокот на ${square}, а бродовите не смеат да се допираат.`,
    'wreck-elsewhere': (square) => `Потопениот брод мора да го опфаќа истрелот на ${square}.`,
    'wreck-not-hit': (square) => `Тој брод не можел да потоне: на ${square} нема неразјаснет погодок.`,
    'no-wreck': (square, lengths) =>
      `На ${square} не може ништо да потоне: има премалку погодоци во линија. Преостанати должини: ${list(lengths)}.`,
    'no-room': (length) => `Така не би останало место за бродот од ${squares(length)}.`,
    'not-afloat': (length) => `Не преостана ниеден брод од ${squares(length)}.`,
  },
};
