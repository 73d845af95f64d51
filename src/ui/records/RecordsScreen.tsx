import type { ReactElement } from 'react';
import { useSettings } from '../../store/saved/settings.ts';
import { addressOf } from '../kit/address.ts';
import { Loading } from '../kit/Message.tsx';
import { AdmiralsNotes } from './AdmiralsNotes.tsx';
import { BackupPanel, type BackupProps } from './BackupPanel.tsx';
import { PlayerRecords } from './PlayerRecords.tsx';
import { useRecords } from './view.ts';
import { useRecordsWords } from './words.ts';
import './records.css';

function NoRecords(): ReactElement {
  const { text } = useRecordsWords();
  return (
    <div className="card records-empty">
      <svg viewBox="0 0 96 64" aria-hidden="true">
        <path d="M48 12C38 5 22 5 6 8v46c16-3 32-3 42 4 10-7 26-7 42-4V8c-16-3-32-3-42 4v46" />
        <path d="M14 20q14-2 26 2M14 30q14-2 26 2M14 40q14-2 26 2" opacity="0.4" />
        <path d="M69 23v20m-5-16h10m-15 8q1 8 10 8t10-8M69 23a2.5 2.5 0 10-.01 0" />
      </svg>
      <h2>{text.empty.heading}</h2>
      <p className="note">{text.empty.detail}</p>
      <a className="button primary" href={addressOf('computer')}>
        {text.empty.play}
      </a>
    </div>
  );
}

export function RecordsScreen({ loadFormats }: BackupProps): ReactElement {
  const { text, common } = useRecordsWords();
  const records = useRecords();
  const ownName = useSettings(({ names }) => names[0]);
  if (!records) return <Loading />;
  const { games, damaged, trouble } = records;
  const warnings = [trouble && text.troubles[trouble], damaged > 0 && text.damaged(damaged)];
  return (
    <div className="page records">
      <div className="headline">
        <h1>{common.pages.records}</h1>
        {games.length > 0 && <p>{text.onRecord(games.length)}</p>}
      </div>
      {warnings.map(
        (warning) =>
          warning && (
            <p key={warning} className="card records-warning">
              {warning}
            </p>
          ),
      )}
      {games.length > 0 ? <PlayerRecords games={games} /> : <NoRecords />}
      {/* The Admiral studies missions too, which stay off the record. */}
      {games.length === 0 && <AdmiralsNotes name={ownName} />}
      <BackupPanel loadFormats={loadFormats} />
    </div>
  );
}
