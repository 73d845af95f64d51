import type { Translation } from '../translation.ts';
import { count, counted, number, percent, shots } from './words.ts';

const games = counted('партија', 'партии');
const files = counted('датотека', 'датотеки');

export const records: Translation['records'] = {
  onRecord: (total) => `Во овој прелистувач има ${games(total)}.`,
  empty: {
    heading: 'Празен бродски дневник',
    detail:
      'Заврши партија против компјутерот или пријател и ќе биде запишана тука. Вежбите, гледаните партии и самостојниот лов не се бројат.',
    play: 'Одиграј партија',
  },
  troubles: {
    blocked:
      'Прелистувачот ја блокира меморијата за резултатите. Можеш да играш како и обично, но резултатите траат само додека не го затвориш или освежиш јазичето. Извези ги за да ги зачуваш.',
    full: 'Меморијата на прелистувачот е полна, па последните резултати траат само додека не го затвориш или освежиш јазичето. Извези ги за да ги зачуваш.',
  },
  damaged: (total) =>
    count(total, {
      one: '# зачувана партија не може да се прочита и е изоставена. Не е избришана.',
      other: '# зачувани партии не може да се прочитаат и се изоставени. Не се избришани.',
    }),

  player: 'Играч',
  unnamed: 'Играч без име',
  guest: 'Гостин без име',
  allRules: 'Сите правила',
  customRules: (size, lengths, touching, turns) =>
    `${size}×${size}, бродови ${lengths.join('-')}${touching ? '' : ' без допир'}, ${turns.toLowerCase()}`,

  wins: 'Победи',
  winsOutOf: (total, share) => `${percent(share)} од ${games(total)}`,
  currentStreak: 'Тековна серија',
  longestStreak: 'Најдолга серија',
  winsInARow: counted('победа', 'победи'),
  lossesInARow: counted('пораз', 'порази'),
  highestLevel: 'Највисоко совладано ниво',
  noneYet: 'Уште нема',

  byOpponent: 'По противник',
  byRules: 'По правила',
  opponent: 'Противник',
  people: { human: 'На овој уред', remote: 'Онлајн' },
  won: 'Победи',
  lost: 'Порази',
  fewest: 'Мин. истрели',
  none: 'Нема',

  bests: 'Победи со најмалку истрели',
  bestsNote: 'Меѓу сите што играат тука. Важи само победа со потопена цела флота.',
  shots: 'Истрели',
  holder: 'Кој',
  date: 'Датум',

  trend: 'Истрели низ времето',
  trendNote: (gamesPerPoint) =>
    gamesPerPoint === 1
      ? 'Истрелите во секоја партија одиграна до крај. Кај победите, помалку е подобро.'
      : `Просекот на истрели во секоја низа од ${games(gamesPerPoint)} до крај. Кај победите, помалку е подобро.`,
  trendEmpty: 'Графиконот почнува со првата партија одиграна до последниот брод.',
  trendPicture: (total, from, to) => `Графикон на истрелите во ${games(total)} (од ${from} до ${to}).`,
  trendWins: (first, last) =>
    `Победите бараа ${shots(first)} на почетокот, а ${shots(last)} во последно време.`,
  trendTable: 'Графиконот како табела',
  shotsInWins: 'Истрели при победа',
  shotsInLosses: 'Истрели при пораз',
  period: (from, to) => (from === to ? from : `${from} – ${to}`),

  pastGames: 'Минати партии',
  wonAgainst: (opponent) => `Победа против ${opponent}`,
  lostTo: (opponent) => `Пораз против ${opponent}`,
  onlineOpponent: (name) => (name ? `${name}, онлајн` : 'пријател онлајн'),
  shotsFired: shots,
  causes: { resigned: 'со предавање', absent: 'поради отсуство' },
  review: 'Анализа',
  reviewDamaged: 'Записот на таа партија е оштетен, па не може да се анализира. Не е избришан.',
  pages: 'Страници со минати партии',
  newest: 'Најнови',
  newer: 'Понови',
  older: 'Постари',
  oldest: 'Најстари',
  range: (first, last, total) => `${number(first)}–${number(last)} од ${number(total)}`,
};

export const backup: Translation['backup'] = {
  heading: 'Резервна копија',
  detail:
    'Една датотека ги содржи твоите партии, поставки, зачувани игри и рекорди. Увозот додава на постојното, не брои ниедна партија двапати и не ја допира партијата во тек.',
  export: 'Извези',
  import: 'Увези',
  file: 'Датотека со резервна копија',
  exporting: 'Се запишува копијата…',
  exported: (total) => `Извезено: ${games(total)}, со поставките и зачуваните игри.`,
  exportedInParts: (total, parts) =>
    `Извезено: ${games(total)} во ${files(parts)}, за секоја да е доволно мала за увоз.`,
  exportedWithoutRecords: (total) =>
    `Извезено: поставките, зачуваните игри и ${games(total)} од оваа посета. Постарите не можеа да се прочитаат, бидејќи меморијата е блокирана.`,
  checking: 'Се проверува датотеката…',
  progress: 'Проверени партии',
  imported: (added, known, items) =>
    [
      added + items === 0 ? 'Ништо ново: сè од оваа датотека веќе беше тука.' : '',
      added > 0 ? count(added, { one: 'Увезена е # партија.', other: 'Увезени се # партии.' }) : '',
      added + items > 0 && known > 0
        ? count(known, { one: '# партија веќе беше тука.', other: '# партии веќе беа тука.' })
        : '',
      items > 0 ? 'Поставките и зачуваните игри се споени.' : '',
    ]
      .filter(Boolean)
      .join(' '),

  refused: (cause) => `${cause} Ништо не е увезено.`,
  tooLarge: (megabytes, limit) =>
    `Датотеката има ${number(megabytes, 1)} MB, а може да се увезат најмногу ${limit} MB.`,
  causes: {
    unreadable: 'Прелистувачот не можеше да ја прочита датотеката.',
    empty: 'Датотеката е празна.',
    'not-a-backup':
      'Датотеката не е резервна копија од играта. Избери ја датотеката .json направена со Извези.',
    encoding: 'Копијата содржи бајти што не се ни UTF-8 ни UTF-16. Зачувај ја пак како UTF-8.',
    truncated: 'Копијата е пресечена: ѝ недостига крајот. Копирај ја или извези ја пак.',
    damaged: 'Копијата е оштетена: не е исправен JSON или ѝ недостига некој дел.',
    newer: 'Копијата е од понова верзија на играта. Освежи ја страницата за да ажурираш, па обиди се пак.',
    storage: 'Меморијата на прелистувачот е полна или блокирана.',
    cancelled: 'Увозот е откажан.',
  },
  gameCauses: {
    'damaged-game': (position) => `Партијата ${number(position)} во копијата е оштетена.`,
    'illegal-game': (position) => `Партијата ${number(position)} во копијата ги крши правилата.`,
    'not-a-result': (position) =>
      `Партијата ${number(position)} во копијата е незавршена или е од вид што не влегува во резултатите.`,
  },
  itemCauses: {
    'damaged-item': (name) => `Ставката „${name}“ во копијата е оштетена.`,
    'unknown-item': (name) => `Копијата содржи ставка, „${name}“, што оваа верзија на играта не ја познава.`,
  },
};
