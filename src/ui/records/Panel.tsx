import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  readonly heading: string;
  readonly note?: string;
  readonly children: ReactNode;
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
