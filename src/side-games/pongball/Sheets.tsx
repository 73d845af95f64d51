import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { navigate } from '../../ui/kit/address.ts';
import { Sheet, type Option } from '../Sheet.tsx';
import { BOTTOM } from './field.ts';
import { RecordForm } from './RecordForm.tsx';
import { savedRecord, savedRun } from './saved.ts';
import { begin, beginLevel, mapOfLevel, resume, show, usePongball, type Bout } from './store.ts';
import { verdict } from './words.ts';

const toMenu = (): void => show('menu');
const startRun = (): void => beginLevel(1, true);

function Menu(): ReactElement {
  const text = useText(pongballText);
  const { pages } = useText(commonText);
  const { bout, game } = usePongball();
  const run = useStore(savedRun);
  const [asking, setAsking] = useState(false);
  const unfinished = game.winner === null ? bout : null;
  const resumes: Option[] = unfinished ? [{ label: text.resume, choose: resume }] : [];
  if (run > 1 && !unfinished?.solo)
    resumes.push({ label: text.resumeLevel(run), choose: () => beginLevel(run, true) });
  if (asking) {
    const { question, detail, yes, no } = text.replace;
    const options = [
      { label: no, choose: () => setAsking(false) },
      { label: yes, choose: startRun },
    ];
    return <Sheet heading={question} detail={detail} options={options} />;
  }
  return (
    <Sheet
      heading={pages.pongball}
      options={[
        ...resumes,
        { label: text.solo, choose: run > 1 ? () => setAsking(true) : startRun },
        { label: text.duel, choose: () => show('maps') },
        { label: text.record, choose: () => show('record') },
        { label: text.quit, choose: () => navigate('wardroom') },
      ]}
    />
  );
}

function Ending({ bout }: { readonly bout: Bout }): ReactElement {
  const text = useText(pongballText);
  const winner = usePongball(({ game }) => game.winner);
  const next = bout.solo && winner === BOTTOM ? (bout.number ?? 0) + 1 : null;
  const onward = next
    ? { label: text.nextLevel, choose: () => beginLevel(next, true) }
    : { label: text.again, choose: bout.solo ? startRun : () => begin(bout) };
  return (
    <Sheet
      sudden
      heading={verdict(text, bout, winner)}
      detail={next ? text.comingUp(text.maps[mapOfLevel(next)]) : undefined}
      options={[onward, { label: text.leave, choose: toMenu }]}
    />
  );
}

/** Whatever lies over the field while it is not in play. */
export function Sheets(): ReactElement {
  const text = useText(pongballText);
  const { view, bout, game } = usePongball();
  const record = useStore(savedRecord);
  // The name is asked for when the run stops, and not between its levels.
  const hasStopped = view === 'menu' || (view === 'over' && game.winner !== BOTTOM);
  if (hasStopped && record?.name === null) return <RecordForm level={record.level} />;
  return (
    <>
      {view === 'menu' && <Menu />}
      {view === 'record' && (
        <Sheet
          heading={text.record}
          detail={record ? text.recordHeld(record.level, record.name ?? '') : text.noRecord}
          options={[{ label: text.back, choose: toMenu }]}
        />
      )}
      {view === 'paused' && (
        <Sheet
          heading={text.paused}
          options={[
            { label: text.resume, choose: resume },
            { label: text.leave, choose: toMenu },
          ]}
        />
      )}
      {view === 'over' && bout && <Ending bout={bout} />}
    </>
  );
}
