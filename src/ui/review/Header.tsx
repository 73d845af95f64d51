import { useState, type ReactElement } from 'react';
import { presetOf, type BySeat, type GradedShot } from '../../engine/internal.ts';
import { useGrammar, useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { linkTo } from '../kit/address.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { readBookmark, replayCode } from '../kit/review-address.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
import type { Cursor } from './cursor.ts';
import type { ReviewWords } from './words.ts';
import './review.css';

interface ReviewHeadingProps {
  readonly reviewed: Reviewed;
  readonly words: ReviewWords;
}

export function ReviewHeading({ reviewed, words: { text, result } }: ReviewHeadingProps): ReactElement {
  const { presets } = useText(commonText);
  const [sharing, setSharing] = useState(false);
  const preset = presetOf(reviewed.replay.rules);
  return (
    <div className="review-heading">
      <h1>{text.heading}</h1>
      <p className="note">{preset === 'custom' ? result : `${presets[preset]} · ${result}`}</p>
      <div className="row end">
        {readBookmark().canGoBack && (
          <button type="button" onClick={() => history.back()}>
            {text.back}
          </button>
        )}
        <button type="button" aria-haspopup="dialog" onClick={() => setSharing(true)}>
          {text.share}
        </button>
      </div>
      {sharing && (
        <Dialog heading={text.share} onClose={() => setSharing(false)}>
          <div className="stack">
            <p className="note">{text.shareNote}</p>
            <ShareBox label={text.link} value={linkTo('review', replayCode(reviewed))} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface PlayerTabsProps {
  readonly cursor: Cursor;
  /** Each side's last shot, once all of its shots are graded. */
  readonly totals: BySeat<GradedShot | undefined>;
  readonly words: ReviewWords;
}

/** Each side's scores, on the button that shows its shots. */
export function PlayerTabs({ cursor, totals, words: { text, sides, luck } }: PlayerTabsProps): ReactElement {
  const { number } = useGrammar();
  return (
    <div className="review-players" role="group" aria-label={text.sides}>
      {cursor.shooters.map((seat) => {
        const total = totals[seat];
        return (
          <button
            key={seat}
            type="button"
            aria-pressed={seat === cursor.seat}
            onClick={() => cursor.turnTo(seat)}
          >
            <span className="label">{sides[seat].name}</span>{' '}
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
