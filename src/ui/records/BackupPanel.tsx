import { useEffect, useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { backupText } from '../../i18n/en/records.ts';
import { cleanName } from '../../match/participants.ts';
import {
  MAX_BRACKETS,
  MAX_BYTES,
  MAX_DEPTH,
  MEGABYTE,
  type BackupRefusal,
} from '../../store/backup/document.ts';
import { exportBackup } from '../../store/backup/export.ts';
import { importBackup, type Imported } from '../../store/backup/import.ts';
import type { Format } from '../../store/format.ts';
import { reportError } from '../../store/notices.ts';
import { platform } from '../../store/platform.ts';
import { downloadText } from '../kit/download.ts';
import { isolated } from '../kit/names.ts';
import { UpdateButton } from '../kit/UpdateButton.tsx';
import { Panel } from './Panel.tsx';
import './records.css';

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function downloadBackup(files: readonly string[]): void {
  for (const [index, text] of files.entries()) {
    downloadText(
      `battleship-${today()}${files.length > 1 ? `-${index + 1}` : ''}.json`,
      text,
      'application/json',
    );
  }
}

type Text = typeof backupText.english;

function causeOf(refusal: BackupRefusal, text: Text): string {
  // Rounded up, so that a file just over the limit never reads as exactly on it.
  if ('bytes' in refusal)
    return text.tooLarge(Math.ceil((10 * refusal.bytes) / MEGABYTE) / 10, MAX_BYTES / MEGABYTE);
  if (refusal.code === 'too-nested') return text.tooNested(MAX_DEPTH, MAX_BRACKETS);
  if ('position' in refusal) return text.gameCauses[refusal.code](refusal.position);
  if ('name' in refusal) return text.itemCauses[refusal.code](isolated(cleanName(refusal.name)));
  return text.causes[refusal.code];
}

function refusalSentence(refusal: BackupRefusal, text: Text): string {
  return text.refused(causeOf(refusal, text));
}

/** A save's name starts with its page's, after any `match.`. */
function importedSentence(imported: Imported, text: Text, pages: Readonly<Record<string, string>>): string {
  const { newGames, knownGames, items, conflicts } = imported;
  const skipped = new Set(imported.skipped.map((name) => name.replace(/^match\./, '').replace(/[.-].*/, '')));
  return [
    newGames + items + conflicts + skipped.size === 0
      ? text.nothingNew
      : text.imported(newGames, knownGames, items),
    conflicts > 0 && text.conflicts(conflicts),
    skipped.size > 0 && text.skipped([...skipped].map((page) => pages[page] ?? page).join(', ')),
  ]
    .filter(Boolean)
    .join(' ');
}

interface JobResult {
  readonly sentence: string;
  readonly failed?: boolean;
  readonly needsUpdate?: boolean;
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
  const [outcome, setOutcome] = useState<JobResult | null>(null);
  const [job, setJob] = useState<AbortController | null>(null);
  /** The percentage of a file's games that have been checked. */
  const [checked, setChecked] = useState<number | null>(null);
  // Leaving cancels an import, which must not change a slot under a screen that has since opened it.
  useEffect(() => () => job?.abort(), [job]);

  const run = (sentence: string, work: (signal: AbortSignal) => Promise<JobResult>): void => {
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
      if (!result.ok)
        return {
          sentence: refusalSentence(result.error, text),
          failed: !signal.aborted,
          needsUpdate: result.error.code === 'newer',
        };
      platform().protectStorage().catch(reportError);
      return { sentence: importedSentence(result.value, text, common.pages) };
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
        {outcome?.needsUpdate && <UpdateButton />}
      </div>
      {checked !== null && (
        <div className="row">
          <progress aria-label={text.progress} max={100} value={checked} />
          <button type="button" disabled={checked === 100} onClick={onCancel}>
            {common.cancel}
          </button>
        </div>
      )}
      <p className="note">{text.erasure}</p>
    </Panel>
  );
}
