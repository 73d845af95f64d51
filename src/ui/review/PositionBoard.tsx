import { useState, type ReactElement, type Ref } from 'react';
import { otherSeat, type Appraisal, type Replay, type Seat, type Square } from '../../engine/internal.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import { Switch } from '../kit/Switch.tsx';
import type { Timeline } from './cursor.ts';
import { betterFrame, Diagram, takenFrame, type Frame } from './Diagram.tsx';
import type { ReviewWords } from './words.ts';
import './review.css';

interface Props {
  readonly ref: Ref<HTMLDivElement>;
  readonly replay: Replay;
  readonly seat: Seat;
  readonly timeline: Timeline;
  readonly appraisal: Appraisal | null | undefined;
  readonly words: ReviewWords;
}

/** The waters as the shooter knew them, with the shot taken and a better one, or with every square's odds. */
export function PositionBoard({ ref, replay, seat, timeline, appraisal, words }: Props): ReactElement {
  const [showsShips, setShowsShips] = useState(false);
  const [showsOdds, setShowsOdds] = useState(false);
  const { rules } = replay;
  const { text, sides } = words;
  const { steps, at } = timeline;
  const target = otherSeat(seat);
  const [step, graded] = [steps[at], timeline.graded[at]];
  const chart = step?.volley.chart ?? replay.charts[target];
  const frames = steps.flatMap(({ volley, move }, index): Frame[] => {
    if (volley !== step?.volley) return [];
    const judged = timeline.graded[index];
    const faint = index !== at;
    return [judged && !faint && !showsOdds ? takenFrame(judged) : { move, grade: judged?.grade, faint }];
  });
  const explained = showsOdds || graded?.grade === 'best' ? undefined : graded;

  function goToShotAt(square: Square): void {
    const found = steps.findIndex(({ shots }) => shots.some((shot) => shot.square === square));
    if (found >= 0) timeline.goTo(found);
  }

  return (
    // A click must not move focus into the grid, where the arrow keys would stop stepping.
    <div
      ref={ref}
      className="review-board"
      data-faint-ships={step !== undefined}
      role="presentation"
      onMouseDown={(event) => event.preventDefault()}
    >
      <ChartBoard
        label={sides[seat].shots}
        className="review-grid"
        rules={rules}
        chart={chart}
        dimmed={step !== undefined}
        fleet={showsShips || !step ? replay.fleets[target] : null}
        odds={showsOdds ? appraisal?.odds : null}
        best={graded && !graded.compared ? [graded.best] : []}
        onChoose={goToShotAt}
        above={
          <Diagram
            rules={rules}
            frames={frames}
            better={explained && betterFrame(explained)}
            mistake={explained?.mistake}
          />
        }
      />
      <div className="review-fleet-row">
        <FleetList className="review-fleet" label={sides[target].fleet} rules={rules} chart={chart} />
        {step && (
          <Switch
            label={appraisal?.exact === false ? text.showEstimates : text.showOdds}
            on={showsOdds}
            onChange={setShowsOdds}
          />
        )}
        {step && replay.fleets[target] && (
          <Switch label={text.showShips} on={showsShips} onChange={setShowsShips} />
        )}
      </div>
    </div>
  );
}
