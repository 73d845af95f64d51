import { useState, type ReactElement } from 'react';
import { gamesRemembered } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { forgetPlayer, memoryOf } from '../../store/saved/memories.ts';
import { focusOnMount } from '../kit/focus.ts';

interface Props {
  readonly name: string;
  /** In a rematch, whether the layout is still the one that the Admiral has just seen. */
  readonly sameLayout?: boolean;
}

/** Says what the Admiral remembers of a player, and offers to wipe it. Key it by the name. */
export function AdmiralMemory({ name, sameLayout }: Props): ReactElement | null {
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
      {sameLayout !== undefined && ( // It keeps its room when hidden, so that nothing moves during a drag.
        <p className="warning" style={{ visibility: sameLayout ? 'visible' : 'hidden' }}>
          {text.seenLayout}
        </p>
      )}
      {text.remembers(fleets)}{' '}
      <button type="button" className="link" onClick={forget}>
        {text.forget}
      </button>
    </div>
  );
}
