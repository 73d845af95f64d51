import { useLayoutEffect, useRef, type ReactElement } from 'react';
import {
  latestVolley,
  otherSeat,
  shipsAfloat,
  shooterOf,
  type Seat,
  type Square,
} from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { seatsInOrder, type MatchView } from '../../match/view.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import type { BattleWords } from './words.ts';
import './boards.css';

interface Props {
  /** What is drawn. While shells are in the air, it is the view from before they were fired. */
  readonly view: MatchView;
  /** What input and the squares' names go by. */
  readonly live: MatchView;
  readonly words: BattleWords;
  readonly odds: readonly number[] | null;
  readonly best: readonly Square[];
  readonly onChoose: (square: Square) => void;
}

/** One player's waters, with its name above and its fleet below. */
function PlayerBoard({
  seat,
  view,
  live,
  words: { text, common, names },
  odds,
  best,
  onChoose,
}: Props & { readonly seat: Seat }): ReactElement {
  const { match, game, viewer } = view;
  const { armed } = live;
  const { watched, owner } = abilitiesOf(match);
  const isTarget = !watched && viewer !== seat;
  const underFire = shooterOf(game) === otherSeat(seat);
  // Online, a shot can wait a long time for its report.
  const isAwaited = live.game !== game || game.due?.type === 'report';
  const fired = isAwaited ? live.game.log.findLast((event) => event.type === 'fire') : null;
  const marked = fired?.squares ?? view.marked;
  const participant = match.seats[seat];
  const level =
    participant.kind === 'computer' && participant.title !== 'admiral'
      ? common.levels[participant.level]
      : null;
  const tag = seat === owner ? text.you : level;
  return (
    <section
      data-seat={seat}
      className={watched ? 'player-board' : isTarget ? 'player-board target' : 'player-board own'}
    >
      <div className="caption player-caption" data-ended={Boolean(game.ending)}>
        <h2 className="label">
          <span>{names[seat]}</span>
          {tag && <span> · {tag}</span>}
        </h2>
        <span>{text.afloat(shipsAfloat(game, seat))}</span>
      </div>
      <ChartBoard
        label={watched ? text.watersOf(names[seat]) : isTarget ? text.enemyWaters : common.yourWaters}
        className="player-grid"
        highlighted={underFire}
        dimmed={!underFire && shooterOf(game) !== null}
        spokenChart={live.game.charts[seat]}
        aiming={isTarget && armed}
        rules={game.rules}
        chart={game.charts[seat]}
        fleet={view.fleets[seat]}
        latest={latestVolley(game, otherSeat(seat)).map((shot) => shot.square)}
        {...(underFire && { marked, odds, best })}
        {...(isTarget && { onChoose, disabled: !armed })}
      />
      <FleetList
        className="player-fleet"
        label={text.fleetOf(names[seat])}
        rules={game.rules}
        chart={game.charts[seat]}
      />
    </section>
  );
}

/** The boards of a battle, as large as the room allows. The board to fire at takes the focus. */
export function Boards(props: Props): ReactElement {
  const { match, game, viewer } = props.view;
  const area = useRef<HTMLDivElement>(null);
  const seats = seatsInOrder(props.view);
  const fighting = !game.ending;
  // A zoomed page is long, and the start button was at its foot.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => {
    if (!fighting || document.activeElement?.matches('input, dialog *')) return;
    area.current?.querySelector<HTMLElement>('.target [tabindex="0"]')?.focus({ preventScroll: true });
  }, [viewer, fighting]);
  return (
    <div className="boards-area" ref={area}>
      <div
        className={`boards ${seats.length === 1 ? 'single' : abilitiesOf(match).watched ? 'equal' : 'duel'}`}
      >
        {seats.map((seat) => (
          <PlayerBoard key={seat} seat={seat} {...props} />
        ))}
      </div>
    </div>
  );
}
