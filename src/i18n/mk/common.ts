import type { Translation } from '../translation.ts';
import { characters, list, squares } from './words.ts';

const SHIPS = ['Подморница', 'Разурнувач', 'Крстосувач', 'Оклопник', 'Носач', 'Суперносач'];

const TURNS = {
  again: 'Погодок носи уште еден истрел.',
  alternate: 'По еден истрел, наизменично.',
  salvo: 'По еден истрел за секој твој преостанат брод.',
  solo: 'Потопи ги со што помалку истрели.',
};

export const common: Translation['common'] = {
  appName: 'Поморска битка',
  pages: {
    computer: 'Против компјутер',
    campaign: 'Поход',
    local: 'Двајца играчи',
    online: 'Онлајн',
    watch: 'Гледај',
    daily: 'Флота на денот',
    challenge: 'Потопи ми ја флотата',
    table: 'Помошник на маса',
    review: 'Анализа',
    records: 'Резултати',
    wardroom: 'Офицерски салон',
    tiles: '2048',
    pongball: 'Pongball',
    menu: 'Мени',
  },
  navigation: 'Главно',
  mute: 'Без звук',
  loading: 'Се вчитува…',
  close: 'Затвори',
  cancel: 'Откажи',
  dismiss: 'Скриј',
  newGame: 'Нова игра',
  yourWaters: 'Твои води',
  ship: (length) => SHIPS[length - 1] ?? 'Брод',
  levels: { easy: 'Лесно', normal: 'Средно', hard: 'Тешко', admiral: 'Адмирал' },
  presets: {
    standard: 'Стандардни',
    batalhaNaval: 'Batalha Naval',
    classic: 'Класични',
    salvo: 'Салва',
    seaBattle: 'Морски бој',
    arsenal: 'Арсенал',
    archipelago: 'Архипелаг',
    junior: 'Јуниор',
    custom: 'Сопствени',
  },
  rules: 'Правила',
  describeRules: ({ size, lengths, touching, turns, weapons, islands }) =>
    `${size}×${size}. ${lengths.length > 1 ? `Бродови од ${list(lengths)}, што ${touching ? 'смеат' : 'не смеат'} да се допираат` : `Еден брод од ${list(lengths)}`}. ${TURNS[turns]}${weapons ? ' Промашувањата полнат оружја.' : ''}${islands ? ' Брод не смее да лежи на остров.' : ''}`,
  notices: {
    damaged: 'Дел од зачуваните податоци беа оштетени, па се тргнати настрана. Можеш да играш како и обично.',
    newer:
      'Дел од зачуваните податоци се од понова верзија на играта, па се тргнати настрана. Можеш да играш како и обично.',
    unsaved:
      'Меморијата на прелистувачот е полна или блокирана. Можеш да продолжиш, но со освежување партијата ќе се изгуби.',
    'load-failed': 'Дел од играта не се вчита. Провери ја врската и освежи ја страницата.',
  },
  update: {
    ready: 'Има нова верзија. Твоите партии остануваат зачувани.',
    now: 'Ажурирај',
    later: 'Подоцна',
  },
  elsewhere: {
    heading: 'Отворено во друго јазиче',
    detail: 'Оваа партија се игра во друго јазиче или прозорец. Ништо не се губи ако ја префрлиш тука.',
    takeOver: 'Играј тука',
  },
  crash: {
    heading: 'Нешто тргна наопаку',
    detail: 'Овој дел од играта не се вчита или престана да работи. Твоите партии се зачувани.',
    reload: 'Освежи',
    menu: 'Оди во менито',
  },
  notFound: { heading: 'Непознати води', detail: 'На оваа адреса нема ништо.' },
};

export const typing: Translation['typing'] = {
  command: 'Команда',
  open: 'Внеси команда',
  empty: 'Внеси поле, на пример B7.',
  tooLong: (limit) => `Предолго е: командата има најмногу ${characters(limit)}.`,
  unreadable: (text) => `„${text}“ не е поле. Внеси буква и број, на пример B7.`,
  foreignLetter: (text, last) => `„${text}“ не е латинична буква. Колоните се од A до ${last}.`,
  noSuchColumn: (text, last) => `Нема колона ${text}. Колоните се од A до ${last}.`,
  noSuchRow: (text, last) => `Нема ред ${text}. Редовите се од 1 до ${last}.`,
  notInLine: 'Двата краја мора да се во ист ред или во иста колона.',
  tooManyEnds: 'Внеси ги само двата краја на бродот, на пример D3,F3.',
  oneSquareOnly: 'Внеси само едно поле.',
  noSuchLength: (length) =>
    length === 1
      ? 'Во флотата нема брод од едно поле. Внеси ги двата краја, на пример D3,F3.'
      : `Во флотата нема брод од ${squares(length)}.`,
};
