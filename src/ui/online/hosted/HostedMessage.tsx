import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../../i18n/current.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { Loading, Message } from '../../kit/Message.tsx';
import { GAMES } from './addresses.ts';
import { useServerProblem } from './words.ts';

interface Props {
  readonly heading: string;
  readonly detail: string;
  readonly children?: ReactNode;
}

/** A whole screen that says one thing, and leads back to the player's games. */
export function HostedMessage({ heading, detail, children }: Props): ReactElement {
  const text = useText(hostedText);
  return (
    <Message heading={heading} detail={detail}>
      {children}
      <a className={children ? 'button' : 'button primary'} href={GAMES}>
        {text.toGames}
      </a>
    </Message>
  );
}

/** Stands in for a screen until the server answers, and says why if it does not. */
export function AwaitingServer(): ReactElement {
  const text = useText(hostedText);
  const problem = useServerProblem();
  return problem ? <HostedMessage heading={text.unavailable} detail={problem} /> : <Loading />;
}
