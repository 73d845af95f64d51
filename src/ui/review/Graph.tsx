import type { PointerEvent, ReactElement } from 'react';
import { useGrammar } from '../../i18n/current.ts';
import { cssVariables } from '../board/geometry.ts';
import { formatLuck } from '../kit/luck.ts';
import type { Timeline } from './cursor.ts';
import type { ReviewWords } from './words.ts';
import './graph.css';

interface Props {
  readonly timeline: Timeline;
  readonly words: ReviewWords;
}

/** Out of 100: a wasted shot still has a bar to see. */
const MIN_BAR_HEIGHT = 10;

/** A bar for the worth of each shot. Pressing or dragging on it scrubs, and to the keyboard it is a slider. */
export function GradeGraph({
  timeline: { steps, graded, at, goTo },
  words: { text, place },
}: Props): ReactElement {
  const columns = steps.length + 1;

  function scrub(event: PointerEvent): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    goTo(Math.floor(((event.clientX - left) / width) * columns));
  }
  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may only be scrolling past.
    if (event.pointerType === 'mouse') scrub(event);
  }
  const drag = (event: PointerEvent): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) scrub(event);
  };

  return (
    <div className="grade-graph" style={cssVariables({ '--columns': columns, '--at': at })}>
      <input
        type="range"
        aria-label={text.position}
        aria-valuetext={at < steps.length ? place(at + 1, steps.length) : text.finalPosition}
        max={steps.length}
        value={at}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <div role="img" aria-label={text.graph} onPointerDown={grab} onPointerMove={drag} onPointerUp={drag}>
        <svg viewBox={`0 0 ${columns} 100`} preserveAspectRatio="none">
          {graded.map((move, x) => {
            const height = Math.max(MIN_BAR_HEIGHT, 100 * (move?.worth ?? 0));
            return (
              <rect
                key={x}
                data-grade={move?.grade}
                x={x + 0.12}
                y={100 - height}
                width={0.76}
                height={height}
              />
            );
          })}
        </svg>
      </div>
    </div>
  );
}

/** In hits: the luck scale is never narrower, so that a little luck looks little. */
const LEAST_LUCK_RANGE = 2;

/** How luck added up over the game. */
export function LuckGraph({ timeline: { graded }, words: { text } }: Props): ReactElement {
  const grammar = useGrammar();
  const lucks = [0, ...graded.flatMap((move) => move?.luck ?? [])];
  const range = 1.1 * Math.max(LEAST_LUCK_RANGE, ...lucks.map(Math.abs));
  const line = lucks.map((luck, x) => `${x},${-luck}`).join(' ');
  const total = graded.at(-1);
  return (
    <p className="luck-graph">
      <span>
        {text.luck} <b>{total ? formatLuck(total.luck, grammar) : '–'}</b>
      </span>
      <svg
        viewBox={`0 ${-range} ${graded.length} ${2 * range}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polygon points={`${line} ${lucks.length - 1},0`} />
        <line x2={graded.length} />
        <polyline points={line} />
      </svg>
    </p>
  );
}
