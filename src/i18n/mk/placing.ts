import type { Translation } from '../translation.ts';
import { acting, counted, definite, ships } from './words.ts';

const fleets = counted('твоја флота', 'твои флоти');

export const placing: Translation['placing'] = {
  heading: 'Постави ја флотата',
  headingFor: (player) => `${player}, постави ја флотата`,
  byMouse: 'Повлечи ги бродовите на таблата. Сврти брод со десен клик или со R.',
  byTouch: 'Повлечи ги бродовите на таблата. Допри брод за да го свртиш.',
  keys: 'Enter крева и спушта брод, стрелките го движат, R го врти, а Delete го враќа во докот.',
  dock: 'Док',
  toPlace: (total) => (total === 0 ? 'Сите се поставени' : `Уште ${ships(total)}`),
  shuffle: 'Измешај',
  clear: 'Исчисти',
  turn: 'Сврти',
  start: 'Во битка',
  restAtRandom: 'Бродовите што ќе останат во докот се поставуваат случајно.',
  typeEnds: 'Или внеси краеви: D3,F3',
  water: 'вода',
  margin: 'вода, до брод',
  inDock: (ship) => `${ship}, во докот`,
  lying: (ship, from, to) => `${ship}, ${from === to ? from : `од ${from} до ${to}`}`,
  notAllowed: (lying, reason) => `${lying}, не е дозволено: ${reason}`,
  clashes: {
    overlap: (ship, other) => `${definite(ship)} ${acting('преклопува', other)}`,
    touch: (ship, other) => `${definite(ship)} ${acting('допира', other)}`,
  },
  picked: (ship, upright) =>
    `${definite(ship)} ти е в рака, ${upright ? 'вертикално' : 'хоризонтално'}. Избери поле.`,
  carrying: (lying) => `${lying}. Стрелките движат, R врти, Enter спушта.`,
  placed: (lying) => `${lying}.`,
  docked: (ship) => `${definite(ship)} се врати во докот.`,
  pickFirst: 'Прво избери брод.',
  shuffled: 'Флотата е измешана.',
  cleared: 'Сите бродови се вратија во докот.',
  noRoom: 'Нема место за бродовите од докот. Помести брод или притисни Измешај.',

  yourName: 'Твоето име',
  secondName: 'Име на вториот играч',
  optional: 'По желба',
  level: 'Противник',
  levelNotes: {
    easy: 'Гаѓа насреќа. Никогаш не ти ги гледа бродовите.',
    normal: 'По погодок гаѓа околу него. Никогаш не ти ги гледа бродовите.',
    hard: 'Пребарува по шема и ги следи низите погодоци.',
    admiral: 'Ги пресметува шансите и памти како ги поставуваш бродовите.',
  },
  remembers: (total) => `Памти ${fleets(total)}.`,
  seenLayout: 'Адмиралот го виде твојот последен распоред и може да почне од него.',
  restore: 'Врати го',
  restored: 'Последниот распоред е вратен.',
  reuse: {
    question: 'Играш со распоред што Адмиралот го видел?',
    detail: 'Го памети овој распоред и може да почне од него. Може да изгубиш без ниеден истрел.',
    yes: 'Сепак играј',
    no: 'Смени го',
  },
  forget: 'Нека заборави',
  forgotten: 'Ги заборави твоите флоти.',
  editRules: 'Измени',
};
