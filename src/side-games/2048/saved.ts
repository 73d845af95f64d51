import * as v from 'valibot';
import { listOf, refined, wholeNumber } from '../../engine/internal.ts';
import { defineFormat } from '../../store/format.ts';
import { persisted } from '../../store/persisted.ts';
import { DIRECTIONS, SIDE } from './board.ts';
import { MAX_UNDO, replay, type Log } from './game.ts';

const SQUARES = SIDE * SIDE;
const direction = v.picklist(DIRECTIONS);
/** Sixteen squares cannot build a tile above 2 to the 17th. */
const tile = v.picklist([0, ...Array.from({ length: SQUARES + 1 }, (_, power) => 2 << power)]);

export const tilesGameFormat = defineFormat({
  name: 'tiles.game',
  empty: null,
  schema: refined<Log>(
    v.object({
      seed: wholeNumber(0),
      start: v.object({
        board: refined(
          listOf(tile, SQUARES),
          (board) => board.length === SQUARES && board.some(Boolean),
          'a whole board with a tile on it',
        ),
        score: wholeNumber(0),
        turn: wholeNumber(0),
        last: v.nullable(direction),
      }),
      moves: listOf(direction, MAX_UNDO),
      goingOn: v.boolean(),
    }),
    (log) => replay(log) !== null,
    'moves that can be played',
  ),
  // A log holds only its latest moves, so a game that has moved on by more than those cannot be recognised.
  supersedes(one, other) {
    const now = replay(other)?.now;
    const moves = (now?.turn ?? 0) - one.start.turn;
    const then = moves >= 0 ? replay({ ...one, moves: one.moves.slice(0, moves) })?.now : null;
    return one.seed === other.seed && JSON.stringify(then) === JSON.stringify(now);
  },
});

export const tilesBestFormat = defineFormat({
  name: 'tiles.best',
  empty: 0,
  schema: wholeNumber(0),
  merge: (here, brought) => Math.max(here, brought),
});

/** Whether the game moves by itself when left alone. */
export const tilesAutoFormat = defineFormat({ name: 'tiles.auto', empty: true, schema: v.boolean() });

export const savedGame = persisted(tilesGameFormat);
export const savedBest = persisted(tilesBestFormat);
export const savedAuto = persisted(tilesAutoFormat);
