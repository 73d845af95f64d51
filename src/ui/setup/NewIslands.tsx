import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { PRESETS, sameFleetRules, withNewIslands, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { islandsText } from '../../i18n/en/weapons.ts';
import { platform } from '../../store/platform.ts';

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** Draws other islands when asked, and at once in place of the preset's own, which everybody would otherwise meet first. */
export function NewIslands({ rules, onChange }: Props): ReactElement {
  const text = useText(islandsText);
  const draw = (): void => onChange(withNewIslands(rules, platform().random));
  const drawFirst = useEffectEvent(draw);
  const isUndrawn = sameFleetRules(rules, PRESETS.archipelago);
  useEffect(() => {
    if (isUndrawn) drawFirst();
  }, [isUndrawn]);
  return (
    <button type="button" className="link" onClick={draw}>
      {text.redraw}
    </button>
  );
}
