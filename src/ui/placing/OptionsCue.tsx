import { useLayoutEffect, useState, type ReactElement, type RefObject } from 'react';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { prefersReducedMotion } from '../kit/focus.ts';
import { Icon } from '../kit/Icon.tsx';
import './placing.css';

interface Props {
  /** Names the options. */
  readonly label: string;
  readonly options: RefObject<HTMLElement | null>;
  readonly bar: RefObject<HTMLElement | null>;
}

/**
 * Says what lies under the Start bar on a small screen, and scrolls to it. It then leads back, and does not go,
 * so that Start never moves under a finger.
 */
export function OptionsCue({ label, options, bar }: Props): ReactElement | null {
  const text = useText(placingText);
  const [way, setWay] = useState<'down' | 'up' | null>(null);
  useLayoutEffect(() => {
    const look = (): void => {
      if (!options.current || !bar.current) return;
      const hidden = options.current.getBoundingClientRect().bottom - bar.current.getBoundingClientRect().top;
      setWay((last) => (hidden > 2 ? 'down' : last && scrollY > 0 ? 'up' : null));
    };
    const observer = new ResizeObserver(look);
    observer.observe(document.body);
    addEventListener('scroll', look);
    addEventListener('resize', look);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', look);
      removeEventListener('resize', look);
    };
  }, [options, bar]);
  if (!way) return null;
  const scroll = (): void =>
    scrollTo({
      top: way === 'down' ? document.body.scrollHeight : 0,
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  return (
    <button type="button" className="options-cue" onClick={scroll}>
      {way === 'down' ? label : text.toBoard}
      <Icon name={way} />
    </button>
  );
}
