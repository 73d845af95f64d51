import { useMemo, type ReactElement, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { RelayConfig } from '../../match/online/relay-protocol.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
import { linkForOthers, reachOf } from './addresses.ts';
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

/** A page as wide as suits a `LinkCard`. */
export function InvitePage({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="page invite">{children}</div>;
}

interface Props {
  /** What follows `#/online/` in the link. */
  readonly rest: string;
  readonly config: RelayConfig | null;
  /** For a link that is not an invite. */
  readonly labels?: Readonly<Record<'link' | 'qr' | 'scan', string>>;
}

/** A link to pass on, with its QR code and a word on who can open it. */
export function LinkCard({ rest, config, labels }: Props): ReactElement {
  const text = useText(onlineText);
  const words = labels ?? text.invite;
  const link = linkForOthers(rest, config?.lan);
  const reach = reachOf(link);
  return (
    <div className="card invite-link">
      <div className="stack">
        <ShareBox label={words.link} value={link} />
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
        <QrCode value={link} label={words.qr} />
        {reach !== 'machine' && <figcaption className="note">{words.scan}</figcaption>}
      </figure>
    </div>
  );
}
