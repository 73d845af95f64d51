import type { ComponentType, ReactElement } from 'react';
import { platform } from '../../store/platform.ts';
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

type LaterPage = Exclude<Page, 'computer' | 'tiles' | 'pongball'>;

const SCREENS: Readonly<Record<LaterPage, Screen>> = {
  local: screenIn(() => import('../modes/LocalScreen.tsx')),
  watch: screenIn(() => import('../modes/WatchScreen.tsx')),
  menu: screenIn(() => import('../menu/MenuScreen.tsx')),
  online: screenIn(() => import('../online/OnlineScreen.tsx')),
  daily: screenIn(() => import('../daily/DailyScreen.tsx')),
  challenge: screenIn(() => import('../challenge/ChallengeScreen.tsx')),
  table: screenIn(() => import('../table/TableScreen.tsx')),
  review: screenIn(() => {
    // The worker takes as long to load as the screen. If it fails to, the screen finds out and says so.
    platform()
      .analyst()
      .then(
        ({ start }) => start(),
        () => {},
      );
    return import('../review/ReviewScreen.tsx');
  }),
  records: screenIn(() => import('../records/RecordsScreen.tsx')),
  wardroom: screenIn(() => import('../../wardroom/WardroomScreen.tsx')),
};

/** The first screen does not carry even this list. */
export function LaterScreen({ page, rest }: ScreenProps & { readonly page: LaterPage }): ReactElement {
  const Screen = SCREENS[page];
  return <Screen rest={rest} />;
}
