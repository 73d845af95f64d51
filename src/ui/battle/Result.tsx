import { useEffect, useRef, type ReactElement } from 'react';
import {
  audit,
  otherSeat,
  SEATS,
  shotsBy,
  type Audit,
  type Ending,
  type Game,
  type Seat,
} from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { focusOnMount, prefersReducedMotion } from '../kit/focus.ts';
import type { BattleWords } from './words.ts';
import './summary.css';

function Confetti(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const started = import('../result/confetti.ts').then(
      ({ celebrate }) => canvas.current && celebrate(canvas.current),
      // The confetti is only decoration, so the game says nothing if it cannot be loaded.
      () => null,
    );
    return () => void started.then((stop) => stop?.());
  }, []);
  return <canvas ref={canvas} className="confetti" />;
}

interface Props {
  readonly view: MatchView;
  readonly ending: Ending;
  readonly words: BattleWords;
}

/** Victory or defeat. It takes focus, so that a stray Enter meant for the grid starts nothing. A spectator keeps theirs. */
export function ResultHeading({
  view,
  ending: { winner },
  words: { text, names, you },
}: Props): ReactElement {
  const lost = you === otherSeat(winner);
  const { watched } = abilitiesOf(view.match);
  return (
    <>
      <h1
        className={lost ? 'result-heading defeat' : 'result-heading victory'}
        tabIndex={-1}
        ref={watched ? undefined : focusOnMount}
      >
        {you === null ? text.victoryFor(names[winner]) : lost ? text.defeat : text.victory}
      </h1>
      {!lost && !watched && !prefersReducedMotion() && <Confetti />}
    </>
  );
}

function auditSentence(result: Audit, player: string, words: BattleWords): string {
  const sentences = words.text.audit;
  if (result.verdict === 'verified') return sentences.verified(player);
  if (result.verdict === 'not-revealed') return sentences.notRevealed(player);
  if (result.lie !== 'report') return sentences[result.lie](player);
  return sentences.report(
    player,
    words.square(result.shot.square),
    words.answer(result.shot),
    words.answer(result.truth),
  );
}

function tally(game: Game, seat: Seat, { text, names, you }: BattleWords): string {
  const shots = shotsBy(game, seat);
  const hits = shots.filter((shot) => shot.outcome !== 'miss').length;
  return text.tally(seat === you ? text.you : names[seat], shots.length, hits / Math.max(1, shots.length));
}

/** Each side's shots and hit rate, and whether the opponent's fleet bears out what was reported. */
export function ResultSummary({ view: { game, match }, words }: Omit<Props, 'ending'>): ReactElement {
  const own = words.you ?? 0;

  const audited = SEATS.filter(
    (seat) => match.seats[seat].kind !== 'human' && game.commitments[seat] !== null,
  );
  return (
    <ul className="result-summary">
      {[own, otherSeat(own)].map((seat) => (
        <li key={seat}>{tally(game, seat, words)}</li>
      ))}
      {audited.map((seat) => {
        const result = audit(game, seat);
        return (
          <li key={`audit${seat}`} data-verdict={result.verdict} title={words.text.audit.explained}>
            {auditSentence(result, words.names[seat], words)}
          </li>
        );
      })}
    </ul>
  );
}
