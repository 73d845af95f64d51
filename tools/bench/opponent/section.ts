/** One table of the benchmark. */
export interface Section {
  /** About how many seconds it takes, to pace the progress display. */
  readonly seconds: number;
  readonly title: string;
  /** Gives the rows, headings first. `advance` takes the share of the section that was just done. */
  measure(advance: (share: number) => void): string[][] | Promise<string[][]>;
}

/** A Markdown table, so that it can go into the docs as it is. */
export function formatTable([headings = [], ...rows]: readonly (readonly string[])[]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`)
    .join('\n');
}

export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
