import type { ReactElement } from 'react';
import { bySeat, SEATS, withSeat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { modesText } from '../../i18n/en/menu.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { changeModeRules, changeSettings, useModeRules, useSettings } from '../../store/saved/settings.ts';
import { beginMatch, SlotScreen } from '../battle/SlotScreen.tsx';
import { ModePicture } from '../board/ModePicture.tsx';
import { LevelPicker } from '../setup/LevelPicker.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';
import './watch.css';

const SLOT = 'watch';

export function WatchScreen(): ReactElement {
  const text = useText(modesText);
  const placing = useText(placingText);
  const { watchedLevels: levels } = useSettings();
  const rules = useModeRules('watch');
  const start = (): void =>
    beginMatch(SLOT, { rules, seats: bySeat((seat) => ({ kind: 'computer', level: levels[seat] })) }, null);
  return (
    <SlotScreen slot={SLOT}>
      <div className="page narrow">
        <div className="headline">
          <h1>{text.watchHeading}</h1>
          <p>{text.watchDetail}</p>
        </div>
        <div className="card stack">
          <span className="watch-picture">
            <ModePicture page="watch" />
          </span>
          {SEATS.map((seat) => (
            <LevelPicker
              key={seat}
              label={seat === 0 ? text.sides.first : text.sides.second}
              value={levels[seat]}
              onChange={(level) => changeSettings({ watchedLevels: withSeat(levels, seat, level) })}
            />
          ))}
          <RulesPicker rules={rules} onChange={(chosen) => changeModeRules('watch', chosen)} />
        </div>
        <button type="button" className="primary" onClick={start}>
          {placing.start}
        </button>
      </div>
    </SlotScreen>
  );
}
