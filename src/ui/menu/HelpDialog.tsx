import type { ReactElement, ReactNode } from 'react';
import { EMPTY_CHART, isDuel, presetOf, WEAPONS } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { weaponsText } from '../../i18n/en/weapons.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { Islands } from '../board/Islands.tsx';
import { Mark, Swatch } from '../board/Mark.tsx';
import { ShipArt } from '../board/ShipArt.tsx';
import { Readings } from '../board/WeaponMarks.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { isTouchScreen } from '../kit/focus.ts';
import { closeDialog, useDialogs } from '../kit/menu-state.ts';
import './menu.css';

interface Input {
  readonly name: ReactNode;
  readonly does: string;
}

function Inputs({ heading, inputs }: { readonly heading: string; readonly inputs: Input[] }): ReactElement {
  return (
    <>
      <h3>{heading}</h3>
      <dl className="help-inputs">
        {inputs.map(({ name, does }) => (
          <div key={does}>
            <dt>{name}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Weapons(): ReactElement {
  const text = useText(weaponsText);
  const { weapons: names } = useText(battleText);
  return (
    <>
      <Inputs
        heading={text.heading}
        inputs={WEAPONS.map((weapon) => ({ name: names[weapon], does: text.does[weapon] }))}
      />
      <p>
        {text.charging} {isTouchScreen() ? text.byTouch : text.byMouse}
      </p>
    </>
  );
}

const ONE_ISLAND = [0];
const ONE_READING = {
  rules: { size: 2, lengths: [], touching: true },
  chart: { ...EMPTY_CHART, pings: [{ at: 0, count: 2 }] },
};

export function HelpDialog(): ReactElement {
  const weapons = useText(weaponsText);
  const { answers } = useText(battleText);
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
    ...(rules.islands
      ? [[weapons.island, <Islands key="island" size={1} islands={ONE_ISLAND} />] as const]
      : []),
    ...(rules.weapons
      ? [
          [
            weapons.reading,
            <span key="reading" className="help-reading">
              <Readings {...ONE_READING} />
            </span>,
          ] as const,
        ]
      : []),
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
    ...(rules.weapons
      ? [
          ['W', weapons.keys.next],
          ['R', weapons.keys.turn],
          [keyNames.escape, weapons.keys.cancel],
        ]
      : []),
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
        {rules.weapons && <Weapons />}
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
        <p>
          {text.typing} {rules.weapons && answers.weaponsHelp}
        </p>
      </div>
    </Dialog>
  );
}
