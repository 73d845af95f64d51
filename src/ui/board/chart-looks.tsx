import type { ReactElement } from 'react';
import { wreckMargins, type Chart, type Fleet, type FleetRules, type Square } from '../../engine/internal.ts';
import type { battleText } from '../../i18n/en/battle.ts';
import type { SquareLook } from './Board.tsx';
import { Mark, type MarkKind } from './Mark.tsx';
import './marks.css';

type Known = MarkKind | 'island';

const MARKS: Readonly<Record<Known, ReactElement | null>> = {
  miss: <Mark kind="miss" />,
  hit: <Mark kind="hit" />,
  // These two are drawn beneath the squares.
  wreck: null,
  island: null,
  water: <Mark kind="water" />,
  aim: <Mark kind="aim" />,
};

/** All that a board may show of one side's waters. */
export interface Waters {
  readonly rules: FleetRules;
  readonly chart: Chart;
  /** Only where the viewer may see it. */
  readonly fleet?: Fleet | null;
  readonly latest?: readonly Square[];
  readonly marked?: readonly Square[];
  /** Each square's chance of holding a ship, drawn as a heat map. */
  readonly odds?: readonly number[] | null;
  readonly best?: readonly Square[];
}

export interface SquareWords {
  readonly squares: typeof battleText.english.squares;
  readonly ship: (length: number) => string;
}

/** Never rounds to 0 or 100, which would read as certain. */
function percentOf(chance: number): string {
  if (chance < 0.005) return '<1';
  return chance >= 0.995 && chance < 1 - 1e-9 ? '>99' : String(Math.round(chance * 100));
}

/** The look and the spoken name of each square. */
export function chartLooks(
  waters: Waters,
  { squares: words, ship }: SquareWords,
): (square: Square) => SquareLook {
  const { rules, chart, fleet, latest = [], marked = [], odds, best = [] } = waters;
  const shipAt = (ships: Fleet, square: Square): string | undefined => {
    const found = ships.find((squares) => squares.includes(square));
    return found && ship(found.length);
  };
  const known = new Map<Square, { mark: Known; label: string }>();
  for (const square of wreckMargins(rules, chart)) known.set(square, { mark: 'water', label: words.water });
  for (const square of rules.islands ?? []) known.set(square, { mark: 'island', label: words.island });
  for (const square of chart.misses) known.set(square, { mark: 'miss', label: words.miss });
  for (const square of chart.hits) {
    const name = fleet && shipAt(fleet, square);
    known.set(square, { mark: 'hit', label: name ? `${name}, ${words.hit}` : words.hit });
  }
  for (const square of chart.sunk.flat()) {
    known.set(square, { mark: 'wreck', label: words.sunk(shipAt(chart.sunk, square) ?? '') });
  }
  const hottest = Math.max(1e-9, ...(odds ?? []).filter((_, square) => !known.has(square)));

  const lookOf = (square: Square): SquareLook => {
    const fact = known.get(square);
    if (fact) {
      const className = latest.includes(square) ? 'known latest' : 'known';
      return { label: fact.label, content: MARKS[fact.mark], className };
    }
    const name = fleet && shipAt(fleet, square);
    const label = name ?? (fleet ? words.water : words.unknown);
    if (marked.includes(square))
      return { label: `${label}, ${words.marked}`, content: MARKS.aim, className: 'marked' };
    const chance = odds?.[square];
    if (chance === undefined) return { label };
    const heat = chance / hottest;
    const isBest = best.includes(square);
    return {
      label: [label, words.chance(chance), ...(isBest ? [words.best] : [])].join(', '),
      className: `heat${name ? ' on-ship' : heat > 0.8 ? ' hot' : ''}${isBest ? ' best' : ''}`,
      content: chance === 0 ? null : <span>{percentOf(chance)}</span>,
      heat,
    };
  };

  return (square) => {
    const [look, ping] = [lookOf(square), chart.pings?.find(({ at }) => at === square)];
    return ping ? { ...look, label: `${look.label}, ${words.reading(ping.count)}` } : look;
  };
}
