import { create } from 'zustand';
import { platform } from '../../store/platform.ts';
import { playSound } from '../../store/saved/settings.ts';
import { load, save, watchName } from '../../store/storage.ts';
import { roomiestMove, type Direction } from './board.ts';
import { goOn, newGame, outcomeOf, play, replay, undo, type Game, type Move } from './game.ts';
import { tilesAutoFormat, tilesBestFormat, tilesGameFormat } from './saved.ts';

/** What the last input came to. */
export type News =
  | { readonly kind: 'moved' | 'moved-itself'; readonly direction: Direction; readonly move: Move }
  | { readonly kind: 'blocked'; readonly direction: Direction }
  | { readonly kind: 'shown' | 'read' | 'undone' | 'nothing-to-undo' };

interface Tiles {
  readonly game: Game | null;
  readonly best: number;
  readonly auto: boolean;
  readonly inMenu: boolean;
  readonly news: News;
  /** Grows with each piece of news, so that a repeat is announced again and restarts the countdown. */
  readonly serial: number;
}

export const useTiles = create<Tiles>(() => ({
  game: null,
  best: 0,
  auto: true,
  inMenu: true,
  news: { kind: 'shown' },
  serial: 0,
}));

function tell(news: News, change: Partial<Tiles> = {}): void {
  useTiles.setState(({ serial }) => ({ ...change, news, serial: serial + 1 }));
}

function keep(game: Game, news: News): void {
  // Read afresh, so that a higher score from another tab stands.
  const stored = load(tilesBestFormat) ?? 0;
  if (game.now.score > stored) save(tilesBestFormat, game.now.score);
  save(tilesGameFormat, game.log);
  tell(news, { game, best: Math.max(stored, game.now.score), inMenu: false });
}

function reload(): void {
  const log = load(tilesGameFormat);
  const game = log && replay(log);
  tell({ kind: 'shown' }, { game, best: load(tilesBestFormat) ?? 0, auto: load(tilesAutoFormat) ?? true });
  if (!game) showMenu();
}

/** Opens at the menu, and keeps in step with other tabs until the returned function is called. */
export function visit(): () => void {
  reload();
  showMenu();
  const stops = [tilesGameFormat, tilesBestFormat, tilesAutoFormat].map(({ name }) =>
    watchName(name, reload),
  );
  return () => stops.forEach((stop) => stop());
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

export function setAuto(auto: boolean): void {
  save(tilesAutoFormat, auto);
  useTiles.setState({ auto });
}
