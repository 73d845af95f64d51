import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { LANES, SIDE, type Board } from './board.ts';
import type { Move } from './game.ts';
import './tiles.css';

interface Props {
  readonly board: Board;
  readonly turn: number;
  /** The move that led here, if it is to be animated. */
  readonly move: Move | null;
  /** No menu lies over the board. */
  readonly active: boolean;
}

function offset(from: number, to: number): CSSProperties {
  const across = (from % SIDE) - (to % SIDE);
  const down = Math.floor(from / SIDE) - Math.floor(to / SIDE);
  return { '--across': across, '--down': down } as CSSProperties;
}

/** The tile is in its square at once, and only appears to arrive, so no animation ever holds up input. */
function Tile({ tile, square, move }: { tile: number; square: number; move: Move | null }): ReactElement {
  const sources = move?.sources[square] ?? [];
  const [source = square] = sources;
  const merged = sources.length > 1;
  const motion = merged ? 'merged' : move?.added === square ? 'added' : 'slid';
  return (
    <>
      {merged &&
        sources.map((from) => (
          <span
            key={from}
            className="tiles-tile merging"
            data-tile={tile / 2}
            style={offset(from, square)}
            aria-hidden
          />
        ))}
      <span className={`tiles-tile ${motion}`} data-tile={tile} style={offset(source, square)}>
        {tile}
      </span>
    </>
  );
}

export function Grid({ board, turn, move, active }: Props): ReactElement {
  const text = useText(tilesText);
  const grid = useRef<HTMLDivElement>(null);
  // With the focus in a grid, a screen reader passes the arrows on to the page.
  useEffect(() => {
    if (active) grid.current?.focus();
  }, [active]);
  return (
    <div
      ref={grid}
      className="tiles-grid"
      role="grid"
      aria-label={text.board}
      aria-readonly
      tabIndex={active ? 0 : -1}
    >
      {LANES.map((row) => (
        <div key={row} role="row">
          {LANES.map((column) => {
            const square = row * SIDE + column;
            const tile = board[square] ?? 0;
            return (
              <div key={column} role="gridcell">
                {tile > 0 && <Tile key={turn} tile={tile} square={square} move={move} />}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
