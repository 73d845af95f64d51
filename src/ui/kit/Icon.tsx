import type { ReactElement } from 'react';
import './controls.css';

const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  flag: 'M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  step: 'M6 5l9 7-9 7zM19 5v14',
  first: 'M18 6l-7 6 7 6M6 6v12',
  previous: 'M15 6l-7 6 7 6',
  next: 'M9 6l7 6-7 6',
  last: 'M6 6l7 6-7 6M18 6v12',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5l2 2c0-4 0-6 2-9z',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  sound: 'M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12',
  muted: 'M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5',
  keyboard: 'M2 6h20v12H2zM6 10h0M10 10h0M14 10h0M18 10h0M8 14h8',
  chat: 'M4 5h16v11H11l-5 4v-4H4z',
};

export type IconName = keyof typeof PATHS;

/** An icon from its outline on a 24 by 24 grid. */
export function PathIcon({ path }: { readonly path: string }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return <PathIcon path={PATHS[name]} />;
}
