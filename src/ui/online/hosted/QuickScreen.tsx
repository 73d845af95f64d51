import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../../i18n/current.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { isLive } from '../../../match/hosted/games.ts';
import { QUICK_PRESETS, type QuickPreset } from '../../../match/hosted/protocol.ts';
import { seek, usePlayer } from '../../../store/hosted/player.ts';
import { choices, choose } from '../../../store/saved/hosted.ts';
import { addressOf } from '../../kit/address.ts';
import { Choice } from '../../kit/Choice.tsx';
import { focusIfLost } from '../../kit/focus.ts';
import { hrefOfGame } from './addresses.ts';
import { Leaderboard, RatingMark } from './Leaderboard.tsx';
import { useReconnecting } from './words.ts';
import './quick.css';

/** The wait for a stranger. `CallToGame` opens the game when one comes. */
export function QuickScreen(): ReactElement {
  const text = useText(hostedText);
  const common = useText(commonText);
  const words = text.quick;
  const { you, games, waiting, limits, seeking, turnedAway } = usePlayer();
  const chosen = useStore(choices, ({ preset }) => seeking ?? preset);
  const reconnecting = useReconnecting();
  const inHand = games.find((game) => game.kind === 'quick' && isLive(game));
  const othersFor = (preset: QuickPreset): number =>
    Math.max(0, waiting[preset] - Number(preset === seeking));
  const others = othersFor(chosen) > 0 ? words.others(othersFor(chosen)) : words.alone;
  const news = inHand
    ? text.failures['already-playing']
    : `${seeking ? words.seeking : words.idle} ${others}`;
  const switchTo = (preset: QuickPreset): void => {
    choose({ preset });
    if (seeking) seek(preset);
  };
  return (
    <div className="page quick-match">
      <div className="headline">
        <h1 tabIndex={-1} ref={focusIfLost}>
          {text.choices.quick.name}
        </h1>
        <p role="status">{reconnecting ?? (turnedAway ? text.failures[turnedAway] : news)}</p>
      </div>
      <div className="card stack">
        <div className="radar" data-sweeping={(seeking && !reconnecting) || undefined} />
        {you && (
          <p className="headline">
            {text.callSign(you.callSign)} · <RatingMark rating={you.rating} />
          </p>
        )}
        <Choice
          label={common.rules}
          options={QUICK_PRESETS}
          value={chosen}
          nameOf={(preset) =>
            [common.presets[preset], othersFor(preset) > 0 && words.waiting(othersFor(preset))]
              .filter(Boolean)
              .join(' · ')
          }
          onChange={switchTo}
          note={words.terms(limits.placeSeconds, limits.shotSeconds)}
        />
        {inHand ? (
          <a className="button primary" href={hrefOfGame(inHand)}>
            {words.go}
          </a>
        ) : (
          <button
            type="button"
            className={seeking ? undefined : 'primary'}
            onClick={() => seek(seeking ? null : chosen)}
          >
            {seeking ? words.stop : words.seek}
          </button>
        )}
        {seeking && (
          <>
            <a className="button primary" href={addressOf('computer')}>
              {words.meanwhile}
            </a>
            <p className="note">{words.called}</p>
          </>
        )}
      </div>
      <section className="card stack">
        <h2>{text.leaderboard.heading}</h2>
        <Leaderboard />
      </section>
    </div>
  );
}
