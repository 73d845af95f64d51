import type { ReactElement, ReactNode } from 'react';
import {
  bestsOf,
  highestLevelBeaten,
  quickestWin,
  streaksOf,
  tallyOf,
  type PlayedGame,
  type Player,
} from '../../store/records/standings.ts';
import { SIDES } from '../../store/records/summary.ts';
import { DataTable, Panel } from './Panel.tsx';
import { useRecordsWords, type RecordsWords } from './words.ts';
import './records.css';

function tallyCells(played: readonly PlayedGame[], { grammar }: RecordsWords): ReactNode[] {
  const { wins, losses } = tallyOf(played);
  return [grammar.number(wins), grammar.number(losses)];
}

export function ByOpponent({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const words = useRecordsWords();
  const { text } = words;
  const rows = SIDES.flatMap((side) => {
    const games = played.filter(({ against }) => against === side);
    // A level not yet played is something to aim for. A kind of opponent never met is only noise.
    const shown = games.length > 0 || (side !== 'human' && side !== 'remote');
    return shown ? [[words.side(side), ...tallyCells(games, words)]] : [];
  });
  return (
    <Panel heading={text.byOpponent}>
      <DataTable label={text.byOpponent} columns={[text.opponent, text.won, text.lost]} rows={rows} />
    </Panel>
  );
}

export function ByRules({
  groups,
}: {
  readonly groups: ReadonlyMap<string, readonly PlayedGame[]>;
}): ReactElement {
  const words = useRecordsWords();
  const { text, common } = words;
  const rows = [...groups].map(([ruleSet, played]) => [
    words.ruleSet(ruleSet),
    ...tallyCells(played, words),
    quickestWin(played)?.shots,
  ]);
  return (
    <Panel heading={text.byRules}>
      <DataTable
        label={text.byRules}
        columns={[common.rules, text.won, text.lost, text.fewest]}
        rows={rows}
      />
    </Panel>
  );
}

export function Bests({ players }: { readonly players: readonly Player[] }): ReactElement | null {
  const words = useRecordsWords();
  const { text, common, grammar } = words;
  const rows = bestsOf(players).map(({ holder, win: { game, shots } }) => [
    words.ruleSet(game.ruleSet),
    shots,
    <span key="holder" className="records-holder">
      {words.player(holder)}
    </span>,
    grammar.date(game.startedAt),
  ]);
  if (rows.length === 0) return null;
  return (
    <Panel heading={text.bests} note={text.bestsNote}>
      <DataTable
        label={text.bests}
        columns={[common.rules, text.shots, text.holder, text.date]}
        rows={rows}
      />
    </Panel>
  );
}

export function Highlights({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const { text, common, grammar } = useRecordsWords();
  const { wins } = tallyOf(played);
  const { current, longestWinning } = streaksOf(played);
  const level = highestLevelBeaten(played);
  const tiles = [
    [text.wins, grammar.number(wins), text.winsOutOf(played.length, wins / played.length)],
    [text.currentStreak, (current.won ? text.winsInARow : text.lossesInARow)(current.length)],
    [text.longestStreak, longestWinning > 0 ? text.winsInARow(longestWinning) : text.noneYet],
    [text.highestLevel, level ? common.levels[level] : text.noneYet],
  ];
  return (
    <dl className="records-highlights">
      {tiles.map(([label, figure, note], index) => (
        <div key={index} className="card">
          <dt className="label">{label}</dt>
          <dd>
            <strong>{figure}</strong> {note && <span className="note">{note}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
