import { lazy, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { holdSlot, takeSlot, useSlots } from '../../store/slots.ts';
import { Message } from '../kit/Message.tsx';

export const loadMatchScreen = (): Promise<typeof import('../battle/MatchScreen.tsx')> =>
  import('../battle/MatchScreen.tsx');

const MatchScreen = lazy(async () => ({ default: (await loadMatchScreen()).MatchScreen }));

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
