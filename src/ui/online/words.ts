import { otherSeat, type Ending, type Seat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { seatsOf, type Series } from '../../match/online/series.ts';
import type { SessionView } from '../../match/online/session.ts';
import type { Loss } from '../kit/menu-state.ts';
import { namesOf } from '../kit/names.ts';

export type OnlineText = typeof onlineText.english;

export function useFriendsName(series: Series): string {
  return namesOf(seatsOf(series, ''), series.seat, useText(battleText))[otherSeat(series.seat)];
}

/** What is wrong on this side, or between the two versions. Null when nothing is. */
export function connectionProblem(
  { relay, mismatch, refusal }: SessionView,
  text: OnlineText,
): string | null {
  if (mismatch) return text.mismatch[mismatch];
  if (relay !== 'up') return text.relay[relay];
  return refusal && text.refusals[refusal];
}

/** Whether `connectionProblem` asks the player to update. */
export function needsUpdate({ relay, mismatch, refusal }: SessionView): boolean {
  if (mismatch) return mismatch === 'newer';
  return relay === 'up' ? refusal === 'malformed' : relay === 'protocol-mismatch';
}

/** What leaving the series would cost, given how the game in hand has ended. Null once either has left. */
export function useLoss({ seat, wins, friend, left, playing }: Series, ending: Ending | null): Loss | null {
  const { loss } = useText(battleText);
  const text = useText(onlineText).loss;
  const resigns = playing && !ending;
  if (left || (friend?.left && !resigns)) return null;
  const won = (each: Seat): number => wins[each] + Number(ending?.winner === each);
  const score = [won(seat), won(otherSeat(seat))] as const;
  const cost = resigns ? loss.online : friend ? text.match : text.invite;
  const detail = score[0] + score[1] > 0 ? `${cost} ${loss.series(...score)}` : cost;
  return { question: loss.question, detail, yes: loss.yes };
}

/** Why a friend who has joined cannot be reached. Null while they can. */
export function friendProblem(view: SessionView, text: OnlineText): string | null {
  if (view.series.friend?.left) return text.friend.left;
  if (view.faulty) return text.friend.faulty;
  if (view.path) return null;
  const isDown = view.relay === 'connecting' || view.relay === 'unreachable';
  return isDown ? text.friend.selfReconnecting : (connectionProblem(view, text) ?? text.friend.reconnecting);
}
