/** A tournament's games: a knockout's bracket, or a round robin's table. Either fills a wide screen without scrolling. */
import { useState, type ReactElement } from 'react';
import { SEATS } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { battleText } from '../../../i18n/en/battle.ts';
import { tournamentText } from '../../../i18n/en/hosted.ts';
import type { Entrant, Fixture } from '../../../match/hosted/protocol.ts';
import { useRound, type Room } from '../../../store/hosted/use-room.ts';
import { cssVariables } from '../../board/geometry.ts';
import { Icon } from '../../kit/Icon.tsx';
import { hrefOfGame } from './addresses.ts';
import type { RoomProps } from './RoomControls.tsx';
import { useNameOf } from './words.ts';
import './bracket.css';

export function useRoundName({ format, rounds }: Room): (round: number) => string {
  const text = useText(tournamentText);
  const { final, semi, quarter } = text.lastRounds;
  return (round) =>
    format === 'knockout'
      ? ([final, semi, quarter][rounds - round] ?? text.round(round))
      : text.roundOf(round, rounds);
}

/** Two players and their ships afloat. Once it has started, it is a link to their game. */
function FixtureCard({ room, you, fixture }: RoomProps & { readonly fixture: Fixture }): ReactElement {
  const text = useText(tournamentText);
  const battle = useText(battleText);
  const nameOf = useNameOf();
  const { players, match, afloat, done, winner } = fixture;
  const sides = SEATS.map((seat) => {
    const player = room.entrants.find(({ id }) => id === players[seat]);
    const name = player ? nameOf(player) : done ? text.bye : '';
    const fate = !player ? 'nobody' : !done ? undefined : player.id === winner ? 'won' : 'lost';
    return (
      <span
        key={seat}
        className="fixture-side"
        data-fate={fate}
        data-you={(player && player.id === you) || undefined}
      >
        <span title={name}>{name}</span>
        {afloat && <b aria-hidden="true">{afloat[seat]}</b>}
        <span className="visually-hidden">
          {!name && text.undecided}
          {afloat && `, ${battle.afloat(afloat[seat])}`}
          {fate === 'won' && `, ${text.winner}`}.{' '}
        </span>
      </span>
    );
  });
  return match ? (
    <a className="fixture" data-live={!done || undefined} href={hrefOfGame({ id: match, room: room.code })}>
      <span className="visually-hidden">{text.watch}: </span>
      {sides}
    </a>
  ) : (
    <div className="fixture">{sides}</div>
  );
}

/** The round in play, unless the reader has turned to another since it began. */
function useShownRound({ round }: Room): [number, (round: number) => void] {
  const [turned, setTurned] = useState({ during: round, to: round });
  return [turned.during === round ? turned.to : round, (to) => setTurned({ during: round, to })];
}

interface PagerProps {
  readonly room: Room;
  readonly shown: number;
  readonly onTurn: (round: number) => void;
}

