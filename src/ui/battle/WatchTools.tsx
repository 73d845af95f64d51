import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { menuText, modesText } from '../../i18n/en/menu.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { changeSettings, SPEEDS, useSettings } from '../../store/saved/settings.ts';
import { Switch } from '../kit/Switch.tsx';
import { ToolButton } from './Toolbar.tsx';
import './toolbar.css';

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
      <ToolButton icon={paused ? 'play' : 'pause'} onClick={() => store.runner.setPaused(!paused)}>
        {paused ? text.play : text.pause}
      </ToolButton>
      <ToolButton icon="step" onClick={step}>
        {text.step}
      </ToolButton>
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
      <div className="watch-switches">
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
