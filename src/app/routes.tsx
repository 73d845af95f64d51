import type { ComponentType, ReactElement } from 'react';
import { platform } from '../store/platform.ts';
import { Loading } from '../ui/kit/Loading.tsx';
import { onDemand } from '../ui/kit/on-demand.tsx';
import type { Page, ScreenProps } from '../ui/kit/address.ts';

type Screen = ComponentType<ScreenProps>;

function screenIn(load: () => Promise<{ readonly Screen: Screen }>): Screen {
  return onDemand(async () => (await load()).Screen, <Loading />);
}

type LaterPage = Exclude<Page, 'computer' | 'tiles' | 'pongball'>;

const SCREENS: Readonly<Record<LaterPage, Screen>> = {
  local: screenIn(() => import('../ui/modes/LocalScreen.tsx')),
  watch: screenIn(() => import('../ui/modes/WatchScreen.tsx')),
  menu: screenIn(() => import('../ui/menu/MenuScreen.tsx')),
  online: screenIn(() => import('../ui/online/OnlineScreen.tsx')),
  daily: screenIn(() => import('../ui/daily/DailyScreen.tsx')),
  challenge: screenIn(() => import('../ui/challenge/ChallengeScreen.tsx')),
  table: screenIn(() => import('../ui/table/TableScreen.tsx')),
  review: screenIn(() => {
    // The worker takes as long to load as the screen. If it fails to, the screen finds out and says so.
    platform()
      .analyst()
      .then(
        ({ start }) => start(),
        () => {},
      );
    return import('../ui/review/ReviewScreen.tsx');
  }),
  records: screenIn(() => import('../ui/records/RecordsScreen.tsx')),
  wardroom: screenIn(() => import('../side-games/WardroomScreen.tsx')),
};

/** The first screen does not carry even this list. */
export function LaterScreen({ page, rest }: ScreenProps & { readonly page: LaterPage }): ReactElement {
  const Screen = SCREENS[page];
  return <Screen rest={rest} />;
}
