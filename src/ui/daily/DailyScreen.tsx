import { useEffect, useState, type ReactElement } from 'react';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { parseDay } from '../../store/daily/days.ts';
import { useToday } from '../../store/daily/hooks.ts';
import { isHeld, settleTries, visitTo, type Visit } from '../../store/daily/tries.ts';
import { addressOf, type ScreenProps } from '../kit/address.ts';
import { Message } from '../kit/Message.tsx';
import { DailyHunt } from './DailyHunt.tsx';
import { DayResult } from './DayResult.tsx';
import { TodayLink } from './links.tsx';
import { useDayName } from './words.ts';

/** Marks the history entry of a dated address that was opened on its own day. The mark outlasts a reload. */
const OPENED_AS_TODAY = 'opened-as-today';

/** Null where the address stood for today's hunt, and the date changed before the first shot. */
function arrive(asked: Day | null, today: Day): Visit | null {
  const visit = visitTo(asked, today);
  const isMissed = visit.kind === 'practice' || visit.kind === 'future';
  return isMissed && history.state === OPENED_AS_TODAY ? null : visit;
}

function DayScreen({ asked }: { readonly asked: Day | null }): ReactElement | null {
  const text = useText(dailyText);
  const nameOf = useDayName();
  const today = useToday();
  const [{ visit, seenOn }, setShown] = useState(() => ({ visit: arrive(asked, today), seenOn: today }));
  // Midnight never takes away a try that has been begun, or the result that is being read.
  if (seenOn !== today)
    setShown({ visit: visit && isHeld(visit) ? visit : arrive(asked, today), seenOn: today });
  useEffect(() => settleTries(today), [today]);
  useEffect(() => {
    if (!visit) location.replace(addressOf('daily'));
    else if (asked === today) history.replaceState(OPENED_AS_TODAY, '');
  }, [visit, asked, today]);

  if (!visit) return null;
  const { day, kind } = visit;
  if (kind === 'result')
    return <DayResult day={day} onPractise={() => setShown({ visit: { day, kind: 'practice' }, seenOn })} />;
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
