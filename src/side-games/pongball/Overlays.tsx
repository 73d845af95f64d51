import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { getSettings } from '../../store/saved/settings.ts';
import { navigate } from '../../ui/kit/address.ts';
import { focusOnMount } from '../../ui/kit/focus.ts';
import { Overlay, OverlayMenu, type Option } from '../Overlay.tsx';
import { BLOCKS, BOTTOM } from './field.ts';
import { MAX_HOLDER_LENGTH, savedRecord, savedRun } from './saved.ts';
import { begin, beginLevel, mapOfLevel, nameRecord, resume, show, usePongball, type Round } from './store.ts';
import { resultSentence } from './words.ts';

/** Asks who set the record. The name may be left empty. */
function RecordForm({ level, result }: { readonly level: number; readonly result?: string }): ReactElement {
  const text = useText(pongballText);
  const [name, setName] = useState(() => getSettings().names[0]);
  return (
    <Overlay>
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          nameRecord(level, name);
        }}
        aria-label={text.newRecord(level)}
      >
        <h2>{result ?? text.newRecord(level)}</h2>
        {result && <p>{text.newRecord(level)}</p>}
        <label className="field">
          <span className="label">{text.yourName}</span>
          <input
            ref={focusOnMount}
            type="text"
            dir="auto"
            autoComplete="off"
            maxLength={MAX_HOLDER_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button type="submit" className="primary">
          {text.save}
        </button>
      </form>
    </Overlay>
  );
}

type Loss = typeof pongballText.english.replace;

const toMenu = (): void => show('menu');
const startRun = (): void => beginLevel(1, true);

function Menu(): ReactElement {
  const text = useText(pongballText);
  const { pages } = useText(commonText);
  const { round, game } = usePongball();
  const run = useStore(savedRun);
  const [asking, setAsking] = useState<{ readonly loss: Loss; readonly goOn: () => void } | null>(null);
  const unfinished = game.winner === null ? round : null;
  const gameLoss = unfinished && Math.min(...game.blocks) < BLOCKS ? text.abandon : null;
  const askFirst = (loss: Loss | null, goOn: () => void) => (): void =>
    loss ? setAsking({ loss, goOn }) : goOn();
  const resumes: Option[] = unfinished ? [{ label: text.resume, choose: resume }] : [];
  if (run > 1 && !unfinished?.solo)
    resumes.push({ label: text.resumeLevel(run), choose: askFirst(gameLoss, () => beginLevel(run, true)) });
  if (asking) {
    const { question, detail, yes, no } = asking.loss;
    const options = [
      { label: no, choose: () => setAsking(null) },
      { label: yes, choose: asking.goOn },
    ];
    return <OverlayMenu heading={question} detail={detail} options={options} />;
  }
  return (
    <OverlayMenu
      heading={pages.pongball}
      options={[
        ...resumes,
        { label: text.solo, choose: askFirst(run > 1 ? text.replace : gameLoss, startRun) },
        { label: text.duel, choose: askFirst(gameLoss, () => show('maps')) },
        { label: text.record, choose: () => show('record') },
        { label: text.quit, choose: () => navigate('wardroom') },
      ]}
    />
  );
}

function Ending({ round }: { readonly round: Round }): ReactElement {
  const text = useText(pongballText);
  const winner = usePongball(({ game }) => game.winner);
  const next = round.solo && winner === BOTTOM ? (round.number ?? 0) + 1 : null;
  const onward = next
    ? { label: text.nextLevel, choose: () => beginLevel(next, true) }
    : { label: text.again, choose: round.solo ? startRun : () => begin(round) };
  return (
    <OverlayMenu
      delayed
      heading={resultSentence(text, round, winner)}
      detail={next ? text.comingUp(text.maps[mapOfLevel(next)]) : undefined}
      options={[onward, { label: text.leave, choose: toMenu }]}
    />
  );
}

/** Whatever lies over the field while it is not in play. */
export function Overlays(): ReactElement {
  const text = useText(pongballText);
  const { view, round, game } = usePongball();
  const record = useStore(savedRecord);
  // The name is asked for when the run stops, and not between its levels.
  const hasStopped = view === 'menu' || (view === 'over' && game.winner !== BOTTOM);
  if (hasStopped && record?.name === null && record.level > 1) {
    const result = view === 'over' && round ? resultSentence(text, round, game.winner) : undefined;
    return <RecordForm level={record.level} result={result} />;
  }
  return (
    <>
      {view === 'menu' && <Menu />}
      {view === 'record' && (
        <OverlayMenu
          heading={text.record}
          detail={record ? text.recordHeld(record.level, record.name ?? '') : text.noRecord}
          options={[{ label: text.back, choose: toMenu }]}
        />
      )}
      {view === 'paused' && (
        <OverlayMenu
          heading={text.paused}
          options={[
            { label: text.resume, choose: resume },
            { label: text.leave, choose: toMenu },
          ]}
        />
      )}
      {view === 'over' && round && <Ending round={round} />}
    </>
  );
}
