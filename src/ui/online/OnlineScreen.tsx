import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { parseInvite, type InviteAddress } from '../../match/online/invite.ts';
import { GUEST, HOST, type Series } from '../../match/online/series.ts';
import { useSeats } from '../../store/online/seats.ts';
import { isFighting, newInvite, openSeries, savedSeries, seatFor, slotOf } from '../../store/saved/series.ts';
import { SlotScreen } from '../battle/SlotScreen.tsx';
import type { ScreenProps } from '../kit/address.ts';
import { Loading, Message } from '../kit/Message.tsx';
import { NEW_INVITE, openNewInvite, redirectTo } from './addresses.ts';
import { parseHosted } from './hosted/addresses.ts';
import { HostedScreen } from './hosted/HostedScreen.tsx';
import { MakeRoom } from './MakeRoom.tsx';
import { OnlineSeat } from './OnlineSeat.tsx';

function RedirectToNewInvite(): ReactElement {
  useEffect(() => redirectTo(newInvite()), []);
  return <Loading />;
}

/** A battle by invite link that is under way, or a series whose friend this tab is in touch with. */
function seriesToResume(): Series | undefined {
  const { held, lastShown } = useSeats.getState();
  const live = openSeries().filter((series) => isFighting(series) || held.get(slotOf(series))?.view?.path);
  return live.find((series) => slotOf(series) === lastShown) ?? live[0];
}

function Resume({ series }: { readonly series: Series }): ReactElement {
  useEffect(() => redirectTo(series), [series]);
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
        <button type="button" onClick={() => redirectTo({ invite, seat: HOST })}>
          {own.back}
        </button>
      </Message>
    );
  }
  const onlineSeat = <OnlineSeat invite={invite} seat={seat} />;
  return (
    <MakeRoom needed={seat === GUEST && !savedSeries({ invite, seat }).getState()}>
      <SlotScreen slot={slotOf({ invite, seat })} underway={onlineSeat}>
        {onlineSeat}
      </SlotScreen>
    </MakeRoom>
  );
}

export function OnlineScreen({ rest }: ScreenProps): ReactElement {
  const text = useText(onlineText);
  // Only on arrival, so that the link in the header leads from that battle to the other games.
  const [resumed, setResumed] = useState(() => (rest === '' ? seriesToResume() : undefined));
  if (resumed && rest !== '') setResumed(undefined);
  if (resumed) return <Resume series={resumed} />;
  const hosted = parseHosted(rest);
  if (hosted) return <HostedScreen address={hosted} />;
  if (rest === NEW_INVITE) {
    return (
      <MakeRoom needed>
        <RedirectToNewInvite />
      </MakeRoom>
    );
  }
  const address = parseInvite(rest);
  if (address.ok)
    return <Invited key={`${address.value.invite}${address.value.hosting}`} {...address.value} />;
  return (
    <Message {...text.badLink[address.error]}>
      <button type="button" onClick={openNewInvite}>
        {text.newInvite}
      </button>
    </Message>
  );
}
