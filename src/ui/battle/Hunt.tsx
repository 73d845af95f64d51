import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { MatchView } from '../../match/view.ts';
import type { Quarry } from '../../store/hunts.ts';
import { beginHunt, matchStore } from '../../store/match-store.ts';
import type { BattleExtras } from './Battle.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { SlotScreen } from './SlotScreen.tsx';
import './facts.css';

export function useHuntView(slot: string): MatchView | null {
  return useStore(matchStore(slot), (state) => state.view);
}

function Begin({ quarry }: { readonly quarry: Quarry }): null {
  useLayoutEffect(() => beginHunt(quarry), [quarry]);
  return null;
}

interface Props extends Omit<BattleExtras, 'banner'> {
  readonly quarry: Quarry;
  /** Short facts, such as the day and its par. */
  readonly facts: ReactNode;
  readonly afterwards: ReactNode;
}

/** A solo hunt, begun at once or taken up where it was left. The menu's New game never throws it away. */
export function Hunt({ quarry, facts, ...extras }: Props): ReactElement {
  const { slot } = quarry;
  const banner = <p className="hunt-facts">{facts}</p>;
  return (
    <SlotScreen
      key={slot}
      slot={slot}
      underway={<MatchScreen {...{ slot, banner, ...extras }} onNewGame={null} />}
    >
      <Begin quarry={quarry} />
    </SlotScreen>
  );
}
