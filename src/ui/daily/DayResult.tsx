import { useMemo, useState, type ReactElement } from 'react';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { useDailyPar, useDailyResults, useToday } from '../../store/daily/hooks.ts';
import { finishedTry } from '../../store/daily/tries.ts';
import { resultOn } from '../../store/saved/daily.ts';
import { focusOnMount } from '../kit/focus.ts';
import { ReviewButton } from '../result/NextSteps.tsx';
import { CalendarDialog } from './CalendarDialog.tsx';
import { ShareResult, TodayLink } from './links.tsx';
import { scoreOf, useDayName } from './words.ts';

interface Props {
  readonly day: Day;
  readonly onPractise: () => void;
}

/** A counted try that ended on an earlier day, or on another device. */
export function DayResult({ day, onPractise }: Props): ReactElement | null {
  const text = useText(dailyText);
  const nameOf = useDayName();
  const today = useToday();
  const result = resultOn(useDailyResults(), day);
  const [choosing, setChoosing] = useState(false);
  const match = useMemo(() => finishedTry(day), [day]);
  // A result that was kept without its par gains it here.
  useDailyPar(day);
  if (!result) return null;
  return (
    <div className="page narrow">
      <div className="headline">
        <h1 tabIndex={-1} ref={focusOnMount}>
          {text.title(nameOf(day))}
        </h1>
        <p role="status">{scoreOf(result, text)}</p>
        {day === today && <p>{text.comeBack}</p>}
      </div>
      <div className="card">
        <ShareResult day={day} result={result} />
      </div>
      <div className="row centred">
        {match && <ReviewButton match={match} />}
        {day < today && (
          <button type="button" onClick={onPractise}>
            {text.practise}
          </button>
        )}
        {day !== today && <TodayLink />}
        <button type="button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {text.calendar}
        </button>
      </div>
      {choosing && <CalendarDialog shown={day} onClose={() => setChoosing(false)} />}
    </div>
  );
}
