import { useId, type ReactElement, type ReactNode } from 'react';
import { useRecordsWords } from './words.ts';
import './records.css';

interface Props {
  readonly heading: string;
  readonly note?: string;
  readonly children?: ReactNode;
}

export function Panel({ heading, note, children }: Props): ReactElement {
  const id = useId();
  return (
    <section className="card records-panel" aria-labelledby={id}>
      <h2 id={id}>{heading}</h2>
      {note && <p className="note">{note}</p>}
      {children}
    </section>
  );
}

interface DataTableProps {
  readonly label: string;
  readonly columns: readonly string[];
  /** The first cell heads its row, and null stands for no figure. */
  readonly rows: readonly (readonly ReactNode[])[];
}

export function DataTable({ label, columns, rows }: DataTableProps): ReactElement {
  const { text } = useRecordsWords();
  const nothing = (
    <>
      <span aria-hidden="true">–</span>
      <span className="visually-hidden">{text.none}</span>
    </>
  );
  return (
    <table className="records-table" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell ?? nothing}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
