import { create } from 'zustand';
import { platform } from '../../store/platform.ts';
import { playSound } from '../../store/saved/settings.ts';
import { roomiestMove, type Direction } from './board.ts';
import { goOn, newGame, outcomeOf, play, replay, undo, type Game, type Log, type Move } from './game.ts';
import { savedBest, savedGame } from './saved.ts';

/** What the last input came to. */
export type News =
  | { readonly kind: 'moved' | 'moved-itself'; readonly direction: Direction; readonly move: Move }
  | { readonly kind: 'blocked'; readonly direction: Direction }
  | { readonly kind: 'shown' | 'read' | 'undone' | 'nothing-to-undo' };

interface Tiles {
  readonly game: Game | null;
  readonly inMenu: boolean;
  readonly news: News;
  /** Grows with each piece of news, so that a repeat is announced again and restarts the countdown. */
  readonly serial: number;
}

export const useTiles = create<Tiles>(() => ({
  game: null,
  inMenu: true,
  news: { kind: 'shown' },
  serial: 0,
}));

function tell(news: News, change: Partial<Tiles> = {}): void {
  useTiles.setState(({ serial }) => ({ ...change, news, serial: serial + 1 }));
}

function keep(game: Game, news: News): void {
  tell(news, { game, inMenu: false });
  if (game.now.score > savedBest.getState()) savedBest.set(game.now.score);
  savedGame.set(game.log);
}

/** Shows a saved game other than the current one, such as one that another tab has moved. */
function follow(log: Log | null): void {
  if (log !== null && log === useTiles.getState().game?.log) return;
  tell({ kind: 'shown' }, { game: log && replay(log) });
  if (!log) showMenu();
}

/** Opens at the menu, and keeps in step with other tabs until the returned function is called. */
export function visit(): () => void {
  follow(savedGame.getState());
  showMenu();
  return savedGame.subscribe(follow);
}

export function showMenu(): void {
  tell({ kind: 'shown' }, { inMenu: true });
}

export function resume(): void {
  tell({ kind: 'shown' }, { inMenu: false });
}

export function start(): void {
  keep(newGame(Math.floor(platform().random() * 2 ** 31)), { kind: 'shown' });
}

export function move(direction: Direction, kind: 'moved' | 'moved-itself' = 'moved'): void {
  const { game, inMenu } = useTiles.getState();
  if (!game || inMenu || outcomeOf(game) !== 'playing') return;
  const played = play(game, direction);
  if (!played) return tell({ kind: 'blocked', direction });
  keep(played.game, { kind, direction, move: played.move });
  const outcome = outcomeOf(played.game);
  if (outcome !== 'playing') playSound(outcome === 'won' ? 'victory' : 'defeat');
  else if (played.move.made.length > 0) playSound('place');
}

export function moveItself(): void {
  const direction = roomiestMove(useTiles.getState().game?.now.board ?? []);
  if (direction) move(direction, 'moved-itself');
}

export function takeBack(): void {
  const { game } = useTiles.getState();
  const earlier = game && undo(game);
  if (earlier) keep(earlier, { kind: 'undone' });
  else tell({ kind: 'nothing-to-undo' });
}

export function keepGoing(): void {
  const { game } = useTiles.getState();
  if (game) keep(goOn(game), { kind: 'shown' });
}

export function readBoard(): void {
  tell({ kind: 'read' });
}
