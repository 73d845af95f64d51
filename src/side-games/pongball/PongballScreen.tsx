import { useLayoutEffect, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { useKeys } from '../../ui/kit/keys.ts';
import { GameLayout, GameStatus, KeyLegend } from '../GameLayout.tsx';
import { useMovementLetters, wayOfLetter } from '../movement-keys.ts';
import { Field } from './Field.tsx';
import { MapPicker } from './MapPicker.tsx';
import { Overlays } from './Overlays.tsx';
import { PongballHeader } from './PongballHeader.tsx';
import { pause, resume, show, usePongball } from './store.ts';
import { sentenceFor, resultSentence } from './words.ts';
import './pongball.css';

function Status(): ReactElement {
  const text = useText(pongballText);
  const sentence = usePongball(({ view, round, game, news }) => {
    if (round && view === 'playing') return sentenceFor(text, round, news);
    if (round && view === 'over') return resultSentence(text, round, game.winner);
    return view === 'paused' ? text.paused : text.aim;
  });
  return <GameStatus>{sentence}</GameStatus>;
}

export function PongballScreen(): ReactElement {
  const text = useText(pongballText);
  const { pages } = useText(commonText);
  const view = usePongball((state) => state.view);
  const solo = usePongball(({ round }) => round?.solo);
  // An unfinished game waits for the next visit, behind the menu.
  useLayoutEffect(() => show('menu'), []);
  const letters = useMovementLetters('AD');
  useKeys((key, event) => {
    if (event.repeat || wayOfLetter(event)) return false;
    if (key === 'Escape') show('menu');
    else if (key === 'p' && view === 'playing') pause();
    else if (key === 'p' && view === 'paused') resume();
    else return false;
    return true;
  });
  const footer = (
    <>
      <div className="pong-bar">
        <Status />
        <button type="button" disabled={view !== 'playing'} onClick={pause}>
          {text.pause}
        </button>
      </div>
      <KeyLegend
        className="pong-legend"
        gesture={text.drag}
        keys={[
          ['← →', text.keys.bottom],
          ...(solo && view !== 'menu' ? [] : [[letters.join(' '), text.keys.top] as const]),
          ['P', text.pause],
          ['Esc', pages.menu],
        ]}
      />
    </>
  );

  return (
    <GameLayout
      className={view === 'playing' ? 'pong playing' : 'pong'}
      header={<PongballHeader />}
      footer={footer}
      cover={view === 'maps' && <MapPicker />}
    >
      <Field />
      {view !== 'playing' && <Overlays />}
    </GameLayout>
  );
}
