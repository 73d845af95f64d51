/** What a lesson says and shows on the board. */
import type { ReactElement } from 'react';
import { formatSquare, type Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { campaignText } from '../../i18n/en/campaign.ts';
import type { Guidance } from '../../match/campaign/coaching.ts';
import { shellsLeft } from '../../match/limits.ts';
import type { MatchView } from '../../match/view.ts';
import { COMMANDER_FLAGS } from '../battle/flags.ts';
import { Flag } from '../board/Flag.tsx';
import { boxOf } from '../board/geometry.ts';
import './guidance.css';

interface Props {
  readonly guidance: Guidance;
  readonly view: MatchView;
}

export function GuidanceLine({
  guidance: { step, lit, count = 0 },
  view: { match, game },
}: Props): ReactElement {
  const text = useText(campaignText).guidance;
  function sentence(): string {
    if (step === 'loaded') return text.loaded;
    if (step === 'hold') return text.hold(shellsLeft(match, game, 1) ?? 0);
    return text[step](formatSquare(lit[0] ?? 0, game.rules.size), count);
  }
  return (
    <p className="advice" aria-live="polite">
      <Flag name={COMMANDER_FLAGS.bosun} />
      {sentence()}
    </p>
  );
}

/** For the eye only, since the line names a square. */
export function GuidanceMarks({ guidance: { lit, ruledOut = [] }, view: { game } }: Props): ReactElement {
  const marks = (squares: readonly Square[], look: 'lit' | 'ruled-out'): ReactElement[] =>
    squares.map((square) => (
      <span key={square} className="guide-mark" data-look={look} style={boxOf([square], game.rules.size)} />
    ));
  return (
    <>
      {marks(lit, 'lit')}
      {marks(ruledOut, 'ruled-out')}
    </>
  );
}
