import type { ReactElement } from 'react';
import { isDuel, presetOf } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { Mark, Swatch } from '../board/Mark.tsx';
import { ShipArt } from '../board/ShipArt.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { isTouchScreen } from '../kit/focus.ts';
import { closeDialog, useDialogs } from '../kit/menu-state.ts';
import { onDemand } from '../kit/on-demand.tsx';
import { Inputs } from './HelpInputs.tsx';
import './menu.css';

const ExtrasHelp = onDemand(async () => (await import('./ExtrasHelp.tsx')).ExtrasHelp);

export function HelpDialog(): ReactElement {
  const text = useText(menuText);
  const common = useText(commonText);
  const chosenRules = useSettings((settings) => settings.rules);
  const rules = useDialogs(({ game }) => game?.rules) ?? chosenRules;
  const { marks, keys, keyNames } = text;
  const legend = [
    [marks.miss, <Mark key="miss" kind="miss" />],
    [marks.hit, <Mark key="hit" kind="hit" />],
    [marks.wreck, <ShipArt key="wreck" length={2} look="wreck" />],
    [marks.latest, null],
    [marks.water, <Mark key="water" kind="water" />],
    [marks.marked, <Mark key="aim" kind="aim" />],
  ] as const;
  const shortcuts = [
    [keyNames.arrows, keys.arrows],
    [keyNames.enter, keys.enter],
    [`H6, ${keyNames.enter}`, keys.square],
    ['R', keys.turn],
    [keyNames.remove, keys.remove],
    [`F, ${keyNames.enter}`, keys.salvo],
    ['U', keys.undo],
    [`H, ${keyNames.enter}`, keys.hint],
    [keyNames.escape, keys.escape],
    ['?', keys.help],
  ] as const;
  const isTouch = isTouchScreen();
  return (
    <Dialog heading={text.help} onClose={closeDialog}>
      <div className="stack help">
        {isTouch && <Inputs heading={text.gesturesHeading} inputs={Object.values(text.gestures)} />}
        <h3>{isDuel(rules) ? `${common.rules}: ${common.presets[presetOf(rules)]}` : common.rules}</h3>
        <p>{text.howToPlay}</p>
        <p>{common.describeRules(rules)}</p>
        {(rules.weapons || rules.islands) && <ExtrasHelp rules={rules} />}
        <h3>{text.marksHeading}</h3>
        <ul className="help-marks">
          {legend.map(([name, picture]) => (
            <li key={name}>
              <Swatch latest={name === marks.latest}>
                {name === marks.wreck ? <span className="help-wreck">{picture}</span> : picture}
              </Swatch>
              {name}
            </li>
          ))}
        </ul>
        {!isTouch && <Inputs heading={text.mouseHeading} inputs={Object.values(text.mouse)} />}
        <Inputs
          heading={text.keysHeading}
          inputs={shortcuts.map(([key, does]) => ({ name: <kbd>{key}</kbd>, does }))}
        />
        <h3>{text.typingHeading}</h3>
        <p>{text.typing}</p>
      </div>
    </Dialog>
  );
}
