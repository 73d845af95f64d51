import type { ReactElement, ReactNode } from 'react';
import { shotsTrendOf, type PlayedGame, type Trend } from '../../store/records/standings.ts';
import { useSkillTrend } from '../../store/records/studies.ts';
import { DataTable, Panel } from './Panel.tsx';
import { useRecordsWords } from './words.ts';
import './charts.css';

type Series = 'won' | 'lost' | 'skill';

/** Round figures from below the least value to above the greatest, a few steps apart. */
function ticksFor(values: readonly number[], limit: number): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [2, 5, 10, 20, 25].find((size) => most - least <= size * 4) ?? 50;
  const low = Math.max(0, Math.ceil(least / step) - 1);
  const high = Math.min(limit / step, Math.floor(most / step) + 1);
  return Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step);
}

/** A loss is a cross and the others are discs, so that shape tells them apart as well as colour. */
function Marker({ series }: { readonly series: Series }): ReactElement {
  return series === 'lost' ? (
    <path className="chart-cross" d="M-3.5-3.5l7 7m0-7l-7 7" />
  ) : (
    <circle className="chart-disc" r="4" />
  );
}

interface ChartProps<Shown extends Series> {
  readonly heading: string;
  readonly trend: Trend<Shown>;
  /** With the heading of its column in the table. A line joins the first. */
  readonly series: readonly (readonly [Shown, string])[];
  /** The most that a value can be. */
  readonly limit: number;
  /** The chart in words, given its first and last dates. */
  readonly describe: (from: string, to: string) => string;
  readonly legend?: ReactNode;
}

/** Laid out in percentages, so that marks and figures keep their size at any width. */
function TrendChart<Shown extends Series>({
  heading,
  trend,
  series,
  limit,
  describe,
  legend,
}: ChartProps<Shown>): ReactElement {
  const { text, grammar } = useRecordsWords();
  const { points, gamesPerPoint } = trend;
  const [from, to] = [grammar.date(points[0]?.from ?? 0), grammar.date(points.at(-1)?.to ?? 0)];
  const values = series.map(([name]) => points.map((point): number | null => point[name]));
  const ticks = ticksFor(
    values.flat().filter((value) => value !== null),
    limit,
  );
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const yOf = (value: number): string => `${(100 * (high - value)) / (high - low)}%`;
  const places = values.map((row) =>
    row.flatMap((value, index) =>
      value === null ? [] : { x: `${(100 * (index + 0.5)) / points.length}%`, y: yOf(value) },
    ),
  );
  const [line = []] = places;
  const figure = (value: number | null): string | null =>
    value === null ? null : grammar.number(value, gamesPerPoint > 1 ? 1 : 0);
  const rows = points.map((point) => [
    text.period(grammar.date(point.from), grammar.date(point.to)),
    ...series.map(([name]) => figure(point[name])),
  ]);
  return (
    <>
      <div className="trend-chart" data-series={series[0]?.[0]}>
        <svg className="chart-plot" role="img" aria-label={describe(from, to)}>
          {ticks.map((tick) => (
            <g key={tick}>
              <line className="chart-gridline" x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
              <text x="-6" y={yOf(tick)}>
                {tick}
              </text>
            </g>
          ))}
          {line.slice(1).map(({ x, y }, index) => (
            <line key={x} className="chart-trend" x1={line[index]?.x} y1={line[index]?.y} x2={x} y2={y} />
          ))}
          {series.flatMap(([name], index) =>
            places[index]?.map(({ x, y }) => (
              <svg key={name + x} x={x} y={y}>
                <Marker series={name} />
              </svg>
            )),
          )}
        </svg>
        <p className="chart-axis note" aria-hidden="true">
          <span>{from}</span>
          {to !== from && <span>{to}</span>}
        </p>
      </div>
      {legend}
      <details className="chart-table">
        <summary className="note">{text.trendTable}</summary>
        <DataTable label={heading} columns={[text.date, ...series.map(([, column]) => column)]} rows={rows} />
      </details>
    </>
  );
}

export function ShotChart({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const { text } = useRecordsWords();
  const trend = shotsTrendOf(played);
  if (trend.games === 0) return <Panel heading={text.trend} note={text.trendEmpty} />;
  const wins = trend.points.flatMap(({ won }) => (won === null ? [] : Math.round(won)));
  const change = wins.length > 1 ? ` ${text.trendWins(wins[0] ?? 0, wins.at(-1) ?? 0)}` : '';
  const legend = (
    <ul className="row note" aria-hidden="true">
      {(['won', 'lost'] as const).map((series) => (
        <li key={series} className="chart-key">
          <svg viewBox="-6 -6 12 12">
            <Marker series={series} />
          </svg>
          {text[series]}
        </li>
      ))}
    </ul>
  );
  return (
    <Panel heading={text.trend} note={text.trendNote(trend.gamesPerPoint)}>
      <TrendChart
        {...{ trend, legend }}
        heading={text.trend}
        series={[
          ['won', text.shotsInWins],
          ['lost', text.shotsInLosses],
        ]}
        limit={Infinity}
        describe={(from, to) => text.trendPicture(trend.games, from, to) + change}
      />
    </Panel>
  );
}

export function SkillChart({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const text = useRecordsWords().text.skill;
  const { trend, waiting, failed } = useSkillTrend(played);
  const [first = 0, last = 0] = [0, -1].map((end) => Math.round(trend.points.at(end)?.skill ?? 0));
  return (
    <Panel
      heading={text.heading}
      note={trend.games + waiting > 0 ? text.note(trend.gamesPerPoint) : text.empty}
    >
      {trend.games > 0 && (
        <TrendChart
          trend={trend}
          heading={text.heading}
          series={[['skill', text.column]]}
          limit={100}
          describe={(from, to) => text.picture(from, to, first, last)}
        />
      )}
      {waiting > 0 && <p className="note">{(failed ? text.failed : text.grading)(waiting)}</p>}
    </Panel>
  );
}
