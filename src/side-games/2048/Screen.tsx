import { useLayoutEffect, useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { navigate } from '../../ui/kit/address.ts';
import { Confirm } from '../../ui/kit/Confirm.tsx';
import { Icon } from '../../ui/kit/Icon.tsx';
import { useKeys } from '../keys.ts';
import { Legend } from '../Legend.tsx';
import { Sheet } from '../Sheet.tsx';
import { AutoMove } from './AutoMove.tsx';
import type { Direction } from './board.ts';
import { canMove, outcomeOf } from './game.ts';
import { Grid } from './Grid.tsx';
import { Panel } from './Panel.tsx';
import { Status } from './Status.tsx';
import { keepGoing, move, readBoard, resume, showMenu, start, takeBack, useTiles, visit } from './store.ts';
import { useSwipe } from './swipe.ts';
import './tiles.css';

const SLIDE_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  a: 'left',
  d: 'right',
  w: 'up',
  s: 'down',
};

/** A game that has come this far is not replaced without asking. */
const SCORE_WORTH_KEEPING = 200;

const quit = (): void => navigate('wardroom');

export function Screen(): ReactElement {
  const text = useText(tilesText);
  const common = useText(commonText);
  const { game, inMenu, news } = useTiles();
  const [asking, setAsking] = useState(false);
  useLayoutEffect(visit, []);
  const swipe = useSwipe(move);
  const outcome = game && !inMenu ? outcomeOf(game) : null;

  useKeys((key, { repeat }) => {
    const direction = SLIDE_KEYS[key];
    if (direction && outcome === 'playing') move(direction);
    else if (key === 'u' && !inMenu) takeBack();
    else if (key === 'r' && !inMenu) readBoard();
    else if (repeat) return false;
    else if (key === 'q') (inMenu ? quit : showMenu)();
    else if (key === 'Escape') (inMenu && game ? resume : showMenu)();
    else return false;
    return true;
  });

  const worthKeeping = game && game.now.score >= SCORE_WORTH_KEEPING && canMove(game);
  const newGame = { label: common.newGame, choose: worthKeeping ? () => setAsking(true) : start };
  const scored = text.scored(game?.now.score ?? 0);
  return (
    <div className="side-game tiles" {...swipe}>
      <div className="side-room">
        <div className="side-layout">
          <Panel />
          <div className="side-stage">
            <Grid
              board={game?.now.board ?? []}
              turn={game?.now.turn ?? 0}
              move={'move' in news ? news.move : null}
              active={outcome === 'playing'}
            />
            {inMenu && (
              <Sheet
                heading={common.pages.menu}
                options={[
                  newGame,
                  { label: text.resume, choose: game && resume, preferred: !!game && canMove(game) },
                  { label: text.quit, choose: quit },
                ]}
              />
            )}
            {outcome === 'won' && (
              <Sheet
                sudden
                heading={text.victory}
                detail={scored}
                options={[{ label: text.goOn, choose: keepGoing }, newGame]}
              />
            )}
            {outcome === 'lost' && (
              <Sheet
                sudden
                heading={text.defeat}
                detail={scored}
                options={[newGame, { label: text.quit, choose: quit }]}
              />
            )}
          </div>
          <div className="side-foot">
            <Status />
            <AutoMove underWay={outcome === 'playing' && !!game?.now.turn} />
            <div className="row">
              <button
                type="button"
                disabled={inMenu}
                aria-disabled={!game?.log.moves.length}
                onClick={takeBack}
              >
                <Icon name="undo" />
                {text.undo}
              </button>
              <button type="button" disabled={inMenu} onClick={showMenu}>
                {text.leave}
              </button>
            </div>
            <Legend
              gesture={text.swipe}
              keys={[
                ['←↑↓→ WASD', text.keys.slide],
                ['U', text.keys.undo],
                ['R', text.keys.read],
                ['Q', text.keys.leave],
              ]}
            />
          </div>
        </div>
      </div>
      {asking && <Confirm {...text.replace} onYes={start} onClose={() => setAsking(false)} />}
    </div>
  );
}
