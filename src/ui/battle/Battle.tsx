import { useState, type ReactElement, type ReactNode } from 'react';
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
import { ResultCard } from '../result/ResultCard.tsx';
import { Effects } from './motion/Effects.tsx';
import { Boards } from './Boards.tsx';
import { explainRefusal } from './commands.ts';
import { Facts } from './Facts.tsx';
import { PlayerTools } from './PlayerTools.tsx';
import { ShotClock } from './ShotClock.tsx';
import { Status } from './Status.tsx';
import { ShotLog, Toolbar } from './Toolbar.tsx';
import { WatchTools } from './WatchTools.tsx';
import { useBattleWords, type BattleWords } from './words.ts';
import './battle.css';

interface Props {
  readonly store: MatchStore;
  readonly view: MatchView;
  /** More for the line of facts. */
  readonly banner?: ReactNode;
  /** More for the tool bar while the battle lasts. */
  readonly tools?: ReactNode;
  /** What resigning costs, where that is more than usual. */
  readonly resignDetail?: string;
  /** Resigns, where a server decides what comes of that. */
  readonly onResign?: () => void;
  /** A server's clock, in the place of the shot clock. */
  readonly clock?: ReactNode;
  /** In place of the result's plain heading. It starts with Victory or Defeat. */
  readonly verdict?: string;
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

export function Battle({
  store,
  view: live,
  banner,
  tools,
  resignDetail,
  onResign,
  clock,
  verdict,
  afterwards,
}: Props): ReactElement {
  // The picture and the sentence wait for the shell to land. Input does not.
  const view = useStore(store.playback.flight)?.view ?? live;
  const words = useBattleWords(view);
  const { text } = words;
  const { match, game } = view;
  const { ending } = game;
  const { watched, remote, solo, clocked } = abilitiesOf(match);
  const shotClock = useSettings((settings) => (clocked && !ending ? settings.shotClock : 0));
  const [remark, say] = useRemarkUntilNextEvent(store, live.game);
  const advice = useAdvice(live, words);
  // The card can be put away for a look at the boards in full size.
  const [foldedIn, setFoldedIn] = useState<string | null>(null);
  const carded = ending !== null && foldedIn !== match.id;
  const lost = ending !== null && words.you === otherSeat(ending.winner);
  const looks = Object.entries({ battle: true, solo, watched, carded, lost });

  const choose = (square: Square): void => {
    const refusal = store.runner.choose(square);
    if (refusal) say(explainRefusal(refusal, live, words));
  };

  return (
    <div className={looks.flatMap(([name, applies]) => (applies ? name : [])).join(' ')}>
      <div className={shotClock > 0 || clock ? 'battle-head clocked' : 'battle-head'}>
        {!carded && <h1 className="visually-hidden">{text.heading}</h1>}
        <Status {...{ view, words, remark }} hint={advice.sentence} hidden={carded} />
        {shotClock > 0 ? <ShotClock store={store} limit={shotClock} /> : clock}
        {view.failure !== null && (
          <div className="row centred" role="alert">
            {text.stalled} <code lang="en">{view.failure}</code>
            <button type="button" onClick={() => store.runner.step()}>
              {text.retry}
            </button>
            <UpdateButton className="" label={text.reload} />
          </div>
        )}
      </div>
      <div className="battle-result" hidden={!carded}>
        <ResultCard {...{ view, words, verdict, afterwards }} />
      </div>
      <Effects playback={store.playback} />
      <Boards {...{ view, live, words, carded }} odds={advice.odds} best={advice.best} onChoose={choose} />
      {watched && (
        <Toolbar>
          {remote ? tools : <WatchTools store={store} paused={live.paused} />}
          <ShotLog look="tool" shots={game.shots} words={words} />
        </Toolbar>
      )}
      {!watched && !ending && (
        <Toolbar>
          <PlayerTools {...{ store, words, say, resignDetail, onResign }} view={live} />
          {tools}
        </Toolbar>
      )}
      <Facts {...{ store, view, words }}>
        {ending && !watched && <ShotLog look="link" shots={game.shots} words={words} />}
        {ending && (
          <button type="button" className="link" onClick={() => setFoldedIn(carded ? match.id : null)}>
            {carded ? text.hideResult : text.showResult}
          </button>
        )}
        {banner}
      </Facts>
    </div>
  );
}
