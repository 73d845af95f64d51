import type { Translation } from '../translation.ts';
import { number, ships, squares } from './words.ts';

export const menu: Translation['menu'] = {
  resume: 'Продолжи',
  quit: 'Излези во менито',
  kept: 'Партијата останува зачувана.',
  heading: 'Начини на игра',
  descriptions: {
    computer: 'Четири чесни нивоа, сè до Адмирал што ти го учи стилот.',
    local: 'Играјте наизменично на овој уред.',
    online: 'Играј со пријател: доволен е еден линк.',
    daily: 'Една флота дневно, иста за сите.',
    challenge: 'Скриј флота и предизвикај пријател да ја најде.',
    watch: 'Спротивстави две нивоа на компјутерот.',
    table: 'Шанси и совети за игра на хартија.',
    records: 'Победи, серии, минати партии и резервни копии.',
    wardroom: 'За одмор: 2048 и Pongball.',
  },
  keepPlaying: 'Продолжи со игра',

  settings: 'Поставки',
  sound: 'Звук',
  mute: 'Без звук',
  volume: 'Јачина',
  speed: 'Брзина на компјутерот',
  speeds: { slow: 'Бавно', normal: 'Средно', fast: 'Брзо', instant: 'Веднаш' },
  theme: 'Тема',
  themes: { system: 'Системска', day: 'Ден', night: 'Ноќ' },
  shotClock: 'Време за истрел',
  shotClockOf: (seconds) => (seconds === 0 ? 'Без' : `${seconds} с`),
  shotClockNote: 'Кога ќе истече времето, играта го гаѓа најверојатното поле наместо тебе.',
  language: 'Јазик',
  browserLanguage: 'Како во прелистувачот',

  help: 'Помош',
  howToPlay:
    'Скриј ја флотата, па наизменично гаѓајте во водите на противникот. Погодокот не открива кој брод е погоден; тоа се дознава кога ќе потоне. Секој погодок носи поен, а победува оној што ќе ја потопи целата флота.',
  marksHeading: 'Ознаки',
  marks: {
    miss: 'Промашено',
    hit: 'Погодок',
    wreck: 'Потопен брод',
    water: 'Вода до потопен брод',
    latest: 'Последен истрел',
    marked: 'Означено за салвата',
  },
  keysHeading: 'Копчиња',
  keyNames: { arrows: 'Стрелки', enter: 'Enter', remove: 'Delete', escape: 'Esc' },
  keys: {
    arrows: 'Движи се по таблата или движи го кренатиот брод',
    enter: 'Гаѓај, или крени и спушти брод',
    square: 'Гаѓај го полето што ќе го внесеш',
    turn: 'Сврти брод',
    remove: 'Врати брод во докот',
    salvo: 'Истрелај ја салвата',
    undo: 'Врати истрел, против компјутер',
    hint: 'Совет, против компјутер',
    escape: 'Отвори го менито',
    help: 'Отвори ја оваа помош',
  },
  typingHeading: 'Внесување команди',
  typing:
    'Постави брод со неговите краеви (D3,F3) и гаѓај со името на полето (A10), на латиница. Во битка прашај „последен“, „бродови“, „ред 5“ или „колона C“; за своите води, „мој ред 5“.',
};

export const customRules: Translation['customRules'] = {
  heading: 'Сопствени правила',
  size: 'Големина на таблата',
  lengths: 'Должини на бродовите',
  lengthsNote: (most, longest) =>
    `Најмногу ${ships(most)} од 1 до ${squares(longest)}, на пример 5, 4, 3, 3, 2.`,
  touching: 'Бродовите смеат да се допираат',
  turns: 'Потези',
  turnRules: { again: 'Пак по погодок', alternate: 'Наизменично', salvo: 'Салва' },
  use: 'Примени',
  noShips: 'Флотата мора да има барем еден брод.',
  tooManyShips: (total, limit) => `Внесе ${ships(total)}, а може најмногу ${limit}.`,
  badLength: (text, longest) =>
    `„${text}“ не е должина од 1 до ${longest}. Внеси цели броеви, одделени со запирки.`,
  tooManySquares: (size, touching) =>
    `Нема место за оваа флота: бродовите${touching ? '' : ' и водата меѓу нив'} бараат повеќе полиња отколку што има табла ${size}×${size}.`,
  noArrangement: (size, touching) =>
    `Нема место за оваа флота: ниеден распоред на табла ${size}×${size} не ги собира сите бродови${touching ? '' : ' без да се допираат'}.`,
};

export const modes: Translation['modes'] = {
  firstPlaces: 'Играч 1, постави ја флотата',
  sameName: 'Двајцата играчи треба да имаат различни имиња. Големите букви не прават разлика.',
  screenStyle: 'За време на битката',
  styles: { curtain: 'Од рака на рака', sideBySide: 'Еден до друг' },
  styleNotes: {
    curtain: 'Секој ја гледа својата флота, со завеса меѓу потезите.',
    sideBySide: 'Се гледаат само двете табли за гаѓање, па не треба завеса.',
  },
  watchHeading: 'Компјутер против компјутер',
  watchDetail: 'Избери ниво за секоја страна и гледај како ловат.',
  sides: { first: 'Прва страна', second: 'Втора страна' },
  play: 'Пушти',
  pause: 'Пауза',
  step: 'Чекор',
  showOdds: 'Шанси',
  repeat: 'Повтори',
};

export const wardroom: Translation['wardroom'] = {
  welcome: 'Време е за одмор. Твоите битки ќе те чекаат каде што застанаа.',
  tiles: 'Лизгај ги плочките, спојувај парови и стигни до 2048.',
  pongball: 'Спој на Pong и Breakout, против компјутерот или пријател до тебе.',
  highScore: (score) => `Рекорд: ${number(score)}`,
  record: (level) => `Рекорд: ниво ${level}`,
};
