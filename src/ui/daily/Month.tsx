import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { addMonths, dateOf, firstOfMonth, weekdayOf, weeksOf } from '../../store/daily/days.ts';
import { arrowStep } from '../board/geometry.ts';
import { Icon } from '../kit/Icon.tsx';
import { useDayName } from './words.ts';
import './calendar.css';

export interface DayLook {
  readonly kind: 'parMet' | 'sunk' | 'gaveUp' | 'unfinished' | 'open' | 'future';
  /** Read after the date. */
  readonly state: string;
  /** Shown under it. */
  readonly sign: string;
}

interface Props {
  readonly start: Day;
  readonly today: Day;
  readonly lookOf: (day: Day) => DayLook;
  readonly onChoose: (day: Day) => void;
}

/** Where a key takes the cursor, as in a date picker, or null for any other key. */
function dayAfter({ key, shiftKey }: KeyboardEvent, day: Day): Day | null {
  const step = arrowStep(key);
  if (step) return day + step[0] + 7 * step[1];
  if (key === 'Home' || key === 'End') return day - weekdayOf(day) + (key === 'End' ? 6 : 0);
  if (key !== 'PageUp' && key !== 'PageDown') return null;
  return addMonths(day, (key === 'PageUp' ? -1 : 1) * (shiftKey ? 12 : 1));
}

/** One month at a time, with one stop for the Tab key. */
export function Month({ start, today, lookOf, onChoose }: Props): ReactElement {
  const text = useText(dailyText);
  const nameOf = useDayName();
  const headingId = useId();
  const cursorButton = useRef<HTMLButtonElement>(null);
  const [cursor, setCursor] = useState(start);
  // After a flight west, the day that was begun can be tomorrow.
  const lastDay = addMonths(firstOfMonth(lookOf(today + 1).kind === 'future' ? today : today + 1), 1) - 1;
  const moveTo = (day: Day): void => setCursor(Math.max(0, Math.min(lastDay, day)));
  const monday = cursor - weekdayOf(cursor);

  const onKeyDown = (event: KeyboardEvent, day: Day): void => {
    const next = event.altKey ? null : dayAfter(event, day);
    if (next === null) return;
    event.preventDefault();
    flushSync(() => moveTo(next));
    cursorButton.current?.focus();
  };
  const monthButton = (months: number, label: string): ReactElement => {
    const day = addMonths(cursor, months);
    const atEnd = day < 0 || day > lastDay;
    return (
      <button
        type="button"
        className="plain"
        aria-label={label}
        aria-disabled={atEnd}
        onClick={() => atEnd || moveTo(day)}
      >
        <Icon name={months < 0 ? 'left' : 'right'} />
      </button>
    );
  };
  const dayButton = (day: Day): ReactElement => {
    const { kind, state, sign } = lookOf(day);
    return (
      <button
        type="button"
        ref={day === cursor ? cursorButton : undefined}
        tabIndex={day === cursor ? 0 : -1}
        data-autofocus={day === cursor ? '' : undefined}
        data-kind={kind}
        data-sign={sign}
        aria-label={text.day(nameOf(day, { dateStyle: 'long' }), state)}
        aria-current={day === today ? 'date' : undefined}
        aria-disabled={kind === 'future'}
        onClick={() => kind === 'future' || onChoose(day)}
        onKeyDown={(event) => onKeyDown(event, day)}
      >
        {dateOf(day).getUTCDate()}
      </button>
    );
  };

  return (
    <div className="calendar-month">
      <div className="calendar-month-head">
        {monthButton(-1, text.previousMonth)}
        <h3 id={headingId} aria-live="polite">
          {nameOf(cursor, { month: 'long', year: 'numeric' })}
        </h3>
        {monthButton(1, text.nextMonth)}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA allows it, and it hands the arrow keys to the page. */}
      <table role="grid" aria-labelledby={headingId}>
        <thead>
          <tr>
            {Array.from({ length: 7 }, (_, weekday) => (
              <th key={weekday} scope="col" abbr={nameOf(monday + weekday, { weekday: 'long' })}>
                {nameOf(monday + weekday, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(cursor).map((week) => (
            <tr key={week.join()}>
              {week.map((day, weekday) => (
                <td key={weekday}>{day !== null && dayButton(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
