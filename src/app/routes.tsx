/** The screens other than the first. This table loads on demand too, since it lists every file of the game. */
import type { ComponentType, ReactElement } from 'react';
import type { Format } from '../store/format.ts';
import { reportError } from '../store/notices.ts';
import { platform } from '../store/platform.ts';
import type { Page, ScreenProps } from '../ui/kit/address.ts';
import { Loading } from '../ui/kit/Message.tsx';
import { onDemand } from '../ui/kit/on-demand.tsx';

type Screen = ComponentType<ScreenProps>;

type OtherPage = Exclude<Page, 'computer'>;

function lazy(load: () => Promise<Screen>): Screen {
  return onDemand(load, <Loading />);
}

const loadFormats = async (): Promise<readonly Format[]> => (await import('./formats.ts')).FORMATS;

const ROUTES: Readonly<Record<OtherPage, Screen>> = {
  campaign: lazy(async () => (await import('../ui/campaign/CampaignScreen.tsx')).CampaignScreen),
  local: lazy(async () => (await import('../ui/modes/LocalScreen.tsx')).LocalScreen),
  watch: lazy(async () => (await import('../ui/modes/WatchScreen.tsx')).WatchScreen),
  menu: lazy(async () => (await import('../ui/menu/MenuScreen.tsx')).MenuScreen),
  online: lazy(async () => (await import('../ui/online/OnlineScreen.tsx')).OnlineScreen),
  daily: lazy(async () => (await import('../ui/daily/DailyScreen.tsx')).DailyScreen),
  challenge: lazy(async () => (await import('../ui/challenge/ChallengeScreen.tsx')).ChallengeScreen),
  table: lazy(async () => (await import('../ui/table/TableScreen.tsx')).TableScreen),
  review: lazy(async () => {
    // The worker takes as long to load as the screen. If it fails to, the screen finds out and says so.
    platform()
      .analyst()
      .then(({ start }) => start(), reportError);
    return (await import('../ui/review/ReviewScreen.tsx')).ReviewScreen;
  }),
  records: lazy(async () => {
    const { RecordsScreen } = await import('../ui/records/RecordsScreen.tsx');
    return () => <RecordsScreen loadFormats={loadFormats} />;
  }),
  wardroom: lazy(async () => (await import('../side-games/WardroomScreen.tsx')).WardroomScreen),
  tiles: lazy(async () => (await import('../side-games/2048/TilesScreen.tsx')).TilesScreen),
  pongball: lazy(async () => (await import('../side-games/pongball/PongballScreen.tsx')).PongballScreen),
};

export function Route({ page, rest }: ScreenProps & { readonly page: OtherPage }): ReactElement {
  const Screen = ROUTES[page];
  return <Screen rest={rest} />;
}
