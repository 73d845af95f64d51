import { useId, useState, type ReactElement } from 'react';
import { PRESET_NAMES, presetOf, PRESETS, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { Icon } from '../kit/Icon.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { FleetPicture } from './FleetPicture.tsx';
import './setup.css';

const CustomRules = onDemand(async () => (await import('./CustomRules.tsx')).CustomRules);
const NewIslands = onDemand(async () => (await import('./NewIslands.tsx')).NewIslands);
const RuleSets = onDemand(async () => (await import('./RuleSets.tsx')).RuleSets);

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

export function RulesPicker({ rules, onChange }: Props): ReactElement {
  const common = useText(commonText);
  const text = useText(placingText);
  const [dialog, setDialog] = useState<'sets' | 'custom' | null>(null);
  const noteId = useId();
  const current = presetOf(rules);
  const close = (): void => setDialog(null);
  const choose = (name: string): void => {
    const preset = PRESET_NAMES.find((known) => known === name);
    if (preset) onChange(PRESETS[preset]);
    setDialog(preset ? null : 'custom');
  };
  return (
    <div className="rules-picker">
      <select
        aria-label={common.rules}
        aria-describedby={noteId}
        value={current}
        onChange={({ target }) => choose(target.value)}
      >
        {[...PRESET_NAMES, 'custom' as const].map((name) => (
          <option key={name} value={name}>
            {common.presets[name]}
          </option>
        ))}
      </select>
      <button
        type="button"
        className="plain"
        title={text.compareRules}
        aria-label={text.compareRules}
        aria-haspopup="dialog"
        onClick={() => setDialog('sets')}
      >
        <FleetPicture lengths={rules.lengths} />
        <Icon name="right" />
      </button>
      <p id={noteId} className="note">
        {current === 'custom' ? (
          <>
            {common.describeRules(rules)}{' '}
            <button type="button" className="link" onClick={() => setDialog('custom')}>
              {text.editRules}
            </button>
          </>
        ) : (
          text.presetNotes[current]
        )}{' '}
        {rules.randomIslands && <NewIslands {...{ rules, onChange }} />}
      </p>
      {dialog === 'sets' && <RuleSets rules={rules} onChoose={choose} onClose={close} />}
      {dialog === 'custom' && <CustomRules rules={rules} onChange={onChange} onClose={close} />}
    </div>
  );
}
