import { useRef, type ReactElement } from 'react';
import {
  judgeSquare,
  openSquares,
  otherSeat,
  parseSquare,
  type Appraisal,
  type Judgement,
  type ReviewedMove,
  type Rules,
  type Square,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { typingText } from '../../i18n/en/common.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import { CommandBox, explainNotation } from '../kit/CommandBox.tsx';
import { useRemark } from '../kit/remark.ts';
import type { Exercise } from '../kit/review-address.ts';
import { Commentary } from './Commentary.tsx';
import { Diagram } from './Diagram.tsx';
import type { ReviewWords } from './words.ts';
import './review.css';

interface Props {
  readonly rules: Rules;
  /** The costly shot that is to be fired again, and its number among its side's. */
  readonly played: ReviewedMove;
  readonly number: number;
  readonly appraisal: Appraisal;
  readonly exercise: Exercise;
  readonly title: string;
  readonly isLast: boolean;
  readonly words: ReviewWords;
  readonly onChange: (exercise: Exercise) => void;
  readonly onNext: () => void;
  readonly onLeave: () => void;
}

/** A try succeeds if its grade is good or best, and higher than that of the shot in the game. */
function improvesOn(played: Judgement, { grade }: Judgement): boolean {
  return grade === 'best' || (grade === 'good' && played.grade !== 'good');
}

/** Scrolls as well, since the button that led here may have been far down the page. */
function startAt(heading: HTMLElement | null): void {
  if (!heading) return;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** The best square stays off the page until it is found or asked for. */
export function Retry({
  rules,
  played,
  number,
  appraisal,
  exercise,
  title,
  isLast,
  words,
  onChange,
  onNext,
  onLeave,
}: Props): ReactElement {
  const { volley } = played.step;
  const text = words.text.retry;
  const battle = useText(battleText);
  const typing = useText(typingText);
  const { gaveUp } = exercise;
  const tries = exercise.tried.map((square) => judgeSquare(appraisal, square, played.best));
  const [remark, say] = useRemark();
  const nextButton = useRef<HTMLButtonElement>(null);
  const others = volley.shots.map(({ square }) => square).filter((square) => square !== played.square);
  const found = tries.find((tried) => improvesOn(played, tried));
  const answered = gaveUp || found !== undefined;

  function attempt(square: Square): boolean {
    const name = words.square(square);
    const isOpen = openSquares(rules, volley.chart).includes(square) && !others.includes(square);
    if (answered) return false;
    if (!isOpen || square === played.square) {
      say(isOpen ? text.same(name) : text.closed(name));
      return false;
    }
    const tried = judgeSquare(appraisal, square, played.best);
    onChange({ ...exercise, tried: [...new Set([...exercise.tried, square])] });
    if (improvesOn(played, tried)) nextButton.current?.focus({ preventScroll: true });
    else say(tried.chance > 0 ? text.warmer(name, tried.chance) : text.empty(name));
    return true;
  }

  function onCommand(typed: string): boolean {
    const square = parseSquare(typed, rules.size);
    if (!square.ok) say(explainNotation(square.error, rules.size, typing));
    return square.ok && attempt(square.value);
  }

  function sentence(): string {
    if (found) return words.reason(found, others.length > 0);
    if (gaveUp) return played.mistake ? words.explanation(played) : text.answer(words.comparison(played));
    const prompt = text.prompt(number, words.square(played.square));
    return (
      remark?.text ?? (others.length > 0 ? `${prompt} ${text.restOfSalvo(others.map(words.square))}` : prompt)
    );
  }

  const frames = [played, ...tries].map((one) => ({ ...one, faint: one !== (found ?? played) }));
  return (
    <div className="review">
      <div className="review-heading">
        <h1 ref={startAt} tabIndex={-1}>
          {title}
        </h1>
      </div>
      <div className="review-board">
        <ChartBoard
          label={battle.enemyWaters}
          className="review-grid"
          highlighted={!answered}
          aiming={!answered}
          rules={rules}
          chart={volley.chart}
          disabled={answered}
          onChoose={attempt}
          dimmed={answered}
          marked={others}
          above={
            <Diagram
              size={rules.size}
              frames={frames}
              better={gaveUp ? { square: played.best, chance: played.bestChance } : null}
              mistake={gaveUp ? played.mistake : null}
            />
          }
        />
        <div className="review-fleet-row">
          <FleetList
            className="review-fleet"
            label={words.sides[otherSeat(volley.seat)].fleet}
            rules={rules}
            chart={volley.chart}
          />
        </div>
      </div>
      <div className="review-panel">
        <Commentary
          grade={found?.grade}
          title={found ? text.solved : gaveUp ? words.text.bestShot : text.yourShot}
        >
          <span key={remark?.id}>{sentence()}</span>
        </Commentary>
        <div className="row">
          <button
            ref={nextButton}
            type="button"
            className={answered ? 'primary' : undefined}
            // The second half of a double click must not skip the answer.
            onClick={({ detail }) =>
              answered ? detail < 2 && onNext() : onChange({ ...exercise, gaveUp: true })
            }
          >
            {!answered ? text.reveal : isLast ? text.finish : text.next}
          </button>
          <button type="button" onClick={onLeave}>
            {text.leave}
          </button>
        </div>
        {!answered && <CommandBox placeholder={battle.typeSquare} onCommand={onCommand} />}
      </div>
    </div>
  );
}
