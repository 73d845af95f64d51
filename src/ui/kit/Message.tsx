import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { addressOf } from './address.ts';
import { focusIfLost } from './focus.ts';
import { UpdateButton } from './UpdateButton.tsx';
import './message.css';

interface Props {
  readonly heading: string;
  readonly detail: ReactNode;
  /** Buttons and links that lead on from here. */
  readonly children?: ReactNode;
}

/** A whole screen that says one thing. */
export function Message({ heading, detail, children }: Props): ReactElement {
  return (
    <div className="message">
      <h1 tabIndex={-1} ref={focusIfLost}>
        {heading}
      </h1>
      <p role="status">{detail}</p>
      <div className="row centred">{children}</div>
    </div>
  );
}

export function Loading(): ReactElement {
  return <p className="loading">{useText(commonText).loading}</p>;
}

/** Shown in place of a screen that threw or could not be loaded. */
export function Crash(): ReactElement {
  const { crash } = useText(commonText);
  return (
    <Message heading={crash.heading} detail={crash.detail}>
      <UpdateButton label={crash.reload} />
      <a className="button" href={addressOf('menu')}>
        {crash.menu}
      </a>
    </Message>
  );
}
