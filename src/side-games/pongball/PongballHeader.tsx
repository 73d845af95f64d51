import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { GameFacts } from '../GameLayout.tsx';
import { BLOCKS, BOTTOM, TOP } from './field.ts';
import { savedRun } from './saved.ts';
import { usePongball } from './store.ts';
import { playerAt } from './words.ts';
import './pongball.css';

export function PongballHeader(): ReactElement {
  const text = useText(pongballText);
  const { pages } = useText(commonText);
  const round = usePongball((state) => state.round);
  const run = useStore(savedRun);
  const limit = usePongball(({ game }) => game.level.balls);
  const { blocks, balls, nextIn } = usePongball((state) => state.facts);
  return (
    <>
      <h1>{pages.pongball}</h1>
      <GameFacts className="pong-facts">
        {([TOP, BOTTOM] as const).map((side) => (
          <div key={side} className={side === TOP ? 'pong-side top' : 'pong-side'}>
            <dt>{text.players[playerAt(side, round?.solo ?? true)]}</dt>
            <dd>
              <span aria-hidden>{blocks[side]}</span>
              <span className="visually-hidden">{text.blocks(blocks[side])}</span>
              <span className="pong-pips">
                {Array.from({ length: BLOCKS }, (_, block) => (
                  <i key={block} className={block < blocks[side] ? undefined : 'broken'} />
                ))}
              </span>
            </dd>
          </div>
        ))}
        <div>
          <dt>{text.level}</dt>
          <dd>{round ? (round.number ?? '–') : run}</dd>
        </div>
        <div>
          <dt>{text.balls}</dt>
          <dd>{text.outOf(balls, limit)}</dd>
        </div>
        <div>
          <dt>{text.nextBall}</dt>
          <dd>{nextIn === null ? text.noNextBall : text.seconds(nextIn)}</dd>
        </div>
      </GameFacts>
    </>
  );
}
