import { useLayoutEffect, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { useKeys } from '../keys.ts';
import { Legend } from '../Legend.tsx';
import { Field } from './Field.tsx';
import { MapPicker } from './MapPicker.tsx';
import { Panel } from './Panel.tsx';
import { Sheets } from './Sheets.tsx';
import { pause, resume, show, usePongball } from './store.ts';
import { sentenceFor, verdict } from './words.ts';
import './pongball.css';

function Status(): ReactElement {
  const text = useText(pongballText);
  const sentence = usePongball(({ view, bout, game, news }) => {
    if (bout && view === 'playing') return sentenceFor(text, bout, news);
    if (bout && view === 'over') return verdict(text, bout, game.winner);
    return view === 'paused' ? text.paused : text.aim;
  });
  return (
    <p className="side-status" role="status">
      {sentence}
    </p>
  );
}

export function Screen(): ReactElement {
  const text = useText(pongballText);
  const { pages } = useText(commonText);
  const view = usePongball((state) => state.view);
  const solo = usePongball(({ bout }) => bout?.solo);
  // A game in hand waits for the next visit, behind the menu.
  useLayoutEffect(() => show('menu'), []);
  useKeys((key, { repeat }) => {
    if (repeat) return false;
    if (key === 'Escape') show('menu');
    else if (key === 'p' && view === 'playing') pause();
    else if (key === 'p' && view === 'paused') resume();
    else return false;
    return true;
  });
  return (
    <div className={`side-game pong ${view}`}>
      <div className="side-room">
        <div className="side-layout">
          <Panel />
          <div className="side-stage">
            <Field />
            {view !== 'playing' && <Sheets />}
          </div>
          <div className="side-foot">
            <div className="pong-bar">
              <Status />
              <button type="button" disabled={view !== 'playing'} onClick={pause}>
                {text.pause}
              </button>
            </div>
            <Legend
              gesture={text.drag}
              keys={[
                ['← →', text.keys.bottom],
                ...(solo && view !== 'menu' ? [] : [['A D', text.keys.top] as const]),
                ['P', text.pause],
                ['Esc', pages.menu],
              ]}
            />
          </div>
        </div>
        {view === 'maps' && <MapPicker />}
      </div>
    </div>
  );
}
