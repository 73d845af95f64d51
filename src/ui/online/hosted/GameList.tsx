import { useId, useState, type ReactElement } from 'react';
import { useGrammar, useText } from '../../../i18n/current.ts';
import { hostedText, tournamentText } from '../../../i18n/en/hosted.ts';
import { isRematchOffered, opponentOf, seatIn, type HostedGame } from '../../../match/hosted/games.ts';
import type { RoomSummary } from '../../../match/hosted/protocol.ts';
import type { Series } from '../../../match/online/series.ts';
import type { Seat } from '../../../engine/internal.ts';
import { usePlayer } from '../../../store/hosted/player.ts';
import { isFighting, openSeries, slotOf } from '../../../store/saved/series.ts';
import { Flag, type FlagName } from '../../board/Flag.tsx';
import { addressOfPlace } from '../addresses.ts';
import { useFriendsName } from '../words.ts';
import { hrefOfGame, hrefOfRoom } from './addresses.ts';
import { useNameOf, useRulesName, useTimeLeft } from './words.ts';
import './game-list.css';

interface RowProps {
  readonly href: string;
  readonly flag: FlagName;
  readonly name: string;
  readonly facts: readonly (string | false | null)[];
  readonly stands: string;
  readonly tone?: 'call' | 'won';
  readonly time?: string | null;
}

function Row({ href, flag, name, facts, stands, tone, time }: RowProps): ReactElement {
  return (
    <li>
      <a className="game-row" href={href}>
        <Flag name={flag} />
        <strong>{name}</strong> <span className="note">{facts.filter(Boolean).join(' · ')}</span>{' '}
        <b data-tone={tone}>{stands}</b> <small>{time}</small>
      </a>
    </li>
  );
}

const FLAGS = { turns: 'foxtrot', quick: 'oscar', tournament: 'lima' } as const;

function outcomeOf({ result }: HostedGame, seat: Seat): 'won' | 'lost' | 'annulled' {
  if (!result || result.winner === null) return 'annulled';
  return result.winner === seat ? 'won' : 'lost';
}

function standingOf(game: HostedGame, seat: Seat): keyof typeof hostedText.english.stands | 'yours' {
  const { phase, result, awaited } = game;
  if (phase === 'invited') return 'invited';
  if (!result) return awaited.includes(seat) ? 'yours' : 'theirs';
  if (isRematchOffered(game, seat)) return 'rematch';
  return outcomeOf(game, seat);
}

function GameRow({ game, seat }: { readonly game: HostedGame; readonly seat: Seat }): ReactElement {
  const text = useText(hostedText);
  const tournament = useText(tournamentText);
  const { date } = useGrammar();
  const nameOf = useNameOf();
  const rulesName = useRulesName();
  const timeLeft = useTimeLeft(game.dueAt);
  const opponent = opponentOf(game, seat);
  const standing = standingOf(game, seat);
  const kinds = { turns: text.byTurns, quick: text.choices.quick.name, tournament: tournament.heading };
  return (
    <Row
      href={hrefOfGame(game)}
      flag={FLAGS[game.kind]}
      name={opponent ? nameOf(opponent) : text.openInvite}
      facts={[
        kinds[game.kind],
        rulesName(game.rules),
        game.phase === 'battle' && text.afloat(game.seats[seat]?.afloat ?? 0, opponent?.afloat ?? 0),
        standing === 'rematch' && text.stands[outcomeOf(game, seat)],
      ]}
      stands={standing === 'yours' ? text.yourMove : text.stands[standing]}
      tone={standing === 'yours' || standing === 'rematch' ? 'call' : standing === 'won' ? 'won' : undefined}
      time={game.endedAt === null ? timeLeft : date(game.endedAt)}
    />
  );
}

function SeriesRow({ series }: { readonly series: Series }): ReactElement {
  const text = useText(hostedText);
  const friend = useFriendsName(series);
  const rulesName = useRulesName();
  return (
    <Row
      href={addressOfPlace(series)}
      flag="papa"
      name={series.friend ? friend : text.openInvite}
      facts={[text.byLink, series.terms && rulesName(series.terms.rules)]}
      stands={text.stands[!series.friend ? 'invited' : isFighting(series) ? 'underway' : 'between']}
    />
  );
}

function RoomRow({ room }: { readonly room: RoomSummary }): ReactElement {
  const text = useText(tournamentText);
  return (
    <Row
      href={hrefOfRoom(room.code)}
      flag={FLAGS.tournament}
      name={text.name(room.code)}
      facts={[text.formats[room.format], useRulesName()(room.rules)]}
      stands={text.phases[room.phase]}
    />
  );
}

/** The games that wait for the player come first, the most urgent on top. */
export function GameList(): ReactElement {
  const text = useText(hostedText);
  const { you, games, rooms } = usePlayer();
  const [series] = useState(openSeries);
  const id = useId();
  const rowsOf = (...standings: ReturnType<typeof standingOf>[]): ReactElement[] =>
    games
      .toSorted(
        (one, other) => (one.dueAt ?? 0) - (other.dueAt ?? 0) || (other.endedAt ?? 0) - (one.endedAt ?? 0),
      )
      .flatMap((game) => {
        const seat = seatIn(game, you?.id);
        return seat !== null && standings.includes(standingOf(game, seat)) ? (
          <GameRow key={game.id} {...{ game, seat }} />
        ) : (
          []
        );
      });
  const roomRows = (...phases: RoomSummary['phase'][]): ReactElement[] =>
    rooms
      .filter(({ phase }) => phases.includes(phase))
      .map((room) => <RoomRow key={room.code} room={room} />);
  const open = [
    ...rowsOf('yours'),
    ...rowsOf('rematch'),
    ...roomRows('lobby', 'playing'),
    ...series.map((each) => <SeriesRow key={slotOf(each)} series={each} />),
    ...rowsOf('theirs', 'invited'),
  ];
  const finished = [...roomRows('over'), ...rowsOf('won', 'lost', 'annulled')];
  return (
    <section className="card game-list" aria-labelledby={id}>
      <h2 id={id}>{text.toGames}</h2>
      {open.length > 0 && <ul>{open}</ul>}
      {open.length + finished.length === 0 && <p className="note">{text.noGames}</p>}
      {finished.length > 0 && (
        <>
          <h3 className="label">{text.finished}</h3>
          <ul>{finished}</ul>
        </>
      )}
    </section>
  );
}
