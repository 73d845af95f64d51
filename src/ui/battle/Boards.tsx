import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import {
  latestVolley,
  otherSeat,
  shooterOf,
  type Game,
  type Seat,
  type Square,
} from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { seatsInOrder, type MatchView } from '../../match/view.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import { Glide } from './Glide.tsx';
import { Nameplate } from './Nameplate.tsx';
import type { BattleWords } from './words.ts';
import './boards.css';

interface Props {
  /** What is drawn. While shells are in the air, it is the view from before they were fired. */
  readonly view: MatchView;
  /** What input and the squares' names go by. */
  readonly live: MatchView;
  readonly words: BattleWords;
  /** Whether the result card shares the screen. */
  readonly carded: boolean;
  readonly odds: readonly number[] | null;
  readonly best: readonly Square[];
  readonly onChoose: (square: Square) => void;
  /** Laid over the board that the viewer fires at. */
  readonly sight: ReactNode;
}

/** The squares of a seat's latest shot or salvo. Of a torpedo's run, only the end. */
function latestSquares(game: Game, seat: Seat): Square[] {
  const shots = latestVolley(game, seat);
  const isTorpedo = game.moves?.some(
    ({ weapon, volley }) => weapon === 'torpedo' && volley === shots[0]?.volley,
  );
  return shots.slice(isTorpedo ? -1 : 0).map(({ square }) => square);
}

/** One player's waters, with their name and fleet. */
function PlayerBoard({
  seat,
  view,
  live,
  words,
  odds,
  best,
  onChoose,
  sight,
}: Props & { readonly seat: Seat }): ReactElement {
  const { text, common, names, you } = words;
  const { match, game, viewer } = view;
  const { armed } = live;
  const { watched } = abilitiesOf(match);
  const isTarget = !watched && viewer !== seat;
  const underFire = shooterOf(game) === otherSeat(seat);
  // Online, a shot can wait a long time for its report.
  const isAwaited = live.game !== game || game.due?.type === 'report';
  const fired = isAwaited ? live.game.log.findLast((event) => event.type === 'fire') : null;
  const marked = fired && !fired.weapon ? fired.squares : view.marked;
  return (
    <section
      data-seat={seat}
      className={watched ? 'player-board' : isTarget ? 'player-board target' : 'player-board own'}
    >
      <Nameplate {...{ seat, view, words }} />
      <FleetList
        className="player-fleet"
        label={seat === you ? text.yourFleet : text.fleetOf(names[seat])}
        rules={game.rules}
        chart={game.charts[seat]}
        fleet={view.fleets[seat]}
      />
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
        latest={latestSquares(game, otherSeat(seat))}
        {...(underFire && { marked, odds, best })}
        {...(isTarget && { onChoose, disabled: !armed, above: sight })}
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
  const shape = seats.length === 1 ? 'single' : abilitiesOf(match).watched ? 'equal' : 'duel';
  const className = `boards ${shape}${props.carded ? ' settled' : ''}${game.rules.weapons ? ' with-weapons' : ''}`;
  return (
    <Glide layout={className} area={area}>
      <div className="boards-area" ref={area}>
        <div className={className}>
          {seats.map((seat) => (
            <PlayerBoard key={seat} seat={seat} {...props} />
          ))}
        </div>
      </div>
    </Glide>
  );
}
