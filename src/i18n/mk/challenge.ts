import type { Translation } from '../translation.ts';
import { shots } from './words.ts';

export const challenge: Translation['challenge'] = {
  heading: 'Скриј флота',
  makeLink: 'Направи линк',
  soloNote: 'Пријателот лови сам, истрел по истрел, па правилото за потези не важи.',
  underway: 'Твои незавршени потери',
  resume: (hider, fired) => `Флота на ${hider || 'пријател'}, ${shots(fired)} досега`,

  hidden: 'Твојата флота е скриена',
  sendIt: 'Прати го овој линк. Кој ќе го отвори, ја лови твојата флота и може да ти го прати резултатот.',
  challengeLink: 'Линк за предизвикот',
  notSecret: 'Флотата не се чита од линкот на прв поглед, но за програмер не е тајна.',
  change: 'Смени ја флотата',

  dare: (hider) => `${hider || 'Пријател'} те предизвикува да ја потопиш оваа флота.`,
  admiralNeeds: (par) => `Адмиралот ја потопи оваа флота со ${shots(par)}.`,
  admiralFailed: 'Резултатот на Адмиралот не можеше да се пресмета.',
  sendScore: 'Прати резултат',
  scoreLink: 'Линк со резултатот',
  scoreNote:
    'Линкот го покажува резултатот и секој истрел, па ја открива флотата. Прати му го на оној што ја скрил.',
  hideOwn: 'Скриј флота',

  sank: (hunter, fired) => `${hunter || 'Пријателот'} ја потопи флотата со ${shots(fired)}`,
  gaveUp: (hunter, fired) => `${hunter || 'Пријателот'} се откажа по ${shots(fired)}`,
  hiddenBy: (hider) => `Ја скри ${hider}.`,
  struck: (hits, squares) => `Погодени бродски полиња: ${hits} од ${squares}.`,
  waters: 'Водите на ловот',
};
