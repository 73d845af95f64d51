import { useState, type ReactElement } from 'react';
import { gamesRemembered } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { forgetPlayer, memoryOf } from '../../store/saved/memories.ts';
import { focusOnMount } from '../kit/focus.ts';

interface Props {
  readonly name: string;
  /** In a rematch, puts the last layout back on the board. */
  readonly onRestore?: () => void;
}

/** Says what the Admiral remembers of a player, and offers to wipe it. Key it by the name. */
export function AdmiralMemory({ name, onRestore }: Props): ReactElement | null {
  const text = useText(placingText);
  const [fleets] = useState(() => gamesRemembered(memoryOf(name)));
  const [forgotten, setForgotten] = useState(false);
  const forget = (): void => {
    forgetPlayer(name);
    setForgotten(true);
  };
  if (fleets === 0) return null;
  return forgotten ? (
    <p className="note" tabIndex={-1} ref={focusOnMount}>
      {text.forgotten}
    </p>
  ) : (
    <div className="note">
      {onRestore && (
        <p>
          {text.seenLayout}{' '}
          <button type="button" className="link" onClick={onRestore}>
            {text.restore}
          </button>
        </p>
      )}
      {text.remembers(fleets)}{' '}
      <button type="button" className="link" onClick={forget}>
        {text.forget}
      </button>
    </div>
  );
}
