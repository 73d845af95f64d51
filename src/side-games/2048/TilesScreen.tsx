import { useLayoutEffect, useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { navigate } from '../../ui/kit/address.ts';
import { Confirm } from '../../ui/kit/Dialog.tsx';
import { Icon } from '../../ui/kit/Icon.tsx';
import { useKeys } from '../../ui/kit/keys.ts';
import { GameLayout, KeyLegend } from '../GameLayout.tsx';
import { useMovementLetters, wayOfLetter } from '../movement-keys.ts';
import { OverlayMenu } from '../Overlay.tsx';
import { AutoMove } from './AutoMove.tsx';
import type { Direction } from './board.ts';
import { canMove, outcomeOf } from './game.ts';
import { Grid } from './Grid.tsx';
import { Status } from './Status.tsx';
import { keepGoing, move, readBoard, resume, showMenu, start, takeBack, useTiles, visit } from './store.ts';
import { useSwipe } from './swipe.ts';
import { TilesHeader } from './TilesHeader.tsx';
import './tiles.css';

const SLIDE_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

const quit = (): void => navigate('wardroom');

export function TilesScreen(): ReactElement {
  const text = useText(tilesText);
  const common = useText(commonText);
  const { game, inMenu, news } = useTiles();
  const [asking, setAsking] = useState(false);
  useLayoutEffect(visit, []);
  const swipe = useSwipe(move);
  const outcome = game && !inMenu ? outcomeOf(game) : null;

  const letters = useMovementLetters('WASD');
  // Some layouts put a shortcut's letter on a movement key, so each has a second key that is no letter.
  const keyFor = (letter: string, second: string): string => (letters.includes(letter) ? second : letter);

  useKeys((key, event) => {
    const direction = SLIDE_KEYS[key] ?? wayOfLetter(event);
    if (direction && outcome !== 'playing') return false;
    if (direction) move(direction);
    else if ((key === 'u' || key === 'Backspace') && !inMenu) takeBack();
    else if ((key === 'r' || key === 'Home') && !inMenu) readBoard();
    else if (event.repeat) return false;
    else if (key === 'q') (inMenu ? quit : showMenu)();
    else if (key === 'Escape') (inMenu && game ? resume : showMenu)();
    else return false;
    return true;
  });

  const worthKeeping = game && game.now.score > 0 && canMove(game);
  const newGame = { label: common.newGame, choose: worthKeeping ? () => setAsking(true) : start };
  const scored = text.scored(game?.now.score ?? 0);
  const footer = (
    <>
      <Status />
      <AutoMove underWay={outcome === 'playing' && !!game?.now.turn} />
      <div className="row tiles-actions">
        <button type="button" disabled={inMenu} aria-disabled={!game?.log.moves.length} onClick={takeBack}>
          <Icon name="undo" />
          {text.undo}
        </button>
        <button type="button" disabled={inMenu} onClick={showMenu}>
          {text.leave}
        </button>
      </div>
      <KeyLegend
        gesture={text.swipe}
        keys={[
          [`←↑↓→ ${letters.join('')}`, text.keys.slide],
          [keyFor('U', '⌫'), text.keys.undo],
          [keyFor('R', 'Home'), text.keys.read],
          ['Esc', text.keys.leave],
        ]}
      />
    </>
  );

  return (
    <GameLayout className="tiles" header={<TilesHeader />} footer={footer} {...swipe}>
      <Grid
        board={game?.now.board ?? []}
        turn={game?.now.turn ?? 0}
        move={'move' in news ? news.move : null}
        active={outcome === 'playing'}
      />
      {inMenu && (
        <OverlayMenu
          heading={common.pages.menu}
          options={[
            newGame,
            { label: text.resume, choose: game && resume, preferred: !!game && canMove(game) },
            { label: text.quit, choose: quit },
          ]}
        />
      )}
      {outcome === 'won' && (
        <OverlayMenu
          delayed
          heading={text.victory}
          detail={scored}
          options={[{ label: text.goOn, choose: keepGoing }, newGame]}
        />
      )}
      {outcome === 'lost' && (
        <OverlayMenu
          delayed
          heading={text.defeat}
          detail={scored}
          options={[newGame, { label: text.quit, choose: quit }]}
        />
      )}
      {asking && <Confirm {...text.replace} onYes={start} onClose={() => setAsking(false)} />}
    </GameLayout>
  );
}
