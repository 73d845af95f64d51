import { useRef, useState, type ReactElement } from 'react';
import {
  judgeMove,
  moveRefusal,
  otherSeat,
  parseMoveCommand,
  parseSquare,
  sameMove,
  weaponRefusal,
} from '../../engine/internal.ts';
import type {
  Appraisal,
  Judgement,
  Move,
  ReviewedMove,
  Rules,
  Square,
  Weapon,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { typingText } from '../../i18n/en/common.ts';
import { explainMoveNotation } from '../battle/commands.ts';
import { Sight, type SightHandle } from '../battle/weapons/Sight.tsx';
import { WeaponPicker } from '../battle/weapons/WeaponPicker.tsx';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import { CommandBox, explainNotation } from '../kit/CommandBox.tsx';
import { useRemark } from '../kit/remark.ts';
import type { Exercise } from '../kit/review-address.ts';
import { Commentary } from './Commentary.tsx';
import { betterFrame, Diagram, takenFrame } from './Diagram.tsx';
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

const UNARMED = { charge: 0, pinged: false };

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
  const { chart, armament = UNARMED } = volley;
  const rival = played.compared ? (appraisal.best[0] ?? played.best) : played.best;
  const tries = exercise.tried.map((move) => judgeMove(appraisal, move, rival));
  const [remark, say] = useRemark();
  const [weapon, setWeapon] = useState<Weapon>('shell');
  const nextButton = useRef<HTMLButtonElement>(null);
  const sight = useRef<SightHandle>(null);
  const others = volley.move
    ? []
    : volley.shots.map(({ square }) => square).filter((square) => square !== played.square);
  const found = tries.find((tried) => improvesOn(played, tried));
  const answered = gaveUp || found !== undefined;
  const isArmed = appraisal.moves !== undefined && !answered;

  /** Why this move cannot be tried, or null if it can. */
  function objection(move: Move): string | null {
    const refusal = moveRefusal(rules, chart, armament, move);
    if (move.weapon === 'shell' && (refusal || others.includes(move.at)))
      return text.closed(words.square(move.at));
    if (refusal) return refusal === 'wrong-count' ? null : battle.refusals[refusal];
    return sameMove(move, played.step.move) ? text.same(words.move(move)) : null;
  }

  function attempt(move: Move): boolean {
    if (answered) return false;
    const refused = objection(move);
    if (refused) {
      say(refused);
      return false;
    }
    const tried = judgeMove(appraisal, move, rival);
    const name = words.square(move.at);
    onChange({ ...exercise, tried: [...exercise.tried.filter((other) => !sameMove(other, move)), move] });
    if (improvesOn(played, tried)) nextButton.current?.focus({ preventScroll: true });
    else if (tried.compared) say(text.betterMove(words.move(move)));
    else say(tried.chance > 0 ? text.warmer(name, tried.chance) : text.empty(name));
    return true;
  }

  function takeUp(chosen: Weapon): boolean {
    const refusal = weaponRefusal(chosen, armament);
    if (refusal) say(battle.refusals[refusal]);
    else setWeapon(chosen);
    return !refusal;
  }

  function onChoose(at: Square): void {
    if (weapon === 'shell') attempt({ weapon, at });
    else sight.current?.press(at);
  }

  function onCommand(typed: string): boolean {
    const read = (line: string): ReturnType<typeof parseMoveCommand> =>
      parseMoveCommand(line, rules.size, battle.moveVocabulary);
    // A square alone is for the weapon in hand.
    const command = rules.weapons && (read(typed) ?? read(`${weapon} ${typed}`));
    if (!command) {
      const square = parseSquare(typed, rules.size);
      if (!square.ok) say(explainNotation(square.error, rules.size, typing));
      return square.ok && attempt({ weapon: 'shell', at: square.value });
    }
    if (!command.ok) say(explainMoveNotation(command.error, rules.size, battle, typing));
    else if (command.value.type === 'move') return attempt(command.value.move);
    else if (command.value.type === 'choose') return takeUp(command.value.weapon);
    else say(battle.answers.charge(battle.you, armament.charge));
    return command.ok;
  }

  function sentence(): string {
    if (found) return words.reason(found, others.length > 0);
    if (gaveUp)
      return played.mistake || played.compared
        ? words.explanation(played)
        : text.answer(words.comparison(played));
    if (remark) return remark.text;
    if (isArmed) return text.promptArmed(number, words.move(played.step.move));
    const prompt = text.prompt(number, words.square(played.square));
    return others.length > 0 ? `${prompt} ${text.restOfSalvo(others.map(words.square))}` : prompt;
  }

  const frames = [played, ...tries].map((one) => ({ ...takenFrame(one), faint: one !== (found ?? played) }));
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
          chart={chart}
          disabled={answered}
          onChoose={onChoose}
          dimmed={answered}
          marked={others}
          above={
            <>
              <Diagram
                {...{ rules, frames }}
                better={gaveUp ? betterFrame(played) : null}
                mistake={gaveUp ? played.mistake : null}
              />
              {isArmed && (
                <Sight
                  ref={sight}
                  {...{ rules, chart, weapon, say }}
                  onMove={attempt}
                  onCancel={() => setWeapon('shell')}
                />
              )}
            </>
          }
        />
        <div className="review-fleet-row">
          <FleetList
            className="review-fleet"
            label={words.sides[otherSeat(volley.seat)].fleet}
            rules={rules}
            chart={chart}
          />
        </div>
      </div>
      <div className="review-panel">
        {isArmed && <WeaponPicker {...{ weapon, armament }} onChoose={takeUp} />}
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
          {!answered && <CommandBox placeholder={battle.typeSquare} onCommand={onCommand} />}
        </div>
      </div>
    </div>
  );
}
