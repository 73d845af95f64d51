import { create } from 'zustand';
import { platform } from '../../store/platform.ts';
import { playSound } from '../../store/saved/settings.ts';
import { BOTTOM, TOP, type BySide, type Side } from './field.ts';
import { newGame, secondsToNextBall, type Game, type GameEvent } from './game.ts';
import { nthLevel, type Level } from './level.ts';
import { MAP_NAMES, MAPS, type MapName } from './maps.ts';
import { MAX_HOLDER_LENGTH, savedRecord, savedRun } from './saved.ts';

export interface Round {
  readonly solo: boolean;
  /** Null for the players' own map. */
  readonly number: number | null;
  readonly map: MapName | 'own';
  readonly level: Level;
}

/** What the panel shows. It changes a few times a second at most, where the game changes at every step. */
interface Facts {
  readonly blocks: BySide<number>;
  readonly balls: number;
  readonly nextIn: number | null;
}

export type News =
  | { readonly kind: 'begins' | 'resumed' | 'sunk' }
  | { readonly kind: 'served'; readonly balls: number }
  | { readonly kind: 'block'; readonly side: Side; readonly left: number };

export type View = 'menu' | 'maps' | 'record' | 'playing' | 'paused' | 'over';

interface Pongball {
  readonly view: View;
  readonly round: Round | null;
  readonly game: Game;
  readonly facts: Facts;
  readonly news: News;
}

function factsOf(game: Game): Facts {
  return { blocks: game.blocks, balls: game.balls.length, nextIn: secondsToNextBall(game) };
}

/** The menu lies over the first map. */
const BACKDROP = newGame(nthLevel(MAPS, 1), 0);

export const usePongball = create<Pongball>(() => ({
  view: 'menu',
  round: null,
  game: BACKDROP,
  facts: factsOf(BACKDROP),
  news: { kind: 'begins' },
}));

const { getState: get, setState: set } = usePongball;

export function show(view: View): void {
  set({ view });
}

export function pause(): void {
  if (get().view === 'playing') show('paused');
}

export function resume(): void {
  set({ view: 'playing', news: { kind: 'resumed' } });
}

export function mapOfLevel(number: number): MapName {
  return MAP_NAMES[(number - 1) % MAP_NAMES.length] ?? 'openWater';
}

export function begin(round: Round): void {
  const game = newGame(round.level, Math.floor(platform().random() * 2 ** 31));
  if (round.solo) savedRun.set(round.number ?? 1);
  set({ view: 'playing', round, game, facts: factsOf(game), news: { kind: 'begins' } });
}

export function beginLevel(number: number, solo: boolean): void {
  begin({ solo, number, map: mapOfLevel(number), level: nthLevel(MAPS, number) });
}

/** The record is saved at once and named later, so that a reload cannot lose it. */
function finish({ solo, number }: Round, winner: Side): void {
  playSound(solo && winner === TOP ? 'defeat' : 'victory');
  if (solo && number !== null) {
    const level = winner === BOTTOM ? number + 1 : number;
    // Every run starts at level 1, so reaching it is no record.
    if (level > (savedRecord.getState()?.level ?? 1)) savedRecord.set({ level, name: null });
    savedRun.set(winner === BOTTOM ? level : 1);
  }
  show('over');
}

export function nameRecord(level: number, typed: string): void {
  const plain = typed.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  const name = plain.trim().slice(0, MAX_HOLDER_LENGTH);
  const stored = savedRecord.getState();
  if (stored?.level === level && stored.name === null) savedRecord.set({ level, name });
}

function report(game: Game, event: GameEvent): void {
  if (event.kind === 'return') playSound('place');
  else if (event.kind === 'serve') set({ news: { kind: 'served', balls: game.balls.length } });
  else if (event.kind === 'sunk') set({ news: { kind: 'sunk' } });
  else if (event.kind === 'block') {
    set({ news: { kind: 'block', side: event.side, left: game.blocks[event.side] } });
    if (game.winner === null) playSound('hit');
  }
}

/** Takes in one step of the clock. */
export function publish(game: Game): void {
  const { round, facts } = get();
  const latest = factsOf(game);
  const same = (Object.keys(facts) as (keyof Facts)[]).every((key) => facts[key] === latest[key]);
  set({ game, facts: same ? facts : latest });
  for (const event of game.events) report(game, event);
  if (round && game.winner !== null) finish(round, game.winner);
}
