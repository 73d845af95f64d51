import { useState, type ReactElement } from 'react';
import { PRESET_NAMES, presetOf, PRESETS, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { onDemand } from '../kit/on-demand.tsx';

const CustomRules = onDemand(async () => (await import('./CustomRules.tsx')).CustomRules);

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

export function RulesPicker({ rules, onChange }: Props): ReactElement {
  const text = useText(commonText);
  const { editRules } = useText(placingText);
  const [editing, setEditing] = useState(false);
  const current = presetOf(rules);
  const choose = (name: string): void => {
    const preset = PRESET_NAMES.find((known) => known === name);
    if (preset) onChange(PRESETS[preset]);
    else setEditing(true);
  };
  return (
    <div className="field">
      <label className="field inline">
        <span className="label">{text.rules}</span>
        <select value={current} onChange={({ target }) => choose(target.value)}>
          {[...PRESET_NAMES, 'custom' as const].map((name) => (
            <option key={name} value={name}>
              {text.presets[name]}
            </option>
          ))}
        </select>
      </label>
      <div className="note">
        {text.describeRules(rules)}{' '}
        {current === 'custom' && (
          <button type="button" className="link" onClick={() => setEditing(true)}>
            {editRules}
          </button>
        )}
      </div>

      {editing && <CustomRules rules={rules} onChange={onChange} onClose={() => setEditing(false)} />}
    </div>
  );
}
