import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { GameStatus } from '../GameLayout.tsx';
import { LANES, SIDE } from './board.ts';
import { GOAL, outcomeOf, type Game } from './game.ts';
import { useTiles, type News } from './store.ts';

type Text = typeof tilesText.english;

/** A sentence for everyone, and what a screen reader adds in place of a look at the board. */
function wordsFor(text: Text, game: Game, news: News): readonly [shown: string, spoken?: string] {
  const { board, score } = game.now;
  const rows = LANES.map((row) => text.row(row + 1, board.slice(row * SIDE, (row + 1) * SIDE))).join(' ');
  const outcome = outcomeOf(game);
  if (outcome !== 'playing' && news.kind !== 'read') return [outcome === 'won' ? text.victory : text.defeat];
  switch (news.kind) {
    case 'moved':
    case 'moved-itself': {
      const { added, made } = news.move;
      return [
        news.kind === 'moved' ? text.moved(news.direction, made) : text.movedItself(news.direction),
        text.added(board[added] ?? 0, Math.floor(added / SIDE) + 1, (added % SIDE) + 1, score),
      ];
    }
    case 'blocked':
      return [text.blocked(news.direction)];
    case 'undone':
      return [text.undone, rows];
    case 'nothing-to-undo':
      return [text.nothingToUndo];
    case 'read':
      return [text.scored(score), rows];
    case 'shown':
      return [Math.max(...board) < GOAL ? text.aim : text.scored(score), rows];
  }
}

export function Status(): ReactElement {
  const text = useText(tilesText);
  const { game, inMenu, news, serial } = useTiles();
  const [shown, spoken] = !game ? [text.aim] : inMenu ? [text.kept] : wordsFor(text, game, news);
  return (
    <GameStatus>
      <span key={serial} className={news.kind === 'blocked' ? 'warning' : undefined}>
        {shown}
        {spoken && <span className="visually-hidden"> {spoken}</span>}
      </span>
    </GameStatus>
  );
}
