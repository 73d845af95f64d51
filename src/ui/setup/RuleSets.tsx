import type { ReactElement } from 'react';
import { PRESET_NAMES, presetOf, PRESETS, type Preset, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { customRulesText } from '../../i18n/en/menu.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { rulesToEdit } from '../../store/saved/settings.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { FleetPicture } from './FleetPicture.tsx';
import './rule-sets.css';

/** Stands for a custom fleet until one has been chosen. */
const EVERY_LENGTH = [6, 5, 4, 3, 2, 1];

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
          const shown = name === 'custom' ? custom : PRESETS[name];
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
