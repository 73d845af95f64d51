import type { PointerEvent, ReactElement } from 'react';
import type { GradedShot, Shot } from '../../engine/internal.ts';
import { useGrammar } from '../../i18n/current.ts';
import { cssVariables } from '../board/geometry.ts';
import type { Cursor } from './cursor.ts';
import type { ReviewWords } from './words.ts';
import './graph.css';

interface Props {
  readonly cursor: Cursor;
  readonly gradeOf: (shot: Shot) => GradedShot | undefined;
  readonly words: ReviewWords;
}

/** In hits: the luck scale is never narrower, so that a little luck looks little. */
const LEAST_LUCK_RANGE = 2;
/** Out of 100: a wasted shot still has a bar to see. */
const MIN_BAR_HEIGHT = 5;

/** Skill and luck shot by shot. Pressing or dragging on it scrubs, as does the slider under it. */
export function Graph({ cursor: { steps, at, goTo }, gradeOf, words: { text, luck } }: Props): ReactElement {
  const { number } = useGrammar();
  const columns = steps.length + 1;
  const points = steps.flatMap(({ shot }, index) => {
    const graded = gradeOf(shot);
    return graded ? { ...graded, x: index + 0.5 } : [];
  });
  const here = points.find(({ x }) => x === Math.min(at, steps.length - 1) + 0.5);
  const range = 1.1 * Math.max(LEAST_LUCK_RANGE, ...points.map((point) => Math.abs(point.luck)));
  const skillLine = points.map(({ x, skill }) => `${x},${100 - skill}`).join(' ');
  const luckLine = `0,0 ${points.map((point) => `${point.x},${-point.luck}`).join(' ')}`;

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
    <div className="review-graph" style={cssVariables({ '--columns': columns, '--at': at })}>
      <div role="img" aria-label={text.graph} onPointerDown={grab} onPointerMove={drag} onPointerUp={drag}>
        <p>
          {text.skill} <b>{here && number(here.skill)}</b>
        </p>
        <svg viewBox={`0 0 ${columns} 100`} preserveAspectRatio="none">
          {points.map(({ x, worth, grade }) => {
            const height = Math.max(MIN_BAR_HEIGHT, 100 * worth);
            return (
              <rect key={x} data-grade={grade} x={x - 0.38} y={100 - height} width={0.76} height={height} />
            );
          })}
          <polyline className="halo" points={skillLine} />
          <polyline points={skillLine} />
        </svg>
        <p>
          {text.luck} <b>{here && luck(here.luck)}</b>
        </p>
        <svg viewBox={`0 ${-range} ${columns} ${2 * range}`} preserveAspectRatio="none">
          <polygon points={`${luckLine} ${points.at(-1)?.x ?? 0},0`} />
          <line x2={columns} />
          <polyline points={luckLine} />
        </svg>
      </div>
      <input
        type="range"
        aria-label={text.position}
        aria-valuetext={at < steps.length ? text.shotOf(at + 1, steps.length) : text.finalPosition}
        max={steps.length}
        value={at}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
    </div>
  );
}