function Pager({ room, shown, onTurn }: PagerProps): ReactElement {
  const text = useText(tournamentText);
  const roundName = useRoundName(room);
  const turner = (to: number, label: string, icon: 'left' | 'right'): ReactElement => {
    const exists = to >= 1 && to <= room.rounds;
    return (
      <button
        type="button"
        className="plain"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onTurn(to)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div className="round-pager">
      {turner(shown - 1, text.previous, 'left')}
      <h2 aria-live="polite">{roundName(shown)}</h2>
      {turner(shown + 1, text.next, 'right')}
    </div>
  );
}

/** A wide screen has both halves closing on the final in the middle. A narrow one shows a round at a time. */
export function Bracket(props: RoomProps): ReactElement {
  const { room } = props;
  const { rounds, fixtures } = room;
  const roundName = useRoundName(room);
  const [shown, setShown] = useShownRound(room);
  const columns = 2 * rounds - 1;
  const rows = 2 ** (rounds - 2);
  // The round in play has the names that are being looked for, so it gets more room for them.
  const widths = Array.from({ length: columns }, (_, index) => {
    const round = Math.min(index + 1, columns - index);
    return `minmax(0, ${round === room.round ? 1.5 : 1}fr)`;
  }).join(' ');

  function itemOf(fixture: Fixture): ReactElement {
    const { round, slot } = fixture;
    const perHalf = Math.max(1, 2 ** (rounds - round - 1));
    const half = round === rounds ? 'middle' : slot < perHalf ? 'left' : 'right';
    const span = rows / perHalf;
    const place = {
      '--column': half === 'right' ? columns + 1 - round : round,
      '--row': 2 + (slot % perHalf) * span,
      '--span': span,
    };
    // Which way its line runs to the next round.
    const leads = perHalf === 1 ? 'across' : slot % 2 === 0 ? 'down' : 'up';
    return (
      <li
        key={slot}
        data-half={half}
        data-leads={leads}
        data-first={round === 1 || undefined}
        style={cssVariables(place)}
      >
        <FixtureCard {...props} fixture={fixture} />
      </li>
    );
  }
  return (
    <div className="draw">
      <div
        className="bracket"
        style={cssVariables({ '--columns': columns, '--rows': rows, '--widths': widths })}
      >
        <Pager room={room} shown={shown} onTurn={setShown} />
        {Array.from({ length: rounds }, (_, index) => index + 1).map((round) => (
          <section
            key={round}
            data-shown={round === shown || undefined}
            data-now={round === room.round || undefined}
          >
            <h2 style={cssVariables({ '--column': round })}>{roundName(round)}</h2>
            {round < rounds && (
              <p aria-hidden="true" style={cssVariables({ '--column': columns + 1 - round })}>
                {roundName(round)}
              </p>
            )}
            <ol className="fixtures">{fixtures.filter((fixture) => fixture.round === round).map(itemOf)}</ol>
          </section>
        ))}
      </div>
    </div>
  );
}

function Standings({
  entrants,
  you,
}: { readonly entrants: readonly Entrant[] } & Pick<RoomProps, 'you'>): ReactElement {
  const text = useText(tournamentText);
  const nameOf = useNameOf();
  const { place, player, wins, losses, margin } = text.table;
  return (
    <table className="standings">
      <thead>
        <tr>
          {[place, player, wins, losses, margin].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entrants.map((entrant) => (
          <tr key={entrant.id} aria-current={entrant.id === you || undefined}>
            <td>{entrant.place}</td>
            <th scope="row" title={nameOf(entrant)}>
              {nameOf(entrant)} {entrant.status !== 'in' && <small>{text.statuses[entrant.status]}</small>}
            </th>
            <td title={entrant.tiebreak ? text.tiebreaks[entrant.tiebreak] : undefined}>{entrant.wins}</td>
            <td>{entrant.losses}</td>
            <td>
              {entrant.margin < 0
                ? `−${-entrant.margin}`
                : `${entrant.margin > 0 ? '+' : ''}${entrant.margin}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** More players than this are shown in two tables, side by side where there is room. */
const LONGEST_TABLE = 20;

export function RoundRobin(props: RoomProps): ReactElement {
  const { room, you } = props;
  const { table } = useText(tournamentText);
  const [shown, setShown] = useShownRound(room);
  const fixtures = useRound(room, shown);
  const { entrants } = room;
  const rows = entrants.length > LONGEST_TABLE ? Math.ceil(entrants.length / 2) : entrants.length;
  const parts = [entrants.slice(0, rows), entrants.slice(rows)].filter((part) => part.length > 0);
  return (
    <div className="draw">
      <div className="league" style={cssVariables({ '--rows': rows, '--tables': parts.length })}>
        <div>
          <Pager room={room} shown={shown} onTurn={setShown} />
          <ol className="fixtures">
            {fixtures?.map((fixture) => (
              <li key={fixture.slot}>
                <FixtureCard {...props} fixture={fixture} />
              </li>
            ))}
          </ol>
        </div>
        <section className="league-table" aria-label={table.heading}>
          {parts.map((part, index) => (
            <Standings key={index} entrants={part} you={you} />
          ))}
          <p className="note">{table.note}</p>
        </section>
      </div>
    </div>
  );
}
