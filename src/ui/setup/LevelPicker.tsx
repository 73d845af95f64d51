import type { ReactElement } from 'react';
import { LEVELS, type Level } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { Choice } from '../kit/Choice.tsx';

interface Props {
  readonly label: string;
  readonly value: Level;
  readonly onChange: (level: Level) => void;
}

export function LevelPicker(props: Props): ReactElement {
  const { levels } = useText(commonText);
  const { levelNotes } = useText(placingText);
  return (
    <Choice {...props} options={LEVELS} nameOf={(level) => levels[level]} note={levelNotes[props.value]} />
  );
}
