import { useState, type ReactElement } from 'react';
import { presetOf } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { today } from '../../store/daily/days.ts';
import { daySpoiledBy } from '../../store/daily/tries.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { linkTo } from '../kit/address.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { readBookmark, replayCode } from '../kit/review-address.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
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
            {daySpoiledBy(reviewed.replay, today()) !== null && (
              <p className="warning">{text.spoiler.warning}</p>
            )}
            <p className="note">{text.shareNote}</p>
            <ShareBox label={text.link} value={linkTo('review', replayCode(reviewed))} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
