import type { ReactElement } from 'react';
import type { BySeat, GradedShot } from '../../engine/internal.ts';
import { useGrammar, useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import type { Reviewed } from '../../store/review/link.ts';
import type { Cursor } from './cursor.ts';
import type { ReviewWords } from './words.ts';

interface Props {
  readonly seats: Reviewed['seats'];
  readonly cursor: Cursor;
  /** Each side's last shot, once all of its shots are graded. */
  readonly totals: BySeat<GradedShot | undefined>;
  readonly words: ReviewWords;
}

/** Each side's scores, on the button that shows its shots. */
export function Sides({ seats, cursor, totals, words: { text, names, luck } }: Props): ReactElement {
  const { levels } = useText(commonText);
  const { number } = useGrammar();
  return (
    <div className="review-sides" role="group" aria-label={text.sides}>
      {cursor.shooters.map((seat) => {
        const [participant, total] = [seats[seat], totals[seat]];
        const showsLevel = participant.kind === 'computer' && participant.title !== 'admiral';
        return (
          <button
            key={seat}
            type="button"
            aria-pressed={seat === cursor.seat}
            onClick={() => cursor.turnTo(seat)}
          >
            <span className="label">
              {names[seat]}
              {showsLevel && ` · ${levels[participant.level]}`}
            </span>{' '}
            <span>
              {text.skill} <b>{total ? number(total.skill) : '–'}</b>
            </span>{' '}
            <span>
              {text.luck} <b>{total ? luck(total.luck) : '–'}</b>
            </span>
          </button>
        );
      })}
    </div>
  );
}
