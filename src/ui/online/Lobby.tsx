import { useEffect, useState, type ReactElement } from 'react';
import { EMPTY_CHART, otherSeat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { placingText } from '../../i18n/en/placing.ts';
import type { Terms } from '../../match/online/messages.ts';
import { HOST, openerOf } from '../../match/online/series.ts';
import type { Online } from '../../store/online/use-seat.ts';
import { slotOf } from '../../store/saved/series.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { Confirm } from '../kit/Dialog.tsx';
import { useGameOnScreen } from '../kit/menu-state.ts';
import { PlacedAndWaiting, Placing } from '../placing/Placing.tsx';
import { NameField } from '../setup/NameField.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';
import { Presence } from './Presence.tsx';
import { connectionProblem, friendProblem, useLoss, useFriendsName } from './words.ts';
import './presence.css';

interface Props {
  readonly online: Online;
  readonly terms: Terms;
  readonly onShowInvite: () => void;
  readonly onLeave: () => void;
}

/** Who is here, the name, and for the host the rules. */
function TermsCard({ online, terms: { rules }, onShowInvite, onLeave }: Props): ReactElement {
  const text = useText(onlineText);
  const [leaving, setLeaving] = useState(false);
  const { series, friendPlaced } = online;
  const loss = useLoss(series, null);
  const friend = useFriendsName(series);
  const progress = friendPlaced ? text.friend.ready(friend) : text.friend.placing(friend);
  return (
    <>
      <div className="online-who">
        <Presence
          view={online}
          news={
            series.friend
              ? (friendProblem(online, text) ?? progress)
              : (connectionProblem(online, text) ?? text.friend.absent)
          }
        />
        <button
          type="button"
          className="link"
          onClick={series.friend ? () => setLeaving(true) : onShowInvite}
        >
          {series.friend ? text.lobby.leave : text.invite.show}
        </button>
      </div>
      {leaving && loss && (
        <Confirm
          question={text.lobby.leaveQuestion}
          detail={loss.detail}
          yes={text.lobby.leave}
          no={text.lobby.stay}
          onYes={onLeave}
          onClose={() => setLeaving(false)}
        />
      )}
      {series.seat === HOST && <RulesPicker rules={rules} onChange={online.changeRules} />}
      <NameField />
    </>
  );
}

/** Both place at once, and then wait here for each other. */
export function Lobby(props: Props): ReactElement {
  const { online, terms, onLeave } = props;
  const { lobby } = useText(onlineText);
  const common = useText(commonText);
  const battle = useText(battleText);
  const placing = useText(placingText);
  const [firstRevision] = useState(terms.revision);
  const { series } = online;
  const { rules } = terms;
  const { seat, wins, round } = series;
  const friend = useFriendsName(series);
  const summary = [
    round > 0 &&
      battle.rematchNote(wins[seat], wins[otherSeat(seat)], openerOf(series) === seat ? null : friend),
    seat !== HOST && common.describeRules(rules),
  ]
    .filter(Boolean)
    .join(' ');
  const changed = terms.revision !== firstRevision;
  // The news is in the heading, which on a phone has often been scrolled away.
  const heardRevision = series.seat === HOST ? null : terms.revision;
  const isReady = series.fleet !== null;
  useEffect(() => {
    scrollTo(0, 0);
  }, [heardRevision, isReady]);
  useGameOnScreen({ rules, startOver: onLeave, loss: useLoss(series, null) });
  return (
    <>
      <p className="visually-hidden" aria-live="assertive">
        {changed && series.friend && <span key={terms.revision}>{lobby.rulesChangedNote}</span>}
      </p>
      {series.fleet ? (
        <PlacedAndWaiting
          heading={lobby.readyHeading}
          terms={summary}
          status={lobby.waiting}
          board={
            <ChartBoard
              label={common.yourWaters}
              rules={rules}
              chart={EMPTY_CHART}
              fleet={series.fleet.secret.fleet}
            />
          }
        >
          <TermsCard {...props} />
        </PlacedAndWaiting>
      ) : (
        <Placing
          slot={slotOf(series)}
          seat={series.seat}
          rules={rules}
          heading={changed ? lobby.rulesChanged : undefined}
          terms={summary}
          optionsLabel={seat === HOST ? placing.nameAndRules : placing.yourName}
          onStart={online.place}
        >
          <TermsCard {...props} />
        </Placing>
      )}
    </>
  );
}
