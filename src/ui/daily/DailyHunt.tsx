import { useMemo, useState, type ReactElement } from 'react';
import type { Day } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { dailyText } from '../../i18n/en/daily.ts';
import { useDailyPar, useDailyResults, useStreaks, useToday } from '../../store/daily/hooks.ts';
import { dailyQuarry } from '../../store/daily/tries.ts';
import { matchStore } from '../../store/match-store.ts';
import { resultOn } from '../../store/saved/daily.ts';
import { Hunt, useHuntView } from '../battle/Hunt.tsx';
import { ToolButton } from '../battle/Toolbar.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { ShareButton } from '../result/NextSteps.tsx';
import { CalendarDialog } from './CalendarDialog.tsx';
import { ShareResult, TodayLink } from './links.tsx';
import { useDayName } from './words.ts';
import './briefing.css';

interface Props {
  readonly day: Day;
  readonly practice: boolean;
}

export function DailyHunt({ day, practice }: Props): ReactElement {
  const text = useText(dailyText);
  const nameOf = useDayName();
  const today = useToday();
  const results = useDailyResults();
  const par = useDailyPar(day);
  const quarry = useMemo(() => dailyQuarry(day, practice), [day, practice]);
  const view = useHuntView(quarry.slot);
  const game = view?.game;
  const [dialog, setDialog] = useState<'calendar' | 'share' | null>(null);
  const streak = useStreaks().current;
  const holdsStreak = streak > 0 && day >= today - 1 && !resultOn(results, day + 1);
  const result = practice ? null : resultOn(results, day);

  const sunkIn = game?.ending?.cause === 'sunk' ? game.shots.length : null;
  const parFact = sunkIn === null ? text.par(par) : text.againstPar(sunkIn, par);
  const facts = (
    <>
      <span>{text.title(nameOf(day))}</span> <strong title={text.parNote}>{parFact}</strong>{' '}
      {!practice && streak > 0 && <span>{text.streak(streak)}</span>}{' '}
      {!practice && day !== today && !game?.ending && <span>{text.stillCounts}</span>}{' '}
      {!game?.ending && (
        <span className="daily-briefing" data-begun={Boolean(game?.shots.length)}>
          {practice ? text.parBrief : `${text.oneTry} ${text.parBrief}`}
        </span>
      )}
    </>
  );
  const calendar = {
    'aria-haspopup': 'dialog',
    onClick: () => setDialog('calendar'),
    children: text.calendar,
  } as const;
  const afterwards = (
    <>
      <button
        type="button"
        className="primary"
        onClick={() => (practice ? matchStore(quarry.slot).runner.discard() : setDialog('share'))}
      >
        {practice ? text.again : text.shareResult}
      </button>
      {day !== today && <TodayLink />}
      <button type="button" {...calendar} />
      {view && <ShareButton view={view} subtitle={text.title(nameOf(day))} remark={parFact} />}
    </>
  );
  return (
    <>
      <Hunt
        {...{ quarry, facts, afterwards }}
        verdict={sunkIn === null ? undefined : text.victory(sunkIn, par)}
        tools={<ToolButton icon="calendar" {...calendar} />}
        resignDetail={practice ? undefined : holdsStreak ? text.givingUp : text.onlyTry}
      />
      {dialog === 'calendar' && <CalendarDialog shown={day} onClose={() => setDialog(null)} />}
      {dialog === 'share' && result && (
        <Dialog heading={text.shareResult} onClose={() => setDialog(null)}>
          <ShareResult day={day} result={result} />
          {day === today && <p>{text.comeBack}</p>}
        </Dialog>
      )}
    </>
  );
}
