import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { openSquares, otherSeat, shooterOf, type Game, type Square } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { likeliestFirst } from '../../match/opponent.ts';
import type { MatchView } from '../../match/view.ts';
import { useOdds } from '../../store/advice.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { useRemark, type Remark, type Say } from '../kit/remark.ts';
import { UpdateButton } from '../kit/UpdateButton.tsx';
import { Effects } from './motion/Effects.tsx';
import { Boards } from './Boards.tsx';
import { explainRefusal } from './commands.ts';
import { narrate, timeoutNotice } from './narration.ts';
import { PlayerTools } from './PlayerTools.tsx';
import { ResultSummary, ResultHeading } from './Result.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { ShotLog, Toolbar } from './Toolbar.tsx';
import { WatchTools } from './WatchTools.tsx';
import { useBattleWords, type BattleWords } from './words.ts';
import './battle.css';

interface Props {
  readonly store: MatchStore;
  readonly view: MatchView;
  /** A strip under the score. */
  readonly banner?: ReactNode;
  /** More for the tool bar while the battle lasts. */
  readonly tools?: ReactNode;
  /** What resigning costs, where that is more than usual. */
  readonly resignDetail?: string;
  /** The buttons to show once it has ended. */
  readonly afterwards: ReactNode;
}

function useRemarkUntilNextEvent(store: MatchStore, game: Game): [Remark | null, Say] {
  const [remark, say] = useRemark();
  const [saidIn, setSaidIn] = useState<Game | undefined>();
  const sayNow: Say = (text) => {
    setSaidIn(store.getState().view?.game);
    say(text);
  };
  return [saidIn === game ? remark : null, sayNow];
}

interface Advice {
  readonly odds: readonly number[] | null;
  readonly best: readonly Square[];
  readonly sentence: string | null;
}

/** The shooter's odds, for a hint or for a spectator who asked for them. */
function useAdvice({ match, game, hinted }: MatchView, { text, square }: BattleWords): Advice {
  const wanted = useSettings((settings) => settings.watchedOdds && abilitiesOf(match).watched) || hinted;
  const shooter = shooterOf(game);
  const chart = wanted && shooter !== null ? game.charts[otherSeat(shooter)] : null;
  const odds = useOdds(game.rules, chart);
  if (!chart || odds === null || odds === 'failed')
    return { odds: null, best: [], sentence: odds === 'failed' ? text.oddsFailed : null };
  const best = likeliestFirst(openSquares(game.rules, chart), odds).slice(
    0,
    game.due?.type === 'fire' ? game.due.count : 1,
  );
  const [top = 0] = best;
  return {
    odds: odds.odds,
    best,
    sentence: hinted ? text.hinted(square(top), odds.odds[top] ?? 0, odds.layouts !== null) : null,
  };
}

export function Battle({ store, view: live, banner, tools, resignDetail, afterwards }: Props): ReactElement {
  // The picture and the sentence wait for the shell to land. Input does not.
  const view = useStore(store.playback.flight)?.view ?? live;
  const words = useBattleWords(view);
  const { text } = words;
  const { match, game, viewer, placedForYou } = view;
  const { ending } = game;
  const { watched, solo, shared } = abilitiesOf(match);
  const speed = useSettings((settings) => settings.speed);
  const [remark, say] = useRemarkUntilNextEvent(store, live.game);
  const advice = useAdvice(live, words);
  const fighting = !ending;
  const lost = ending && words.you === otherSeat(ending.winner);

  const choose = (square: Square): void => {
    const refusal = store.runner.choose(square);
    if (refusal) say(explainRefusal(refusal, live, words));
  };
  const opening = placedForYou > 0 && fighting && game.shots.every((shot) => shot.seat !== viewer);
  const notice = timeoutNotice(view, words) ?? (opening && text.placedForYou(placedForYou));
  // At these speeds a turn is over before its shots can be read, and behind a curtain it is never seen.
  const sentences = narrate(view, words, shared || speed === 'instant' || speed === 'fast');
  const isLong = sentences.filter(({ shown }) => shown).length > 2;
  const aside = remark?.text || advice.sentence || notice;

  return (
    <div className={`battle${ending ? ' ended' : ''}${lost ? ' lost' : ''}`}>
      <div className="battle-head">
        {ending ? (
          <ResultHeading {...{ view, ending, words }} />
        ) : (
          <h1 className="visually-hidden">{text.heading}</h1>
        )}
        <p role="status" aria-atomic="false">
          {sentences.map(({ key, text: sentence, shown }) => (
            <Fragment key={key}>
              <span className={shown ? (isLong ? 'whole-turn' : undefined) : 'visually-hidden'}>
                {sentence}
              </span>{' '}
            </Fragment>
          ))}
          {aside && (
            <span key={`${remark?.id}:${aside}`} className="battle-remark">
              {aside}
            </span>
          )}
        </p>
        {/* A spectator's tools stay, so the tool bar must not change under the pointer. */}
        {ending && watched && <div className="row centred">{afterwards}</div>}
        <Scoreboard {...{ store, view, words }} />
        {ending && !solo && <ResultSummary {...{ view, words }} />}
        {view.failure !== null && (
          <div className="row centred" role="alert">
            {text.stalled} <code lang="en">{view.failure}</code>
            <button type="button" onClick={() => store.runner.step()}>
              {text.retry}
            </button>
            <UpdateButton className="" label={text.reload} />
          </div>
        )}
        {banner}
      </div>
      <Effects playback={store.playback} />
      <Boards {...{ view, live, words }} odds={advice.odds} best={advice.best} onChoose={choose} />
      <Toolbar>
        {ending && !watched && afterwards}
        {watched && <WatchTools store={store} paused={live.paused} />}
        {ending || watched ? (
          <ShotLog shots={game.shots} words={words} />
        ) : (
          <PlayerTools {...{ store, words, say, resignDetail }} view={live} />
        )}
        {fighting && tools}
      </Toolbar>
    </div>
  );
}
