import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { isAway, useAttention } from '../../store/attention.ts';
import { Switch } from '../../ui/kit/Switch.tsx';
import { savedAuto } from './saved.ts';
import { moveItself, useTiles } from './store.ts';
import './tiles.css';

const IDLE_SECONDS = 10;

/** Counts from the moment that it is mounted. */
function Countdown(): ReactElement {
  const text = useText(tilesText);
  const [left, setLeft] = useState(IDLE_SECONDS);
  useEffect(() => {
    const ticks = setInterval(() => setLeft((seconds) => Math.max(1, seconds - 1)), 1000);
    const end = setTimeout(moveItself, IDLE_SECONDS * 1000);
    return () => {
      clearInterval(ticks);
      clearTimeout(end);
    };
  }, []);
  return (
    <>
      <span className="tiles-countdown" style={{ backgroundSize: `${(100 * left) / IDLE_SECONDS}%` }} />
      <span role="timer">{text.autoIn(left)}</span>
    </>
  );
}

function useInputCount(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const done = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => setCount((before) => before + 1), { signal: done.signal });
    return () => done.abort();
  }, []);
  return count;
}

/** `underWay` is true once the first move is made, for as long as no menu covers the board. */
export function AutoMove({ underWay }: { readonly underWay: boolean }): ReactElement {
  const text = useText(tilesText);
  const auto = useStore(savedAuto);
  const serial = useTiles((tiles) => tiles.serial);
  const inputs = useInputCount();
  const away = useAttention((attention) => isAway(attention));
  return (
    <div className="tiles-auto">
      <Switch label={text.auto} on={auto} onChange={savedAuto.set} />
      {auto && underWay && !away ? (
        <Countdown key={serial + inputs} />
      ) : (
        <span className="note">{auto ? text.autoWaits : text.autoOff}</span>
      )}
    </div>
  );
}
