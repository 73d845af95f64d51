import type { ReactElement } from 'react';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { formatDay } from '../../store/daily/days.ts';
import { useDailyResults, useStreaks, useToday } from '../../store/daily/hooks.ts';
import { isUnfinished } from '../../store/daily/tries.ts';
import { isSunk, resultOn } from '../../store/saved/daily.ts';
import { navigate } from '../kit/address.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Month, type DayLook } from './Month.tsx';
import { scoreOf } from './words.ts';
import './calendar.css';

const TALLIES = ['current', 'best', 'sunk'] as const;
const LEGEND = ['parMet', 'sunk', 'gaveUp', 'unfinished'] as const;
const SIGNS = { parMet: '★', sunk: '✓', gaveUp: '×', unfinished: '…' };

interface Props {
  /** The day that is on screen behind it. */
  readonly shown: Day;
  readonly onClose: () => void;
}

export function CalendarDialog({ shown, onClose }: Props): ReactElement {
  const text = useText(dailyText);
  const today = useToday();
  const results = useDailyResults();
  const streaks = useStreaks();

  function lookOf(day: Day): DayLook {
    const result = resultOn(results, day);
    if (result) {
      const shots = result.run.length;
      const kind = !isSunk(result) ? 'gaveUp' : shots <= (result.par ?? 0) ? 'parMet' : 'sunk';
      return { kind, state: scoreOf(result, text), sign: SIGNS[kind] + (isSunk(result) ? shots : '') };
    }
    const kind = isUnfinished(day) ? 'unfinished' : day > today ? 'future' : 'open';
    return { kind, state: text.days[kind], sign: kind === 'unfinished' ? SIGNS[kind] : '' };
  }
  function open(day: Day): void {
    onClose();
    if (day !== shown) navigate('daily', formatDay(day));
  }

  return (
    <Dialog heading={text.calendar} onClose={onClose}>
      <dl className="calendar-tallies">
        {TALLIES.map((tally) => (
          <div key={tally}>
            <dt className="note">{text.tallies[tally]}</dt>
            <dd>{streaks[tally]}</dd>
          </div>
        ))}
      </dl>
      <Month start={shown} today={today} lookOf={lookOf} onChoose={open} />
      <ul className="calendar-legend note" aria-hidden="true">
        {LEGEND.map((kind) => (
          <li key={kind}>
            {SIGNS[kind]} {text.legend[kind]}
          </li>
        ))}
      </ul>
      <p className="note">
        {text.calendarNote} {text.parNote}
      </p>
    </Dialog>
  );
}
