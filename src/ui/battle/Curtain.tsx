import type { ReactElement } from 'react';
import { latestVolley } from '../../engine/internal.ts';
import type { MatchView } from '../../match/view.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import { focusOnMount } from '../kit/focus.ts';
import { Message } from '../kit/Message.tsx';
import { useBattleWords } from './words.ts';
import './curtain.css';

interface Props {
  readonly view: MatchView;
  readonly onReady: () => void;
}

/** Stands in for the whole screen at a hand-over, so that neither fleet is in the page. */
export function Curtain({ view, onReady }: Props): ReactElement {
  const words = useBattleWords(view);
  const { curtain } = words.text;
  const { game } = view;
  const news = words.volley(latestVolley(game, game.shots.at(-1)?.seat ?? 0));
  return (
    <div className="curtain">
      <ShipArt length={4} />
      <Message
        heading={curtain.heading(words.names[game.due?.seat ?? 0])}
        detail={game.due?.type === 'commit' ? curtain.toPlace : `${news} ${curtain.toFire}`}
      >
        <button
          type="button"
          className="primary"
          ref={focusOnMount}
          onClick={onReady}
          // The Enter that fired may still be down.
          onKeyDown={(event) => event.repeat && event.preventDefault()}
        >
          {curtain.ready}
        </button>
      </Message>
    </div>
  );
}
