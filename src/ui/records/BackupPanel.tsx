import { useEffect, useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { backupText } from '../../i18n/en/records.ts';
import { exportBackup } from '../../store/backup/export.ts';
import { importBackup } from '../../store/backup/import.ts';
import type { Format } from '../../store/format.ts';
import { reportError } from '../../store/notices.ts';
import { downloadBackup } from './download.ts';
import { Panel } from './Panel.tsx';
import { refusalSentence } from './refusal.ts';

interface Outcome {
  readonly sentence: string;
  readonly failed?: boolean;
}

export interface BackupProps {
  /** Fetches the registry of saved formats, which only the app can know in full. */
  readonly loadFormats: () => Promise<readonly Format[]>;
}

export function BackupPanel({ loadFormats }: BackupProps): ReactElement {
  const text = useText(backupText);
  const common = useText(commonText);
  const picker = useRef<HTMLInputElement>(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [job, setJob] = useState<AbortController | null>(null);
  /** The percentage of a file's games that have been checked. */
  const [checked, setChecked] = useState<number | null>(null);
  // Leaving cancels an import, which must not change a slot under a screen that has since opened it.
  useEffect(() => () => job?.abort(), [job]);

  const run = (sentence: string, work: (signal: AbortSignal) => Promise<Outcome>): void => {
    if (job) return;
    const controller = new AbortController();
    setJob(controller);
    setOutcome({ sentence });
    void work(controller.signal)
      .catch((cause: unknown) => {
        reportError(cause);
        return { sentence: common.notices['load-failed'], failed: true };
      })
      .then((result) => {
        setOutcome(result);
        setChecked(null);
        setJob(null);
      });
  };

  const onExport = (): void =>
    run(text.exporting, async () => {
      const { files, games, complete } = await exportBackup(await loadFormats());
      downloadBackup(files);
      if (!complete) return { sentence: text.exportedWithoutRecords(games), failed: true };
      return {
        sentence: files.length > 1 ? text.exportedInParts(games, files.length) : text.exported(games),
      };
    });

  const onFile = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    // Emptied, so that choosing the same file again is noticed.
    target.value = '';
    if (!file) return;
    run(text.checking, async (signal) => {
      const onProgress = (done: number, total: number): void => setChecked(Math.floor((100 * done) / total));
      const result = await importBackup(await loadFormats(), file, { signal, onProgress });
      if (!result.ok) return { sentence: refusalSentence(result.error, text), failed: !signal.aborted };
      const { newGames, knownGames, items } = result.value;
      return { sentence: text.imported(newGames, knownGames, items) };
    });
  };

  const onCancel = (): void => {
    job?.abort();
    importButton.current?.focus();
  };

  return (
    <Panel heading={text.heading} note={text.detail}>
      <div className="row">
        <button type="button" aria-disabled={job !== null} onClick={onExport}>
          {text.export}
        </button>
        <button
          ref={importButton}
          type="button"
          aria-disabled={job !== null}
          onClick={() => job ?? picker.current?.click()}
        >
          {text.import}
        </button>
        <input ref={picker} type="file" hidden aria-label={text.file} onChange={onFile} />
        <p role="status" className={outcome?.failed ? 'records-outcome warning' : 'records-outcome'}>
          {outcome?.sentence}
        </p>
      </div>
      {checked !== null && (
        <div className="row">
          <progress aria-label={text.progress} max={100} value={checked} />
          <button type="button" disabled={checked === 100} onClick={onCancel}>
            {common.cancel}
          </button>
        </div>
      )}
    </Panel>
  );
}
