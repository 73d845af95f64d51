import type { ReactElement, ReactNode } from 'react';
import { useRecordsWords } from './words.ts';

interface Props {
  readonly label: string;
  readonly columns: readonly string[];
  /** The first cell heads its row, and null stands for no figure. */
  readonly rows: readonly (readonly ReactNode[])[];
}

export function Table({ label, columns, rows }: Props): ReactElement {
  const { text } = useRecordsWords();
  const nothing = (
    <>
      <span aria-hidden="true">–</span>
      <span className="unseen">{text.none}</span>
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
