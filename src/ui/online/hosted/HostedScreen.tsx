import { useEffect, type ReactElement } from 'react';
import { useText } from '../../../i18n/current.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { followPlayer, usePlayer } from '../../../store/hosted/player.ts';
import type { HostedAddress } from './addresses.ts';
import { AwaitingServer, HostedMessage } from './HostedMessage.tsx';
import { GameScreen } from './GameScreen.tsx';
import { Hub } from './Hub.tsx';
import { ClaimScreen } from './Identity.tsx';
import { LeaderboardScreen } from './Leaderboard.tsx';
import { NewTurns } from './NewTurns.tsx';
import { QuickScreen } from './QuickScreen.tsx';
import { NewRoom, RoomScreen } from './RoomScreen.tsx';

/** Every screen of games that the server keeps. All but the list of choices wait for the server. */
export function HostedScreen({ address }: { readonly address: HostedAddress }): ReactElement {
  const text = useText(hostedText);
  const player = usePlayer(({ you }) => you?.id);
  useEffect(followPlayer, []);
  useEffect(() => {
    scrollTo(0, 0);
  }, [address.screen]);
  if (address.screen === 'games') return <Hub />;
  if (address.screen === 'damaged') return <HostedMessage {...text.badLink} />;
  if (!player) return <AwaitingServer />;
  switch (address.screen) {
    case 'turns':
      return <NewTurns />;
    case 'quick':
      return <QuickScreen />;
    case 'leaderboard':
      return <LeaderboardScreen />;
    case 'tournament':
      return <NewRoom />;
    case 'room':
      return <RoomScreen key={address.code} code={address.code} />;
    case 'game':
      return <GameScreen key={player + address.id} id={address.id} room={address.room} />;
    case 'device':
      return <ClaimScreen key={address.token} token={address.token} />;
  }
}
