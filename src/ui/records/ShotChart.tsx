import type { ReactElement } from 'react';
import { trendOf, type PlayedGame, type TrendPoint } from '../../store/records/standings.ts';
import { DataTable, Panel } from './Panel.tsx';
import { useRecordsWords } from './words.ts';
import './shot-chart.css';

const SERIES = ['lost', 'won'] as const;

type Series = (typeof SERIES)[number];

/** Round figures from below the least value to above the greatest, a few steps apart. */
function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [2, 5, 10, 20, 25].find((size) => most - least <= size * 4) ?? 50;
  const [low, high] = [Math.max(0, Math.ceil(least / step) - 1), Math.floor(most / step) + 1];
  return Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step);
}

/** A win is a disc and a loss a cross, so that shape tells them apart as well as colour. */
function Marker({ series }: { readonly series: Series }): ReactElement {
  return series === 'won' ? (
    <circle className="chart-won" r="4" />
  ) : (
    <path className="chart-lost" d="M-3.5-3.5l7 7m0-7l-7 7" />
  );
}

/** Laid out in percentages, so that marks and figures keep their size at any width. */
function Plot({
  points,
  label,
}: {
  readonly points: readonly TrendPoint[];
  readonly label: string;
}): ReactElement {
  const ticks = ticksFor(points.flatMap((point) => SERIES.flatMap((series) => point[series] ?? [])));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const yOf = (shots: number): string => `${(100 * (high - shots)) / (high - low)}%`;
  const placesOf = (series: Series): { x: string; y: string }[] =>
    points.flatMap(({ [series]: shots }, index) =>
      shots === null ? [] : { x: `${(100 * (index + 0.5)) / points.length}%`, y: yOf(shots) },
    );
  const wins = placesOf('won');
  return (
    <svg className="chart-plot" role="img" aria-label={label}>
      {ticks.map((tick) => (
        <g key={tick}>
          <line className="chart-gridline" x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
          <text x="-6" y={yOf(tick)}>
            {tick}
          </text>
        </g>
      ))}
      {wins.slice(1).map(({ x, y }, index) => (
        <line key={x} className="chart-trend" x1={wins[index]?.x} y1={wins[index]?.y} x2={x} y2={y} />
      ))}
      {SERIES.flatMap((series) =>
        placesOf(series).map(({ x, y }) => (
          <svg key={series + x} x={x} y={y}>
            <Marker series={series} />
          </svg>
        )),
      )}
    </svg>
  );
}

export function ShotChart({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const { text, grammar } = useRecordsWords();
  const { games, gamesPerPoint, points } = trendOf(played);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) {
    return (
      <Panel heading={text.trend}>
        <p className="note">{text.trendEmpty}</p>
      </Panel>
    );
  }

  const [from, to] = [grammar.date(first.from), grammar.date(last.to)];
  const wins = points.flatMap(({ won }) => (won === null ? [] : Math.round(won)));
  const change = wins.length > 1 ? ` ${text.trendWins(wins[0] ?? 0, wins.at(-1) ?? 0)}` : '';
  const figure = (shots: number | null): string | null =>
    shots === null ? null : grammar.number(shots, gamesPerPoint > 1 ? 1 : 0);
  const rows = points.map((point) => [
    text.period(grammar.date(point.from), grammar.date(point.to)),
    figure(point.won),
    figure(point.lost),
  ]);
  return (
    <Panel heading={text.trend} note={text.trendNote(gamesPerPoint)}>
      <div className="shot-chart">
        <Plot points={points} label={text.trendPicture(games, from, to) + change} />
        <p className="chart-axis note" aria-hidden="true">
          <span>{from}</span>
          {to !== from && <span>{to}</span>}
        </p>
      </div>
      <ul className="row note" aria-hidden="true">
        {SERIES.toReversed().map((series) => (
          <li key={series} className="chart-key">
            <svg viewBox="-6 -6 12 12">
              <Marker series={series} />
            </svg>
            {text[series]}
          </li>
        ))}
      </ul>
      <details className="chart-table">
        <summary className="note">{text.trendTable}</summary>
        <DataTable
          label={text.trend}
          columns={[text.date, text.shotsInWins, text.shotsInLosses]}
          rows={rows}
        />
      </details>
    </Panel>
  );
}
