import { lazy, type ComponentType } from 'react';
import { Screen as ComputerScreen } from '../modes/ComputerScreen.tsx';
import type { Page } from './address.ts';

export interface ScreenProps {
  /** All that follows the page's name in the address. */
  readonly rest: string;
}

type Screen = ComponentType<ScreenProps>;

function onDemand(load: () => Promise<{ readonly Screen: Screen }>): Screen {
  return lazy(async () => ({ default: (await load()).Screen }));
}

/** Only the first screen comes with the page. */
export const SCREENS: Readonly<Record<Page, Screen>> = {
  computer: ComputerScreen,
  local: onDemand(() => import('../modes/LocalScreen.tsx')),
  watch: onDemand(() => import('../modes/WatchScreen.tsx')),
  menu: onDemand(() => import('../menu/MenuScreen.tsx')),
  online: onDemand(() => import('../online/OnlineScreen.tsx')),
  daily: onDemand(() => import('../daily/DailyScreen.tsx')),
  challenge: onDemand(() => import('../challenge/ChallengeScreen.tsx')),
  table: onDemand(() => import('../table/TableScreen.tsx')),
  review: onDemand(() => import('../review/ReviewScreen.tsx')),
  records: onDemand(() => import('../records/RecordsScreen.tsx')),
  wardroom: onDemand(() => import('../../wardroom/WardroomScreen.tsx')),
  tiles: onDemand(() => import('../../wardroom/2048/Screen.tsx')),
  pongball: onDemand(() => import('../../wardroom/pongball/Screen.tsx')),
};
