import type { pongballText } from '../../i18n/en/pongball.ts';
import { BOTTOM, MAP_ROWS, WIDTH, type Side } from './field.ts';
import { SETTINGS } from './level.ts';
import type { MapFault } from './map.ts';
import type { Bout, News } from './store.ts';
import { MAX_MAP_LENGTH } from './stored.ts';

type Text = typeof pongballText.english;

export function playerAt(side: Side, solo: boolean): keyof Text['players'] {
  if (side === BOTTOM) return solo ? 'you' : 'bottom';
  return solo ? 'computer' : 'top';
}

export function verdict(text: Text, { solo, number }: Bout, winner: Side | null): string {
  if (!solo) return text.duelWon[winner === BOTTOM ? 'bottom' : 'top'];
  return (winner === BOTTOM ? text.victory : text.defeat)(number ?? 1);
}

export function sentenceFor(text: Text, { solo, number, map }: Bout, news: News): string {
  switch (news.kind) {
    case 'begins':
      return solo ? text.begins(number ?? 1, text.maps[map]) : text.duelBegins(text.maps[map]);
    case 'block':
      return text.lostBlock(playerAt(news.side, solo), news.left);
    case 'served':
      return text.served(news.balls);
    default:
      return text[news.kind];
  }
}

function causeOf(text: Text['editor'], fault: MapFault): string {
  switch (fault.code) {
    case 'too-long':
      return text.tooLong(MAX_MAP_LENGTH);
    case 'row-width':
      return text.rowWidth(WIDTH);
    case 'row-count':
      return text.rowCount(MAP_ROWS);
    case 'no-buoy':
      return text.noBuoy;
    case 'walled-in':
      return text.walledIn;
    case 'unknown-setting':
      return text.unknownSetting(fault.found);
    case 'unknown-square':
      return text.unknownSquare(fault.found);
    case 'bad-value': {
      const { name, min, max, whole } = SETTINGS[fault.setting];
      return text.badValue(name, min, max, whole);
    }
    default:
      return text[fault.code](SETTINGS[fault.setting].name);
  }
}

export function describeFault({ editor }: Text, fault: MapFault): string {
  return editor.fault(fault.line, fault.column, causeOf(editor, fault));
}
