import { useId, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../../i18n/current.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { HOST } from '../../../match/online/series.ts';
import { seek, usePlayer } from '../../../store/hosted/player.ts';
import { useServer } from '../../../store/hosted/server.ts';
import { choices } from '../../../store/saved/hosted.ts';
import { openSeries } from '../../../store/saved/series.ts';
import { drawing, flag, mark, Scene, ship, tracer } from '../../board/Scene.tsx';
import { addressOf } from '../../kit/address.ts';
import { focusIfLost } from '../../kit/focus.ts';
import { ModeTabs, useProgress } from '../../setup/Modes.tsx';
import { addressOfPlace, NEW_INVITE } from '../addresses.ts';
import { hrefOf } from './addresses.ts';
import { CodeForm } from './CodeForm.tsx';
import { GameList } from './GameList.tsx';
import { IdentityCard } from './Identity.tsx';
import { useServerProblem } from './words.ts';
import './hub.css';

const GOLD = '#ffd970';

/** An invite that nobody has opened yet serves again. */
function inviteFriend(): void {
  const unused = openSeries().find(({ seat, friend }) => seat === HOST && !friend);
  location.assign(unused ? addressOfPlace(unused) : addressOf('online', NEW_INVITE));
}

function findStranger(): void {
  seek(choices.getState().preset);
  location.assign(hrefOf({ screen: 'quick' }));
}

const CHOICES = {
  invite: {
    act: inviteFriend,
    scene: [
      ship(4.6, 2.6, 3),
      ship(8.4, 0.4, 3),
      mark(9.4, 0.4, 'hit'),
      flag(4.8, 0.5, 'papa'),
      flag(10.2, 2.7, 'foxtrot'),
      drawing(tracer('M62 28Q70 2 96 8')),
    ],
  },
  turns: {
    act: () => location.assign(hrefOf({ screen: 'turns' })),
    scene: [
      ship(8, 2, 4),
      mark(9, 2, 'hit'),
      mark(10, 0, 'miss'),
      drawing(
        <g transform="rotate(-6 62 20)">
          <rect x="47" y="10" width="29" height="20" rx="2" fill="#fbf8f0" />
          <path d="M48 11.5l13.5 10 13.5-10" fill="none" stroke="#8f866f" strokeWidth="0.9" />
          <circle cx="61.5" cy="21.5" r="3.4" fill="#d23c22" />
        </g>,
      ),
    ],
  },
  quick: {
    act: findStranger,
    scene: [
      ship(3.4, 0.5, 3),
      ship(9.6, 2.5, 3),
      drawing(
        <g>
          <path d="M76.5 5.5h7M80 5.5v4M89 12l2.5-2.5" stroke={GOLD} strokeWidth="2" strokeLinecap="round" />
          <circle cx="80" cy="22" r="12" fill="#fbf8f0" stroke={GOLD} strokeWidth="2" />
          <path d="M80 22v-9a9 9 0 017.8 13.5z" fill="#d23c22" />
          <circle cx="80" cy="22" r="1.4" fill="#14283c" />
        </g>,
      ),
    ],
  },
  tournament: {
    act: () => location.assign(hrefOf({ screen: 'tournament' })),
    scene: [
      drawing(
        <g fill="none" stroke={GOLD} strokeWidth="1.2" strokeLinejoin="round">
          <path d="M56 9h7v22h-7M63 20h5M104 9h-7v22h7M97 20h-5" stroke="#fff" strokeWidth="0.8" />
          <path d="M74 9h12v8a6 6 0 01-12 0zM79.5 23h1v6h-1zM75 29h10v2H75z" fill={GOLD} />
          <path d="M74 11h-3.5q0 7 4.5 8M86 11h3.5q0 7-4.5 8" />
        </g>,
      ),
      flag(4.6, 0.525, 'papa'),
      flag(4.6, 2.725, 'kilo'),
      flag(10.4, 0.525, 'oscar'),
      flag(10.4, 2.725, 'foxtrot'),
    ],
  },
};

interface ChoiceProps {
  readonly name: keyof typeof CHOICES;
  readonly isOff: boolean;
  readonly badge?: ReactNode;
}

/** One that is off can still be pressed, and then says why. */
function ChoiceCard({ name, isOff, badge }: ChoiceProps): ReactElement {
  const words = useText(hostedText).choices[name];
  const id = useId();
  return (
    <li data-off={isOff || undefined}>
      <span className="hub-art">
        <Scene>{CHOICES[name].scene}</Scene>
      </span>
      <button type="button" aria-describedby={id} onClick={CHOICES[name].act}>
        {words.name}
      </button>
      <p id={id} className="note">
        {words.note} {badge && <strong>{badge}</strong>}
      </p>
    </li>
  );
}

/** The four ways to play online, and the player's games under them. */
export function Hub(): ReactElement {
  const text = useText(hostedText);
  const problem = useServerProblem();
  const state = useServer((server) => server.state);
  const waiting = usePlayer(
    ({ waiting: { standard, arsenal }, seeking }) => standard + arsenal - (seeking ? 1 : 0),
  );
  const isOff = problem !== null;
  return (
    <div className="page hub">
      <ModeTabs current="online" progress={useProgress()} />
      <div className="headline">
        <h1 tabIndex={-1} ref={focusIfLost}>
          {text.heading}
        </h1>
        <p role="status" className="hub-problem">
          {problem}
        </p>
      </div>
      <ul className="hub-choices">
        <ChoiceCard name="invite" isOff={state === 'missing' || state === 'misconfigured'} />
        <ChoiceCard name="turns" isOff={isOff} />
        <ChoiceCard name="quick" isOff={isOff} badge={!isOff && waiting > 0 && text.quick.waiting(waiting)} />
        <ChoiceCard name="tournament" isOff={isOff} />
      </ul>
      <div className="hub-columns">
        <GameList />
        {!isOff && (
          <div className="stack">
            <CodeForm />
            <IdentityCard />
          </div>
        )}
      </div>
    </div>
  );
}
