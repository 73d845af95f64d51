import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import type { Lineup } from '../../match/match.ts';
import { notify } from '../../store/notices.ts';
import type { Placed } from '../../store/saved/drafts.ts';
import { holdSlot, takeSlot, useSlots } from '../../store/slots.ts';
import { Loading, Message } from '../kit/Message.tsx';
import { onDemand } from '../kit/on-demand.tsx';

export const MatchScreen = onDemand(async () => (await import('./MatchScreen.tsx')).MatchScreen, <Loading />);

/** The code that runs matches loads with the battle's screen, to keep the first screen light. */
export function beginMatch(slot: string, lineup: Lineup, placed: Placed | null): void {
  import('../../store/match-store.ts').then(
    (loaded) => loaded.beginMatch(slot, lineup, placed),
    (cause: unknown) => notify('load-failed', cause),
  );
}

interface Props {
  readonly slot: string;
  /** Shown while the slot holds no match. */
  readonly children: ReactNode;
  /** Shown while it does, in place of the plain match screen. */
  readonly underway?: ReactNode;
}

/** Holds a slot for this tab, and says so when another tab takes it. */
export function SlotScreen({ slot, children, underway }: Props): ReactElement | null {
  const { elsewhere } = useText(commonText);
  const status = useSlots((slots) => slots[slot]);
  useLayoutEffect(() => holdSlot(slot), [slot]);
  if (status === undefined) return null;
  if (status === 'empty') return <>{children}</>;
  if (status === 'underway') return <>{underway ?? <MatchScreen slot={slot} />}</>;
  return (
    <Message heading={elsewhere.heading} detail={elsewhere.detail}>
      <button type="button" className="primary" onClick={() => takeSlot(slot)}>
        {elsewhere.takeOver}
      </button>
    </Message>
  );
}
