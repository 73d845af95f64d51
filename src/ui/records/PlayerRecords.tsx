import { useMemo, type ReactElement } from 'react';
import { playerKey } from '../../match/participants.ts';
import { byRuleSet, GUEST, playersOf } from '../../store/records/standings.ts';
import type { Summary } from '../../store/records/summary.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { AdmiralsNotes } from './AdmiralsNotes.tsx';
import { ShotChart, SkillChart } from './Charts.tsx';
import { PastGames } from './PastGames.tsx';
import { Bests, ByOpponent, ByRules, Highlights } from './Tallies.tsx';
import { useView } from './view.ts';
import { useRecordsWords } from './words.ts';
import './records.css';

/** The records of one player at a time, under one rule set or all. */
export function PlayerRecords({ games }: { readonly games: readonly Summary[] }): ReactElement | null {
  const words = useRecordsWords();
  const { text, common } = words;
  const ownName = useSettings(({ names }) => names[0]);
  const chosenPlayer = useView((view) => view.player) ?? playerKey(ownName);
  const chosenRules = useView((view) => view.ruleSet) ?? '';
  const players = useMemo(() => playersOf(games), [games]);
  const player = players.find(({ key }) => key === chosenPlayer) ?? players[0];
  const groups = useMemo(() => byRuleSet(player?.played ?? []), [player]);
  if (!player) return null;

  const played = groups.get(chosenRules) ?? player.played;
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
      <Highlights played={played} />
      <div className="records-columns">
        <div className="stack">
          <ByOpponent played={played} />
          <ByRules groups={groups} />
          <Bests players={players} />
          {player.key !== GUEST && <AdmiralsNotes key={player.key} name={player.name} />}
        </div>
        <div className="stack">
          <SkillChart played={played} />
          <ShotChart played={played} />
          <PastGames played={played} />
        </div>
      </div>
    </>
  );
}
