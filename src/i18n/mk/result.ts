import type { Translation } from '../translation.ts';
import { counted, definite, lower, shots } from './words.ts';

const hits = counted('погодок', 'погодоци');
const missed = counted('промашување', 'промашувања');

export const result: Translation['result'] = {
  victory: 'Победа!',
  victoryFor: (player) => `Победа за ${player}`,
  defeat: 'Пораз',
  youSank: (fired) => `Ја потопи флотата со ${shots(fired)}.`,
  sank: (winner, fired) => `${winner} ја потопи флотата со ${shots(fired)}.`,
  sankYours: (winner, fired) => `${winner} победи со ${shots(fired)}.`,
  consolations: {
    close: (missing) => `Беше на само ${hits(missing)} од победа.`,
    led: (lead) => `Во еден миг водеше со ${hits(lead)}.`,
    sank: (ships) => `Ти потопи ${ships} од нивните бродови.`,
    hit: (made) => `Ти постигна ${hits(made)}.`,
  },
  practice: 'Игра за вежба',
  firstWin: 'Прва победа со овие правила',
  best: (previous) => `Личен рекорд: претходниот беше ${previous}`,

  you: 'Ти',
  player: 'Играч',
  figures: { shots: 'истрели', hitRate: 'точност', skill: 'вештина', luck: 'среќа' },
  notes: {
    skill: 'Од 0 до 100: колку истрелите беа блиску до најдобриот можен.',
    luck: 'Постигнатите погодоци, минус оние што избраните полиња би ги донеле во просек.',
  },
  unrated: { pending: 'се пресметува', failed: 'не можеше да се пресмета', none: 'нема' },

  race: {
    youLed: (shot) => `Водеше од првиот погодок, со истрел ${shot}, до крајот.`,
    led: (player, shot) => `${player} водеше од првиот погодок, со истрел ${shot}, до крајот.`,
    youTookLead: (shot, how) => `Го презеде водството до крај кај истрел ${shot}${how}.`,
    tookLead: (player, shot, how) => `${player} го презеде водството до крај кај истрел ${shot}${how}.`,
    search: (misses, shot, how) =>
      `Најдолгата потрага заврши кај истрел ${shot}${how}, по ${missed(misses)}.`,
    deeds: {
      found: (ship) => `, со наоѓање на ${lower(definite(ship))}`,
      sank: (ship) => `, со потопување на ${lower(definite(ship))}`,
    },
    stood: (score) => `Погодоци на крајот: ${score}.`,
    described: (halfway, end) => `Трката во погодоци. На половина: ${halfway}. На крајот: ${end}.`,
  },

  audit: {
    explained:
      'Секоја флота се запечатува пред првиот истрел. На крајот се споредува со печатот и со секој одговор.',
    verified: 'Фер игра: флотата и одговорите се проверени.',
    bothVerified: 'Фер игра: флотите и одговорите се проверени.',
    notRevealed: (player) => `${player}: флотата не е откриена, па одговорите не се проверени.`,
    commitment: (player) => `${player} мамеше: ова не е флотата од почетокот.`,
    fleet: (player) => `${player} мамеше: флотата ги крши правилата.`,
    sonar: (player, square, said, truth) =>
      `${player} мамеше: за сонарот на ${square} одговори ${said}, а вистината беше ${truth}.`,
    report: (player, square, said, truth) =>
      `${player} мамеше: одговори „${said}“ на ${square}, а вистината беше „${truth}“.`,
  },

  takeOn: {
    normal: 'Пробај на ниво Средно',
    hard: 'Пробај на ниво Тешко',
    admiral: 'Предизвикај го Адмиралот',
  },
  rematch: 'Реванш',
  review: 'Анализа',
  share: 'Сподели',

  picture: {
    open: 'Слика',
    heading: 'Слика од играта',
    inOrder: 'Истрелите по ред',
    save: 'Зачувај слика',
    copy: 'Копирај слика',
    drawing: 'Се црта…',
    failed: 'Сликата не можеше да се нацрта. Затвори и обиди се повторно.',
    shared: 'Споделено.',
    notShared: 'Не е споделено.',
    saved: (file) => `Испратена е во преземањата како ${file}.`,
    copied: 'Копирано. Залепи ја каде сакаш.',
    refused: 'Прелистувачот не го дозволи тоа. Зачувај ја сликата.',
  },
};
