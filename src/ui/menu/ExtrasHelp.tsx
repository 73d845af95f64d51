import type { ReactElement } from 'react';
import { EMPTY_CHART, WEAPONS, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { weaponsText } from '../../i18n/en/weapons.ts';
import { Islands } from '../board/Islands.tsx';
import { Swatch } from '../board/Mark.tsx';
import { Readings } from '../board/WeaponMarks.tsx';
import { isTouchScreen } from '../kit/focus.ts';
import { Inputs } from './HelpInputs.tsx';
import './menu.css';

const ONE_ISLAND = [0];
const ONE_READING = {
  rules: { size: 2, lengths: [], touching: true },
  chart: { ...EMPTY_CHART, pings: [{ at: 0, count: 2 }] },
};

/** The part of Help that only rules with weapons or islands need. */
export function ExtrasHelp({ rules }: { readonly rules: Rules }): ReactElement {
  const text = useText(weaponsText);
  const battle = useText(battleText);
  const { keyNames } = useText(menuText);
  const inputs = [
    ...WEAPONS.map((weapon) => ({ name: battle.weapons[weapon], does: text.does[weapon] })),
    { name: <kbd>W</kbd>, does: text.keys.next },
    { name: <kbd>R</kbd>, does: text.keys.turn },
    { name: <kbd>{keyNames.escape}</kbd>, does: text.keys.cancel },
  ];
  return (
    <>
      {rules.weapons && (
        <>
          <Inputs heading={text.heading} inputs={inputs} />
          <p>{text.charging}</p>
          <p>
            {isTouchScreen() ? text.byTouch : text.byMouse} {battle.answers.weaponsHelp}
          </p>
        </>
      )}
      <ul className="help-marks">
        {rules.weapons && (
          <li>
            <Swatch>
              <span className="help-reading">
                <Readings {...ONE_READING} />
              </span>
            </Swatch>
            {text.reading}
          </li>
        )}
        {rules.islands && (
          <li>
            <Swatch>
              <Islands size={1} islands={ONE_ISLAND} />
            </Swatch>
            {text.island}
          </li>
        )}
      </ul>
    </>
  );
}
