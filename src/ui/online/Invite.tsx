import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { Terms } from '../../match/online/messages.ts';
import type { Series } from '../../match/online/series.ts';
import type { Online } from '../../store/online/use-seat.ts';
import { slotOf, unfinishedBattles } from '../../store/saved/series.ts';
import { useGameOnScreen } from '../kit/menu-state.ts';
import { NameField } from '../setup/NameField.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';
import { addressOfPlace } from './addresses.ts';
import { InvitePage, LinkCard } from './LinkCard.tsx';
import { UpdateIfNeeded } from './Presence.tsx';
import { connectionProblem, useLoss, useFriendsName } from './words.ts';

function Resume({ series }: { readonly series: Series }): ReactElement {
  const text = useText(onlineText);
  return <a href={addressOfPlace(series)}>{text.invite.resume(useFriendsName(series))}</a>;
}

interface Props {
  readonly online: Online;
  readonly terms: Terms;
  readonly onPlace: () => void;
  readonly onLeave: () => void;
}

/** What the host sees until the friend arrives. */
export function Invite({ online, terms: { rules }, onPlace, onLeave }: Props): ReactElement {
  const text = useText(onlineText);
  const [battles] = useState(unfinishedBattles);
  const { series, config } = online;
  useGameOnScreen({ rules, startOver: onLeave, loss: useLoss(series, null) });
  return (
    <InvitePage>
      <div className="headline">
        <h1>{text.invite.heading}</h1>
        <p role="status">{connectionProblem(online, text) ?? text.invite.waiting}</p>
        <UpdateIfNeeded view={online} />
      </div>
      <LinkCard rest={series.invite} config={config} />
      <div className="card stack">
        <NameField />
        <RulesPicker rules={rules} onChange={online.changeRules} />
        {series.fleet ? (
          <p className="note">{text.lobby.readyHeading}</p>
        ) : (
          <button type="button" onClick={onPlace}>
            {text.invite.placeNow}
          </button>
        )}
      </div>
      {battles.length > 0 && (
        <nav className="card stack" aria-label={text.invite.unfinished}>
          <h2 className="label">{text.invite.unfinished}</h2>
          {battles.map((battle) => (
            <Resume key={slotOf(battle)} series={battle} />
          ))}
        </nav>
      )}
    </InvitePage>
  );
}
