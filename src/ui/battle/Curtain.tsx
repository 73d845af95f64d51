import { useId, type ReactElement } from 'react';
import { latestVolley } from '../../engine/internal.ts';
import type { MatchView } from '../../match/view.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import { focusOnMount } from '../kit/focus.ts';
import { timeoutNotice } from './narration.ts';
import { useBattleWords } from './words.ts';
import './curtain.css';

interface Props {
  readonly view: MatchView;
  readonly onReady: () => void;
}

/**
 * Stands in for the whole screen at a hand-over, so that neither fleet is in the page. Ready lies where no grid or
 * tool was, and the focus starts one Tab before it, so that a late tap or Enter cannot lift the curtain.
 */
export function Curtain({ view, onReady }: Props): ReactElement {
  const words = useBattleWords(view);
  const { curtain } = words.text;
  const { game } = view;
  const detailId = useId();
  const detail =
    game.due?.type === 'commit'
      ? [curtain.toPlace]
      : [
          timeoutNotice(view, words),
          words.volley(latestVolley(game, game.shots.at(-1)?.seat ?? 0)),
          curtain.toFire,
        ];
  return (
    <div className="curtain">
      <ShipArt length={4} />
      <h1 tabIndex={-1} ref={focusOnMount} aria-describedby={detailId}>
        {curtain.heading(words.names[game.due?.seat ?? 0])}
      </h1>
      <p id={detailId} role="status">
        {detail.filter(Boolean).join(' ')}
      </p>
      <p className="note curtain-keys">{curtain.keys}</p>
      <button type="button" className="primary" onClick={onReady}>
        {curtain.ready}
      </button>
    </div>
  );
}
