import type { ReactElement } from 'react';
import { otherSeat, shipsAfloat, shooterOf, struckCount, type Seat } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { useTitles } from '../../store/titles.ts';
import { Flag } from '../board/Flag.tsx';
import { flagOf } from './flags.ts';
import type { BattleWords } from './words.ts';
import './nameplate.css';

interface Props {
  readonly seat: Seat;
  readonly view: MatchView;
  readonly words: BattleWords;
}

/** A side's flag, name and score. It lights up while that side is to fire. */
export function Nameplate({ seat, view: { match, game }, words: { text, labels } }: Props): ReactElement {
  const titles = useTitles();
  const { owner, solo } = abilitiesOf(match);
  const participant = match.seats[seat];
  const isYou = seat === owner;
  // Only the people at this device have a title, and one who plays alone has the first.
  const title = participant.kind === 'human' && titles?.[isYou ? 0 : seat];
  const ownName = isYou && participant.kind === 'human' && participant.name;
  const afloat = shipsAfloat(game, seat);
  return (
    <div className={shooterOf(game) === seat ? 'nameplate firing' : 'nameplate'}>
      <Flag name={flagOf(match, seat)} />
      <h2>
        <span>{isYou ? text.you : labels[seat]}</span> {title && <small>{text.titles[title]}</small>}{' '}
        {ownName && <small>{labels[seat]}</small>}
      </h2>
      <p>
        {!solo && <b>{text.hits(struckCount(game.charts[otherSeat(seat)]))}</b>}{' '}
        <span>{afloat > 0 ? text.afloat(afloat) : text.allSunk}</span>
      </p>
    </div>
  );
}
