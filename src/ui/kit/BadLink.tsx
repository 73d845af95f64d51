import type { ReactElement } from 'react';
import type { LinkRefusal } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { linksText } from '../../i18n/en/links.ts';
import { navigate } from './address.ts';
import { Message } from './Message.tsx';
import { UpdateButton } from './UpdateButton.tsx';

/** A whole screen that says why a link cannot be opened. */
export function BadLink({ refusal }: { readonly refusal: LinkRefusal }): ReactElement {
  const text = useText(linksText);
  const { heading, detail } = text.refusals[refusal];
  return (
    <Message heading={heading} detail={`${detail} ${text.unharmed}`}>
      {refusal === 'newer' ? (
        <UpdateButton />
      ) : (
        <button type="button" className="primary" onClick={() => navigate('computer')}>
          {text.play}
        </button>
      )}
      <button type="button" onClick={() => navigate('menu')}>
        {text.menu}
      </button>
    </Message>
  );
}
