import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { addressOf } from './address.ts';
import { Message } from './Message.tsx';

export function Crash(): ReactElement {
  const { crash } = useText(commonText);
  return (
    <Message heading={crash.heading} detail={crash.detail}>
      <button type="button" className="primary" onClick={() => location.reload()}>
        {crash.reload}
      </button>
      <a className="button" href={addressOf('menu')}>
        {crash.menu}
      </a>
    </Message>
  );
}
