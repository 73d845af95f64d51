import { useEffect, useState, type ReactElement } from 'react';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { parseDay } from '../../store/daily/days.ts';
import { useToday } from '../../store/daily/hooks.ts';
import { isHeld, settleTries, visitTo } from '../../store/daily/tries.ts';
import type { ScreenProps } from '../kit/address.ts';
import { Message } from '../kit/Message.tsx';
import { DailyHunt } from './DailyHunt.tsx';
import { DayResult } from './DayResult.tsx';
import { TodayLink } from './links.tsx';
import { useDayName } from './words.ts';

function DayScreen({ asked }: { readonly asked: Day | null }): ReactElement {
  const text = useText(dailyText);
  const nameOf = useDayName();
  const today = useToday();
  const [visit, setVisit] = useState(() => ({ ...visitTo(asked, today), today }));
  // Midnight never takes away a try that has been begun, or the result that is being read.
  if (visit.today !== today) setVisit({ ...(isHeld(visit) ? visit : visitTo(asked, today)), today });
  useEffect(() => settleTries(today), [today]);

  const { day, kind } = visit;
  if (kind === 'result')
    return <DayResult day={day} onPractise={() => setVisit({ day, kind: 'practice', today })} />;
  if (kind !== 'future') return <DailyHunt key={`${kind}${day}`} day={day} practice={kind === 'practice'} />;
  return (
    <Message heading={text.future.heading} detail={text.future.detail(nameOf(day, { dateStyle: 'long' }))}>
      <TodayLink />
    </Message>
  );
}

export function DailyScreen({ rest }: ScreenProps): ReactElement {
  const text = useText(dailyText);
  // Chat apps add full stops, brackets and parameters.
  const [date = ''] = /^[\w-]*/.exec(rest) ?? [];
  const asked = parseDay(date);
  if (date === '' || asked !== null) return <DayScreen key={date} asked={asked} />;
  return (
    <Message {...text.noSuchDay}>
      <TodayLink />
    </Message>
  );
}
