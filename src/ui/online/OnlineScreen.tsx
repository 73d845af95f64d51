import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { parseInvite, type InviteAddress } from '../../match/online/invite.ts';
import { GUEST, HOST } from '../../match/online/series.ts';
import { currentSeries, seatFor, slotOf } from '../../store/saved/series.ts';
import type { ScreenProps } from '../kit/address.ts';
import { Loading } from '../kit/Loading.tsx';
import { Message } from '../kit/Message.tsx';
import { SlotScreen } from '../modes/SlotScreen.tsx';
import { inviteAnew, moveTo } from './addresses.ts';
import { Room } from './Room.tsx';
import './online.css';

function Entrance(): ReactElement {
  useEffect(() => moveTo(currentSeries()), []);
  return <Loading />;
}

function Invited(address: InviteAddress): ReactElement {
  const { own } = useText(onlineText);
  const [seat, setSeat] = useState(() => seatFor(address));
  const { invite } = address;
  if (seat === 'ask') {
    return (
      <Message heading={own.heading} detail={own.detail}>
        <button type="button" className="primary" onClick={() => setSeat(GUEST)}>
          {own.join}
        </button>
        <button type="button" onClick={() => moveTo({ invite, seat: HOST })}>
          {own.back}
        </button>
      </Message>
    );
  }
  const room = <Room invite={invite} seat={seat} />;
  return (
    <SlotScreen slot={slotOf({ invite, seat })} underway={room}>
      {room}
    </SlotScreen>
  );
}

export function Screen({ rest }: ScreenProps): ReactElement {
  const text = useText(onlineText);
  if (rest === '') return <Entrance />;
  const address = parseInvite(rest);
  if (address.ok)
    return <Invited key={`${address.value.invite}${address.value.hosting}`} {...address.value} />;
  return (
    <Message {...text.badLink[address.error]}>
      <button type="button" onClick={inviteAnew}>
        {text.newInvite}
      </button>
    </Message>
  );
}
