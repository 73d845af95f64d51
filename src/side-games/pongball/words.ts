import type { pongballText } from '../../i18n/en/pongball.ts';
import { BOTTOM, type Side } from './field.ts';
import type { Round, News } from './store.ts';

type Text = typeof pongballText.english;

export function playerAt(side: Side, solo: boolean): keyof Text['players'] {
  if (side === BOTTOM) return solo ? 'you' : 'bottom';
  return solo ? 'computer' : 'top';
}

export function resultSentence(text: Text, { solo, number }: Round, winner: Side | null): string {
  if (!solo) return text.duelWon[winner === BOTTOM ? 'bottom' : 'top'];
  return (winner === BOTTOM ? text.victory : text.defeat)(number ?? 1);
}

export function sentenceFor(text: Text, { solo, number, map }: Round, news: News): string {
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
