import type { ReactElement } from 'react';
import { audit, SEATS, type Audit, type Game } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { resultText } from '../../i18n/en/result.ts';
import type { BattleWords } from '../battle/words.ts';
import './result.css';

interface Props {
  readonly game: Game;
  readonly words: BattleWords;
}

/** Whether the revealed fleets bear out what was reported. The player's own needs no check. */
export function FairPlay({ game, words }: Props): ReactElement | null {
  const { audit: text } = useText(resultText);
  const audited = SEATS.filter((seat) => seat !== words.you && game.commitments[seat] !== null);
  if (audited.length === 0) return null;

  function doubtOf(result: Audit, player: string): string[] {
    if (result.verdict === 'verified') return [];
    if (result.verdict === 'not-revealed') return [text.notRevealed(player)];
    if (result.lie !== 'report') return [text[result.lie](player)];
    const { shot, truth } = result;
    return [text.report(player, words.square(shot.square), words.answer(shot), words.answer(truth))];
  }
  const doubts = audited.flatMap((seat) => doubtOf(audit(game, seat), words.names[seat]));
  const fair = doubts.length === 0;
  return (
    <p className="fair-play" data-fair={fair} title={text.explained} aria-live="polite">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M8 1l6 2v5c0 3.5-3 6-6 7-3-1-6-3.5-6-7V3z" />
        <path d={fair ? 'M5.2 8l2 2 3.6-4' : 'M8 4.5v4M8 11v.1'} />
      </svg>
      {fair ? (audited.length > 1 ? text.bothVerified : text.verified) : doubts.join(' ')}
    </p>
  );
}
