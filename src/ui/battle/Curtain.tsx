import { useId, type ReactElement } from 'react';
import { volleysOf } from '../../engine/internal.ts';
import type { MatchView } from '../../match/view.ts';
import { Flag } from '../board/Flag.tsx';
import { focusOnMount } from '../kit/focus.ts';
import { flagOf } from './flags.ts';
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
  const { match, game } = view;
  const detailId = useId();
  const next = game.due?.seat ?? 0;
  const latest = volleysOf(game.shots, game.moves).at(-1);
  const news = [timeoutNotice(view, words), latest && words.volley(latest)].filter(Boolean).join(' ');
  return (
    <div className="curtain">
      <div className="curtain-notice">
        <Flag name={flagOf(match, next)} />
        <h1 tabIndex={-1} ref={focusOnMount} aria-describedby={detailId}>
          {curtain.heading(words.names[next])}
        </h1>
        <p id={detailId} role="status">
          {news && <strong>{news} </strong>}
          {game.due?.type === 'commit' ? curtain.toPlace : curtain.toFire}
        </p>
        <p className="note curtain-keys">{curtain.keys}</p>
      </div>
      <button type="button" onClick={onReady}>
        {curtain.ready}
      </button>
    </div>
  );
}
