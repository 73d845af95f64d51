import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import {
  isDuel,
  accept,
  LIMITS,
  packFleet,
  parseLengths,
  refuse,
  type Result,
  type Rules,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { customRulesText } from '../../i18n/en/menu.ts';
import { rulesToEdit, customRules } from '../../store/saved/settings.ts';
import { Choice } from '../kit/Choice.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Switch } from '../kit/Switch.tsx';

const SIZES = Array.from(
  { length: LIMITS.maxSize - LIMITS.minSize + 1 },
  (_, index) => LIMITS.minSize + index,
);
const TURNS = ['again', 'alternate', 'salvo'] as const;

function readRules(
  board: Omit<Rules, 'lengths'>,
  typed: string,
  text: typeof customRulesText.english,
): Result<Rules, string> {
  const lengths = parseLengths(typed);
  if (!lengths.ok) {
    const { error } = lengths;
    if (error.code === 'no-ships') return refuse(text.noShips);
    if (error.code === 'too-many-ships') return refuse(text.tooManyShips(error.ships, LIMITS.maxShips));
    return refuse(text.badLength(error.text.slice(0, 20), LIMITS.maxLength));
  }
  const rules = { ...board, lengths: lengths.value };
  const packed = packFleet(rules);
  if (packed.ok) return accept(rules);
  return refuse(
    (packed.error.code === 'too-many-squares' ? text.tooManySquares : text.noArrangement)(
      rules.size,
      rules.touching,
    ),
  );
}

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
  readonly onClose: () => void;
}

export function CustomRules({ rules, onChange, onClose }: Props): ReactElement {
  const text = useText(customRulesText);
  const common = useText(commonText);
  const [board, setBoard] = useState(() => rulesToEdit(rules));
  const [typed, setTyped] = useState(board.lengths.join(', '));
  const [problem, setProblem] = useState('');
  const noteId = useId();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const read = readRules(board, typed, text);
    if (!read.ok) return setProblem(read.error);
    customRules.set(read.value);
    onChange(read.value);
    onClose();
  };
  return (
    <Dialog heading={text.heading} onClose={onClose}>
      <form className="stack" onSubmit={submit} onChange={() => setProblem('')}>
        <label className="field inline">
          <span className="label">{text.size}</span>
          <select
            data-autofocus
            value={board.size}
            onChange={({ target }) => setBoard({ ...board, size: Number(target.value) })}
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
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <p id={noteId} className="note">
            {text.lengthsNote(LIMITS.maxShips, LIMITS.maxLength)}
          </p>
        </div>
        <Switch
          label={text.touching}
          on={board.touching}
          onChange={(touching) => setBoard({ ...board, touching })}
        />
        {isDuel(board) && (
          <Choice
            label={text.turns}
            options={TURNS}
            value={board.turns}
            nameOf={(turns) => text.turnRules[turns]}
            onChange={(turns) => setBoard({ ...board, turns })}
          />
        )}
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
