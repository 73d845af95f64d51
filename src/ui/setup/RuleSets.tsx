import type { ReactElement } from 'react';
import { PRESET_NAMES, presetOf, PRESETS, WEAPONS, type Preset, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { customRulesText } from '../../i18n/en/menu.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { rulesToEdit } from '../../store/saved/settings.ts';
import { Islands } from '../board/Islands.tsx';
import { WeaponIcon } from '../board/WeaponIcon.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { FleetPicture } from './FleetPicture.tsx';
import './rule-sets.css';

/** Stands for a custom fleet until one has been chosen. */
const EVERY_LENGTH = [6, 5, 4, 3, 2, 1];

/** Stands for any islands, on a sea of two squares a side. */
const SOME_LAND = [0, 1, 2];

interface Props {
  readonly rules: Rules;
  readonly onChoose: (name: Preset | 'custom') => void;
  readonly onClose: () => void;
}

/** Every rule set, with its fleet and what sets it apart. */
export function RuleSets({ rules, onChoose, onClose }: Props): ReactElement {
  const text = useText(customRulesText);
  const common = useText(commonText);
  const { presetNotes } = useText(placingText);
  const current = presetOf(rules);
  const custom = rulesToEdit(rules);
  return (
    <Dialog heading={text.ruleSets} wide onClose={onClose}>
      <ul className="rule-sets">
        {[...PRESET_NAMES, 'custom' as const].map((name) => {
          const shown: Rules = name === 'custom' ? custom : PRESETS[name];
          const isSet = presetOf(shown) === name;
          return (
            <li key={name}>
              <button
                type="button"
                aria-pressed={name === current}
                data-autofocus={name === current || undefined}
                onClick={() => onChoose(name)}
              >
                <strong>{common.presets[name]}</strong>{' '}
                <span className={isSet ? 'rule-set-sea' : 'rule-set-sea undecided'}>
                  <FleetPicture lengths={isSet ? shown.lengths : EVERY_LENGTH} />
                  {isSet &&
                    shown.weapons &&
                    WEAPONS.slice(1).map((weapon) => <WeaponIcon key={weapon} weapon={weapon} />)}
                  {isSet && shown.islands && (
                    <span className="rule-set-land">
                      <Islands size={2} islands={SOME_LAND} />
                    </span>
                  )}
                </span>
                <span>{name === 'custom' ? text.note : presetNotes[name]}</span>{' '}
                {isSet && <small>{common.describeRules(shown)}</small>}
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
