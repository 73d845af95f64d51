import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/languages.ts';
import { platform } from '../../store/platform.ts';
import {
  changeSettings,
  playSound,
  SHOT_CLOCKS,
  SPEEDS,
  THEMES,
  useSettings,
} from '../../store/saved/settings.ts';
import { Choice } from '../kit/Choice.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { isTouchScreen } from '../kit/focus.ts';
import { closeDialog } from '../kit/menu-state.ts';
import { Switch } from '../kit/Switch.tsx';

const SAMPLE_BUZZ_MS = 30;

/** Desktop Chromium has the function and nothing to shake. */
function canVibrate(): boolean {
  return 'vibrate' in navigator && isTouchScreen();
}

function setVibration(vibration: boolean): void {
  changeSettings({ vibration });
  if (vibration) platform().vibrate([SAMPLE_BUZZ_MS]);
}

export function SettingsDialog(): ReactElement {
  const text = useText(menuText);
  const { mute } = useText(commonText);
  const settings = useSettings();
  const setVolume = (volume: number): void => {
    changeSettings({ volume, muted: false });
    playSound('place');
  };
  return (
    <Dialog heading={text.settings} onClose={closeDialog}>
      <div className="stack">
        <fieldset className="field">
          <legend className="label">{text.sound}</legend>
          <div className="row">
            <input
              type="range"
              aria-label={text.volume}
              min={0}
              max={100}
              step={5}
              value={Math.round(settings.volume * 100)}
              onChange={({ target }) => setVolume(target.valueAsNumber / 100)}
            />
            <Switch label={mute} on={settings.muted} onChange={(muted) => changeSettings({ muted })} />
          </div>
        </fieldset>
        {canVibrate() && <Switch label={text.vibration} on={settings.vibration} onChange={setVibration} />}
        <Choice
          label={text.speed}
          options={SPEEDS}
          value={settings.speed}
          nameOf={(speed) => text.speeds[speed]}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Choice
          label={text.theme}
          options={THEMES}
          value={settings.theme}
          nameOf={(theme) => text.themes[theme]}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Choice
          label={text.shotClock}
          options={SHOT_CLOCKS}
          value={settings.shotClock}
          nameOf={text.shotClockOf}
          note={text.shotClockNote}
          onChange={(shotClock) => changeSettings({ shotClock })}
        />
        <label className="field inline">
          <span className="label">{text.language}</span>
          <select
            value={settings.language ?? ''}
            onChange={({ target }) =>
              changeSettings({ language: LANGUAGES.find((language) => language === target.value) ?? null })
            }
          >
            <option value="">{text.browserLanguage}</option>
            {LANGUAGES.map((language) => (
              <option key={language} value={language} lang={language}>
                {LANGUAGE_NAMES[language]}
              </option>
            ))}
          </select>
        </label>
      </div>
    </Dialog>
  );
}
