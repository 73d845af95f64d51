import { useMemo, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { Terms } from '../../match/online/messages.ts';
import type { Series } from '../../match/online/series.ts';
import type { Online } from '../../store/online/use-seat.ts';
import { slotOf, unfinishedBattles } from '../../store/saved/series.ts';
import { useGameOnScreen } from '../kit/menu-state.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
import { NameField } from '../setup/NameField.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';
import { addressOfPlace, inviteLink, reachOf } from './addresses.ts';
import { UpdateIfNeeded } from './Presence.tsx';
import { connectionProblem, useLoss, useFriendsName } from './words.ts';
import './invite.css';

/** Dark on light in every theme, with the margin that the standard asks for, so that any camera reads it. */
function QrCode({ value, label }: { readonly value: string; readonly label: string }): ReactElement {
  const { size, outline } = useMemo(() => {
    const code = encode(value, { border: 4, ecc: 'M' });
    const modules = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, outline: modules.join('') };
  }, [value]);
  return (
    <svg className="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={outline} fill="#14283c" shapeRendering="crispEdges" />
    </svg>
  );
}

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
  const link = inviteLink(series.invite, config?.lan ?? []);
  const reach = reachOf(link);
  useGameOnScreen({ rules, startOver: onLeave, loss: useLoss(series, null) });
  return (
    <div className="page invite">
      <div className="headline">
        <h1>{text.invite.heading}</h1>
        <p role="status">{connectionProblem(online, text) ?? text.invite.waiting}</p>
        <UpdateIfNeeded view={online} />
      </div>
      <div className="card invite-link">
        <div className="stack">
          <ShareBox label={text.invite.link} value={link} />
          {reach === 'network' && <p className="note">{text.reach.network}</p>}
          {reach === 'machine' && (
            <p className="note">
              <strong className="warning">{text.reach.machine}</strong>{' '}
              {config?.hostCommand ? (
                <>
                  {text.reach.remedy}{' '}
                  <code>
                    {config.hostCommand.match(/\S+\s*/g)?.map((word, at) => (
                      <span key={at}>{word}</span>
                    ))}
                  </code>
                </>
              ) : (
                text.reach.elsewhere
              )}
            </p>
          )}
        </div>
        <figure>
          <QrCode value={link} label={text.invite.qr} />
          {reach !== 'machine' && <figcaption className="note">{text.invite.scan}</figcaption>}
        </figure>
      </div>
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
    </div>
  );
}
