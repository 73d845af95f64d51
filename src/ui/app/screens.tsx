import type { ComponentType, ReactElement } from 'react';
import { Loading } from '../kit/Loading.tsx';
import { onDemand } from '../kit/on-demand.tsx';

import type { Page } from './address.ts';

export interface ScreenProps {
  /** All that follows the page's name in the address. */
  readonly rest: string;
}

type Screen = ComponentType<ScreenProps>;

function screenIn(load: () => Promise<{ readonly Screen: Screen }>): Screen {
  return onDemand(async () => (await load()).Screen, <Loading />);
}

type LaterPage = Exclude<Page, 'computer'>;

const SCREENS: Readonly<Record<LaterPage, Screen>> = {
  local: screenIn(() => import('../modes/LocalScreen.tsx')),
  watch: screenIn(() => import('../modes/WatchScreen.tsx')),
  menu: screenIn(() => import('../menu/MenuScreen.tsx')),
  online: screenIn(() => import('../online/OnlineScreen.tsx')),
  daily: screenIn(() => import('../daily/DailyScreen.tsx')),
  challenge: screenIn(() => import('../challenge/ChallengeScreen.tsx')),
  table: screenIn(() => import('../table/TableScreen.tsx')),
  review: screenIn(() => import('../review/ReviewScreen.tsx')),
  records: screenIn(() => import('../records/RecordsScreen.tsx')),
  wardroom: screenIn(() => import('../../wardroom/WardroomScreen.tsx')),
  tiles: screenIn(() => import('../../wardroom/2048/Screen.tsx')),
  pongball: screenIn(() => import('../../wardroom/pongball/Screen.tsx')),
};

/** Every screen but the first, which does not carry even this list. */
export function LaterScreen({ page, rest }: ScreenProps & { readonly page: LaterPage }): ReactElement {
  const Screen = SCREENS[page];
  return <Screen rest={rest} />;
}
