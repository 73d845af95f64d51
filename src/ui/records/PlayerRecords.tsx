import { useMemo, type ReactElement } from 'react';
import { playerKey } from '../../match/participants.ts';
import { playersOf } from '../../store/records/players.ts';
import { byRuleSet } from '../../store/records/standings.ts';
import type { Summary } from '../../store/records/summary.ts';
import { useSettings } from '../../store/settings.ts';
import { Highlights } from './Highlights.tsx';
import { PastGames } from './PastGames.tsx';
import { ShotChart } from './ShotChart.tsx';
import { Bests, ByOpponent, ByRules } from './Tallies.tsx';
import { useView } from './view.ts';
import { useRecordsWords } from './words.ts';

/** The records of one player at a time, under one rule set or all. */
export function PlayerRecords({ games }: { readonly games: readonly Summary[] }): ReactElement | null {
  const words = useRecordsWords();
  const { text, common } = words;
  const ownName = useSettings(({ names }) => names[0]);
  const chosenPlayer = useView((view) => view.player) ?? playerKey(ownName);
  const chosenRules = useView((view) => view.ruleSet) ?? '';
  const players = useMemo(() => playersOf(games), [games]);
  const player = players.find(({ key }) => key === chosenPlayer) ?? players[0];
  if (!player) return null;

  const groups = byRuleSet(player.outings);
  const outings = groups.get(chosenRules) ?? player.outings;
  return (
    <>
      <div className="records-filters">
        <label className="field">
          <span className="label">{text.player}</span>
          <select
            value={player.key}
            onChange={({ target }) => useView.setState({ player: target.value, page: 0 })}
          >
            {players.map((option) => (
              <option key={option.key} value={option.key}>
                {words.player(option)}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span className="label">{common.rules}</span>
          <select
            value={groups.has(chosenRules) ? chosenRules : ''}
            onChange={({ target }) => useView.setState({ ruleSet: target.value || null, page: 0 })}
          >
            <option value="">{text.allRules}</option>
            {[...groups.keys()].map((ruleSet) => (
              <option key={ruleSet} value={ruleSet}>
                {words.ruleSet(ruleSet)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Highlights outings={outings} />
      <div className="records-columns">
        <div className="stack">
          <ByOpponent outings={outings} />
          <ByRules groups={groups} />
          <Bests players={players} />
        </div>
        <div className="stack">
          <ShotChart outings={outings} />
          <PastGames outings={outings} />
        </div>
      </div>
    </>
  );
}
