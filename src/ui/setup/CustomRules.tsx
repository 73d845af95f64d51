import { useId, useMemo, useState, type ReactElement, type SubmitEvent } from 'react';
import { LIMITS, type Rules, type Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { customRulesText } from '../../i18n/en/menu.ts';
import { islandsText, weaponsText } from '../../i18n/en/weapons.ts';
import { platform } from '../../store/platform.ts';
import { rulesToEdit, customRules } from '../../store/saved/settings.ts';
import { Choice } from '../kit/Choice.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Switch } from '../kit/Switch.tsx';
import { formOf, islandsOf, LAND, readRules, resized, scatterFor, type Form } from './custom-form.ts';
import { IslandEditor } from './IslandEditor.tsx';

const SIZES = Array.from(
  { length: LIMITS.maxSize - LIMITS.minSize + 1 },
  (_, index) => LIMITS.minSize + index,
);
const TURNS = ['again', 'alternate', 'salvo'] as const;

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
  readonly onClose: () => void;
}

export function CustomRules({ rules, onChange, onClose }: Props): ReactElement {
  const text = useText(customRulesText);
  const common = useText(commonText);
  const weapons = useText(weaponsText);
  const land = useText(islandsText);
  const [form, setForm] = useState(() => formOf(rulesToEdit(rules)));
  const [problem, setProblem] = useState('');
  const islands = useMemo(() => islandsOf(form), [form]);
  const noteId = useId();
  const change = (part: Partial<Form>): void => {
    const next = { ...form, ...part };
    setForm(next);
    setProblem(next.weapons && next.turns === 'salvo' ? text.noWeaponsInSalvo : '');
  };
  const draw = (squares: readonly Square[]): void =>
    change({ drawn: resized(squares, form.size, LIMITS.maxSize) });
  const scatter = (): void => {
    const scattered = scatterFor(form, text, platform().random);
    if (scattered.ok) draw(scattered.value);
    else setProblem(scattered.error);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const read = readRules(form, text, platform().random);
    if (!read.ok) return setProblem(read.error);
    customRules.set(read.value);
    onChange(read.value);
    onClose();
  };
  return (
    <Dialog heading={text.heading} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="field inline">
          <span className="label">{text.size}</span>
          <select
            data-autofocus
            value={form.size}
            onChange={({ target }) => change({ size: Number(target.value) })}
          >
            {SIZES.map((size) => (
              <option key={size} value={size}>{`${size}×${size}`}</option>
            ))}
          </select>
        </label>
        <div className="field">
          <label className="field inline">
            <span className="label">{text.lengths}</span>
            <input
              type="text"
              aria-describedby={noteId}
              autoComplete="off"
              value={form.lengths}
              onChange={({ target }) => change({ lengths: target.value })}
            />
          </label>
          <p id={noteId} className="note">
            {text.lengthsNote(LIMITS.maxShips, LIMITS.maxLength)}
          </p>
        </div>
        <Switch label={text.touching} on={form.touching} onChange={(touching) => change({ touching })} />
        <Choice
          label={land.islands}
          options={LAND}
          value={form.land}
          nameOf={(kind) => land.kinds[kind]}
          note={form.land === 'drawn' && land.howToDraw}
          onChange={(kind) => change({ land: kind })}
        />
        {form.land === 'drawn' && (
          <IslandEditor size={form.size} islands={islands} onChange={draw} onScatter={scatter} />
        )}
        <Choice
          label={text.turns}
          options={TURNS}
          value={form.turns}
          nameOf={(turns) => text.turnRules[turns]}
          onChange={(turns) => change({ turns })}
        />
        <Switch label={weapons.inRules} on={form.weapons} onChange={(on) => change({ weapons: on })} />
        <p role="alert" className="note warning">
          {problem}
        </p>
        <div className="row end">
          <button type="button" onClick={onClose}>
            {common.cancel}
          </button>
          <button type="submit" className="primary">
            {text.use}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
