/** What a tournament's lobby and its bracket both offer. */
import { useState, type ReactElement } from 'react';
import { useText } from '../../../i18n/current.ts';
import { tournamentText } from '../../../i18n/en/hosted.ts';
import type { Entrant } from '../../../match/hosted/protocol.ts';
import type { OpenRoom, Room } from '../../../store/hosted/use-room.ts';
import { reportError } from '../../../store/notices.ts';
import { Confirm } from '../../kit/Dialog.tsx';
import { Icon } from '../../kit/Icon.tsx';
import type { Attempt } from './use-attempt.tsx';
import { useNameOf } from './words.ts';
import './room.css';

export interface RoomProps {
  readonly room: Room;
  /** The reader's id. */
  readonly you: string | undefined;
  readonly change: OpenRoom['change'];
  readonly attempt: Attempt;
}

/** For a projector. An iPhone has no such thing. */
export function FullScreenButton(): ReactElement | null {
  const text = useText(tournamentText);
  const toggle = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled ? (
    <button type="button" className="for-mouse" onClick={() => void toggle().catch(reportError)}>
      {text.fullScreen}
    </button>
  ) : null;
}

/** Everyone in the room, whom the host can remove. */
export function Entrants({ room, you, change, attempt }: RoomProps): ReactElement {
  const text = useText(tournamentText);
  const nameOf = useNameOf();
  const [removing, setRemoving] = useState<Entrant | null>(null);
  const mayRemove = room.host === you && room.phase !== 'over';
  return (
    <>
      <ul className="entrants">
        {room.entrants.map((entrant) => {
          const { id, status, online } = entrant;
          const remark = status !== 'in' ? status : !online && room.phase !== 'over' && 'away';
          return (
            <li key={id} aria-current={id === you || undefined}>
              <span>{nameOf(entrant)}</span> {remark && <small>{text.statuses[remark]}</small>}
              {mayRemove && status === 'in' && id !== you && (
                <button
                  type="button"
                  className="plain"
                  aria-label={text.removePlayer(nameOf(entrant))}
                  onClick={() => setRemoving(entrant)}
                >
                  <Icon name="close" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {removing && (
        <Confirm
          question={text.removeQuestion(nameOf(removing))}
          detail={text.removeDetail}
          yes={text.remove}
          no={text.keep}
          onYes={() => attempt(() => change('remove', { code: room.code, player: removing.id }))}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

/** A player's way to leave, and the host's to cancel. */
export function Departure({ room, you, change, attempt }: RoomProps): ReactElement | null {
  const text = useText(tournamentText);
  const [asking, setAsking] = useState<'leave' | 'cancel' | null>(null);
  const isIn = room.entrants.some(({ id, status }) => id === you && status === 'in');
  const depart = (way: 'leave' | 'cancel'): void => attempt(() => change(way, { code: room.code }));
  if (room.phase === 'over' || (!isIn && room.host !== you)) return null;
  return (
    <div className="row centred departure">
      {isIn && (
        <button
          type="button"
          className="link"
          onClick={() => (room.phase === 'lobby' ? depart : setAsking)('leave')}
        >
          {text.leave}
        </button>
      )}
      {room.host === you && (
        <button type="button" className="link" onClick={() => setAsking('cancel')}>
          {text.cancel}
        </button>
      )}
      {asking && (
        <Confirm
          question={text[`${asking}Question`]}
          detail={text[`${asking}Detail`]}
          yes={text[asking]}
          no={text.keep}
          onYes={() => depart(asking)}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
