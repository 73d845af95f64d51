import { useState, type ReactElement } from 'react';
import {
  otherSeat,
  type Appraisal,
  type GradedShot,
  type Replay,
  type Shot,
  type Square,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import { Switch } from '../kit/Switch.tsx';
import type { Cursor } from './cursor.ts';
import { ShotFrames } from './Grades.tsx';
import type { ReviewWords } from './words.ts';
import './review.css';

interface Props {
  readonly replay: Replay;
  readonly cursor: Cursor;
  readonly appraisal: Appraisal | null | undefined;
  readonly gradeOf: (shot: Shot) => GradedShot | undefined;
  readonly words: ReviewWords;
}

/** The waters as the shooter knew them, with the odds, the shot taken and the best one. */
export function PositionBoard({ replay, cursor, appraisal, gradeOf, words }: Props): ReactElement {
  const [showsShips, setShowsShips] = useState(false);
  const { rules } = replay;
  const { text, sides } = words;
  const target = otherSeat(cursor.seat);
  const step = cursor.steps[cursor.at];
  const chart = step?.volley.chart ?? replay.charts[target];
  const graded = step && gradeOf(step.shot);
  const frames = (step?.volley.shots ?? []).map((shot) => ({
    square: shot.square,
    grade: gradeOf(shot)?.grade,
    faint: shot !== step?.shot,
  }));

  function goToShotAt(square: Square): void {
    const at = cursor.steps.findIndex(({ shot }) => shot.square === square);
    if (at >= 0) cursor.goTo(at);
  }

  return (
    // A click must not move focus into the grid, where the arrow keys would stop stepping.
    <div
      className="review-board"
      data-faint-ships={step !== undefined}
      role="presentation"
      onMouseDown={(event) => event.preventDefault()}
    >
      <ChartBoard
        label={sides[cursor.seat].shots}
        className="review-grid"
        rules={rules}
        chart={chart}
        fleet={showsShips || !step ? replay.fleets[target] : null}
        odds={appraisal?.odds}
        best={graded ? [graded.best] : []}
        onChoose={goToShotAt}
        above={
          <ShotFrames
            size={rules.size}
            frames={frames}
            arrow={graded && graded.grade !== 'best' ? [graded.square, graded.best] : null}
          />
        }
      />
      <div className="review-fleet-row">
        <FleetList className="review-fleet" label={sides[target].fleet} rules={rules} chart={chart} />
        {step && replay.fleets[target] && (
          <Switch label={text.showShips} on={showsShips} onChange={setShowsShips} />
        )}
      </div>
      <BoardLegend exact={appraisal?.exact ?? true} />
    </div>
  );
}

export function BoardLegend({ exact }: { readonly exact: boolean }): ReactElement {
  const text = useText(reviewText);
  return (
    <ul className="review-legend">
      <li>{text.taken}</li>
      <li data-key="best">{text.bestShot}</li>
      <li data-key="scale">{exact ? text.scale : text.estimatedScale}</li>
    </ul>
  );
}
