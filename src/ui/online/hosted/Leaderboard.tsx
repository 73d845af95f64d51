import { useEffect, useState, type ReactElement } from 'react';
import type { Result } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import type { Rating, ValueOf } from '../../../match/hosted/protocol.ts';
import type { Failure } from '../../../match/hosted/connection.ts';
import { ask, keepFresh } from '../../../store/hosted/server.ts';
import { focusIfLost } from '../../kit/focus.ts';
import { GAMES } from './addresses.ts';
import './leaderboard.css';

export function RatingMark({ rating }: { readonly rating: Rating }): ReactElement {
  const { provisional } = useText(hostedText);
  return (
    <b className="rating-mark" title={rating.provisional ? provisional : undefined}>
      {Math.round(rating.value)}
      {rating.provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span className="visually-hidden"> ({provisional})</span>
        </>
      )}
    </b>
  );
}

function Ranks({ top, you }: ValueOf<'leaderboard'>): ReactElement {
  const text = useText(hostedText);
  const words = text.leaderboard;
  if (top.length === 0) return <p className="note">{words.empty}</p>;
  const rows = you && !top.some(({ id }) => id === you.id) ? [...top, you] : top;
  return (
    <>
      <table className="leaderboard">
        <thead>
          <tr>
            {[words.place, words.player, text.rating, words.games].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, place, callSign, rating, games }) => (
            <tr key={id} aria-current={id === you?.id || undefined}>
              <td>{place}</td>
              <th scope="row">{text.callSign(callSign)}</th>
              <td>
                <RatingMark rating={rating} />
              </td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="note">{words.note}</p>
    </>
  );
}

export function Leaderboard(): ReactElement | null {
  const { failures } = useText(hostedText);
  const [reply, setReply] = useState<Result<ValueOf<'leaderboard'>, Failure> | null>(null);
  useEffect(
    () =>
      keepFresh(async (cause) => {
        if (cause !== 'time') setReply(await ask('leaderboard', {}));
      }),
    [],
  );
  if (!reply) return null;
  return reply.ok ? <Ranks {...reply.value} /> : <p className="note">{failures[reply.error]}</p>;
}

export function LeaderboardScreen(): ReactElement {
  const text = useText(hostedText);
  return (
    <div className="page narrow">
      <h1 className="headline" tabIndex={-1} ref={focusIfLost}>
        {text.leaderboard.heading}
      </h1>
      <div className="card stack">
        <Leaderboard />
      </div>
      <a className="button" href={GAMES}>
        {text.toGames}
      </a>
    </div>
  );
}
