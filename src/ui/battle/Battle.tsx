import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { armamentOf, openSquares, otherSeat, shooterOf, weaponRefusal } from '../../engine/internal.ts';
import type { Game, Move, Refusal, Square, Weapon } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { likeliestFirst } from '../../match/opponent.ts';
import type { MatchView } from '../../match/view.ts';
import { useBestMove, useOdds } from '../../store/advice.ts';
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
import { useChosenWeapon } from './weapons/chosen-weapon.ts';
import { Sight, WeaponBar } from './weapons/on-demand.ts';
import type { SightHandle } from './weapons/Sight.tsx';
import { useBattleWords, type BattleWords } from './words.ts';
import './battle.css';

/** What a mode may add to its battles. */
export interface BattleExtras {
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
  /** Why a server ended the game, where the log has only a resignation. */
  readonly ruling?: string;
  /** In place of the result's plain heading. It starts with Victory or Defeat. */
  readonly verdict?: string;
  /** A line under the status, and marks on the board that the player fires at. */
  readonly guidance?: ReactNode;
  readonly overlay?: ReactNode;
  /** A mode's own account of the game, for the result card. */
  readonly summary?: ReactNode;
}

interface Props extends BattleExtras {
  readonly store: MatchStore;
  readonly view: MatchView;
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
  /** Where a weapon would do better than any shell. */
  readonly move?: Move;
  readonly sentence: string | null;
}

/** The shooter's odds, for a hint or for a spectator who asked for them. */
function useAdvice({ match, game, hinted }: MatchView, words: BattleWords): Advice {
  const { text, square } = words;
  const wanted = useSettings((settings) => settings.watchedOdds && abilitiesOf(match).watched) || hinted;
  const shooter = shooterOf(game);
  const chart = wanted && shooter !== null ? game.charts[otherSeat(shooter)] : null;
  const odds = useOdds(game.rules, chart);
  const hasChoice = hinted && !weaponRefusal('torpedo', armamentOf(game, shooter ?? 0));
  const move = useBestMove(hasChoice ? game : null);
  if (odds === 'failed' || move === 'failed') return { odds: null, best: [], sentence: text.oddsFailed };
  if (!chart || odds === null || (hasChoice && !move)) return { odds: null, best: [], sentence: null };
  if (move && move.weapon !== 'shell')
    return { odds: odds.odds, best: [], move, sentence: text.hintedMove(words.move(move)) };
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
  ruling,
  verdict,
  guidance,
  overlay,
  summary,
  afterwards,
}: Props): ReactElement {
  // The picture and the sentence wait for the shell to land. Input does not.
  const view = useStore(store.playback.flight)?.view ?? live;
  const words = useBattleWords(view, ruling);
  const { text } = words;
  const { match, game } = view;
  const { ending } = game;
  const { watched, remote, solo, clocked } = abilitiesOf(match);
  const shotClock = useSettings((settings) => (clocked && !ending ? settings.shotClock : 0));
  const [remark, say] = useRemarkUntilNextEvent(store, live.game);
  const [lesson, teach] = useRemarkUntilNextEvent(store, live.game);
  const advice = useAdvice(live, words);
  // The card can be put away for a look at the boards in full size.
  const [foldedIn, setFoldedIn] = useState<string | null>(null);
  const carded = ending !== null && foldedIn !== match.id;
  const lost = ending !== null && words.you === otherSeat(ending.winner);
  const looks = Object.entries({ battle: true, solo, watched, carded, lost });

  const [chosen, setChosen] = useChosenWeapon(live);
  const weapon = chosen ?? advice.move?.weapon ?? 'shell';
  // The sentence about aiming a weapon stays until its result comes.
  const flying = view === live ? null : live.game.log.findLast((event) => event.type === 'fire');
  const sightHandle = useRef<SightHandle>(null);

  /** Returns whether the action was allowed. */
  const unlessRefused = (refusal: Refusal | null): boolean => {
    if (refusal) say(explainRefusal(refusal, live, words));
    return refusal === null;
  };
  const choose = (square: Square): void => {
    if (weapon === 'shell') unlessRefused(store.runner.choose(square));
    else sightHandle.current?.press(square);
  };
  const chooseWeapon = (wanted: Weapon): boolean => {
    if (!unlessRefused(weaponRefusal(wanted, armamentOf(live.game, live.viewer ?? 0)))) return false;
    setChosen(wanted);
    // An older remark may be about another weapon.
    say('');
    return true;
  };

  const hasWeapons = game.rules.weapons === true;
  const { due, charts } = live.game;
  // Online, a weapon can wait a long time for its report.
  const awaited =
    due?.type === 'report' && due.seat !== live.viewer && due.move?.weapon !== 'shell' && due.move;
  const sight = hasWeapons && !ending && (
    <Sight
      ref={sightHandle}
      {...{ weapon, say }}
      rules={game.rules}
      chart={charts[otherSeat(live.viewer ?? 0)]}
      shown={awaited || advice.move}
      onMove={(move) => unlessRefused(store.runner.move(move))}
      onCancel={() => chooseWeapon('shell')}
    />
  );
  const weapons = hasWeapons && (
    <WeaponBar {...{ view, words, weapon, teach }} isBehind={view !== live} onChoose={chooseWeapon} />
  );

  return (
    <div className={looks.flatMap(([name, applies]) => (applies ? name : [])).join(' ')}>
      <div className={shotClock > 0 || clock ? 'battle-head clocked' : 'battle-head'}>
        {!carded && <h1 className="visually-hidden">{text.heading}</h1>}
        <Status
          {...{ view, words, remark }}
          weapon={flying?.weapon ?? weapon}
          lesson={weapon === 'shell' ? lesson?.text : undefined}
          hint={advice.sentence}
          hidden={carded}
        />
        {shotClock > 0 ? <ShotClock store={store} limit={shotClock} /> : clock}
        {guidance}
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
        <ResultCard {...{ view, words, verdict, summary, afterwards }} />
      </div>
      <Effects playback={store.playback} hasWeapons={hasWeapons} />
      <Boards
        {...{ view, live, words, carded }}
        sight={
          <>
            {overlay}
            {sight}
          </>
        }
        odds={advice.odds}
        best={advice.best}
        onChoose={choose}
      />
      {watched && (
        <Toolbar weapons={weapons}>
          {remote ? tools : <WatchTools store={store} paused={live.paused} />}
          <ShotLog look="tool" {...{ game, words }} />
        </Toolbar>
      )}
      {!watched && !ending && (
        <Toolbar weapons={weapons}>
          <PlayerTools {...{ store, words, say, weapon, chooseWeapon, resignDetail, onResign }} view={live} />
          {tools}
        </Toolbar>
      )}
      <Facts {...{ store, view, words }}>
        {ending && !watched && <ShotLog look="link" {...{ game, words }} />}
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
