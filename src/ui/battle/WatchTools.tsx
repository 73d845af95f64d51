import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { modesText } from '../../i18n/en/modes.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { changeSettings, SPEEDS, useSettings } from '../../store/saved/settings.ts';
import { Switch } from '../kit/Switch.tsx';
import { Tool } from './Tool.tsx';

interface Props {
  readonly store: MatchStore;
  readonly paused: boolean;
}

export function WatchTools({ store, paused }: Props): ReactElement {
  const text = useText(modesText);
  const menu = useText(menuText);
  const { speed, watchedOdds, watchedRepeat } = useSettings();
  const step = (): void => (paused ? store.runner.step() : store.runner.setPaused(true));
  return (
    <>
      <Tool icon={paused ? 'play' : 'pause'} onClick={() => store.runner.setPaused(!paused)}>
        {paused ? text.play : text.pause}
      </Tool>
      <Tool icon="step" onClick={step}>
        {text.step}
      </Tool>
      <select
        aria-label={menu.speed}
        value={speed}
        onChange={({ target }) => changeSettings({ speed: SPEEDS[target.selectedIndex] ?? speed })}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {menu.speeds[option]}
          </option>
        ))}
      </select>
      <div className="switches">
        <Switch
          label={text.showOdds}
          on={watchedOdds}
          onChange={(on) => changeSettings({ watchedOdds: on })}
        />
        <Switch
          label={text.repeat}
          on={watchedRepeat}
          onChange={(on) => changeSettings({ watchedRepeat: on })}
        />
      </div>
    </>
  );
}
