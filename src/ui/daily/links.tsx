import { useMemo, type ReactElement } from 'react';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { formatDay } from '../../store/daily/days.ts';
import { useToday } from '../../store/daily/hooks.ts';
import { finishedTry } from '../../store/daily/tries.ts';
import { useSkill } from '../../store/review/skills.ts';
import type { DailyResult } from '../../store/saved/daily.ts';
import { addressOf, linkTo } from '../kit/address.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
import { shareTextOf, useDayName } from './words.ts';

/** It names the date, because after midnight the plain address may be the very one on screen. */
export function TodayLink(): ReactElement {
  const text = useText(dailyText);
  return (
    <a className="button" href={addressOf('daily', formatDay(useToday()))}>
      {text.todaysHunt}
    </a>
  );
}

export function ShareResult({
  day,
  result,
}: {
  readonly day: Day;
  readonly result: DailyResult;
}): ReactElement {
  const text = useText(dailyText);
  const nameOf = useDayName();
  const link = linkTo('daily', day === useToday() ? '' : formatDay(day));
  const skill = useSkill(
    useMemo(() => finishedTry(day), [day]),
    0,
  );
  return (
    <div className="stack">
      <ShareBox label={text.shareLabel} value={shareTextOf(nameOf(day), result, skill, link, text)} />
      <p className="note">{text.shareNote}</p>
    </div>
  );
}
