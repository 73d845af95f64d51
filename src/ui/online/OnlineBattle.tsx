import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { resultText } from '../../i18n/en/result.ts';
import { matchStore } from '../../store/match-store.ts';
import type { Online } from '../../store/online/use-seat.ts';
import { slotOf } from '../../store/saved/series.ts';
import { MatchScreen } from '../battle/MatchScreen.tsx';
import { Confirm } from '../kit/Dialog.tsx';
import { openNewInvite } from './addresses.ts';
import { Banner, Presence } from './Presence.tsx';
import { ReactionBubbles, ReactionButton } from './Reactions.tsx';
import { friendProblem, useLoss, useFriendsName, type OnlineText } from './words.ts';

/** Asks once. A player who keeps waiting still has the button. */
function Claim({ online, friend }: { readonly online: Online; readonly friend: string }): ReactElement {
  const { claim } = useText(onlineText);
  const [asking, setAsking] = useState(true);
  const detail = online.series.friend?.left
    ? claim.leftDetail
    : online.faulty
      ? claim.faultyDetail
      : claim.detail;
  return asking ? (
    <Confirm
      question={claim.question}
      detail={detail(friend)}
      yes={claim.yes}
      no={claim.no}
      onYes={online.claim}
      onClose={() => setAsking(false)}
    />
  ) : (
    <button type="button" className="link" onClick={online.claim}>
      {claim.yes}
    </button>
  );
}

function newsAfterwards(online: Online, text: OnlineText): string | null {
  const { series, path, relay, mismatch, friendWantsRematch } = online;
  if (series.left) return text.left.news;
  if (!path && relay === 'up' && !mismatch && !series.friend?.left)
    return series.rematch ? `${text.rematch.offered} ${text.rematch.gone}` : text.rematch.gone;
  if (!path) return friendProblem(online, text);
  if (series.rematch) return text.rematch.offered;
  return friendWantsRematch ? text.rematch.wanted : null;
}

/** Takes the place of the claim, for a player who was away and may have been claimed against. */
function Undecided(): ReactElement {
  const { undecided, newInvite, claim } = useText(onlineText);
  const [open, setOpen] = useState(true);
  return open ? (
    <Confirm
      question={undecided.heading}
      detail={undecided.detail}
      yes={newInvite}
      no={claim.no}
      onYes={openNewInvite}
      onClose={() => setOpen(false)}
    />
  ) : (
    <button type="button" className="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
      {undecided.why}
    </button>
  );
}

interface Props {
  readonly online: Online;
  readonly onLeave: () => void;
}

export function OnlineBattle({ online, onLeave }: Props): ReactElement {
  const text = useText(onlineText);
  const result = useText(resultText);
  const common = useText(commonText);
  const { series, path } = online;
  const friend = useFriendsName(series);
  const slot = slotOf(series);
  const ending = useStore(matchStore(slot), ({ view }) => view?.game.ending ?? null);
  const over = ending !== null;
  const loss = useLoss(series, ending);
  const [leaving, setLeaving] = useState(false);
  const banner = (
    <Banner>
      <Presence view={online} news={(over ? newsAfterwards : friendProblem)(online, text)} />
      {online.mayClaim && <Claim {...{ online, friend }} />}
      {online.mayHaveLost && <Undecided />}
      {over && path && <ReactionButton look="link" onReact={online.react} />}
      <ReactionBubbles friend={friend} own={online.ownReaction} theirs={online.friendsReaction} />
    </Banner>
  );
  const cannotOffer = series.rematch || series.left || series.friend?.left;
  const afterwards = (
    <>
      <button
        type="button"
        className="primary"
        aria-disabled={cannotOffer}
        onClick={cannotOffer ? undefined : online.offerRematch}
      >
        {result.rematch}
      </button>
      <button type="button" onClick={loss ? () => setLeaving(true) : onLeave}>
        {common.newGame}
      </button>
      {leaving && loss && (
        <Confirm {...loss} no={text.lobby.stay} onYes={onLeave} onClose={() => setLeaving(false)} />
      )}
    </>
  );
  return (
    <MatchScreen
      {...{ slot, banner, afterwards, loss }}
      tools={<ReactionButton look="tool" onReact={online.react} />}
      onNewGame={onLeave}
    />
  );
}
