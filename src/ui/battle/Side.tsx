import type { ReactElement } from 'react';
import {
  latestVolley,
  otherSeat,
  shipsAfloat,
  shooterOf,
  type Seat,
  type Square,
} from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import type { BattleWords } from './words.ts';

interface Props {
  /** Whose waters these are. */
  readonly seat: Seat;
  readonly view: MatchView;
  readonly words: BattleWords;
  readonly odds: readonly number[] | null;
  readonly best: readonly Square[];
  readonly onChoose: (square: Square) => void;
}

/** One side's waters, with its name above and its fleet below. */
export function Side({
  seat,
  view,
  words: { text, common, names },
  odds,
  best,
  onChoose,
}: Props): ReactElement {
  const { match, game, viewer, armed } = view;
  const { watched, owner } = abilitiesOf(match);
  const isTarget = !watched && viewer !== seat;
  const underFire = shooterOf(game) === otherSeat(seat);
  // Online, a shot can wait a long time for its report.
  const last = game.log.at(-1);
  const marked = last?.type === 'fire' ? last.squares : view.marked;
  const participant = match.seats[seat];
  const level =
    participant.kind === 'computer' && participant.title !== 'admiral'
      ? common.levels[participant.level]
      : null;
  const tag = seat === owner ? text.you : level;
  return (
    <section className={watched ? 'side' : isTarget ? 'side target' : 'side own'}>
      <div className="caption">
        <h2 className="label">
          <span>{names[seat]}</span>
          {tag && <span> · {tag}</span>}
        </h2>
        <span>{text.afloat(shipsAfloat(game, seat))}</span>
      </div>
      <ChartBoard
        label={watched ? text.watersOf(names[seat]) : isTarget ? text.enemyWaters : common.yourWaters}
        className={`${underFire ? 'in-play' : ''} ${isTarget && armed ? 'aiming' : ''}`}
        rules={game.rules}
        chart={game.charts[seat]}
        fleet={view.fleets[seat]}
        latest={latestVolley(game, otherSeat(seat)).map((shot) => shot.square)}
        {...(underFire && { marked, odds, best })}
        {...(isTarget && { onChoose, disabled: !armed })}
      />
      <FleetList label={text.fleetOf(names[seat])} rules={game.rules} sunk={game.charts[seat].sunk} />
    </section>
  );
}
