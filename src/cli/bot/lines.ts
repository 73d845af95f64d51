/** The longest request, for a 15×15 board, is under 2,000 characters. */
export const MAX_LINE_LENGTH = 65_536;

/**
 * Cuts text into lines as it arrives. An overlong line is cut off just past the limit, so that it can be
 * refused without being stored.
 */
export class LineSplitter {
  private partial = '';

  push(text: string): string[] {
    const lines = (this.partial + text).split(/[\r\n]/).map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    this.partial = lines.pop() ?? '';
    return lines;
  }
}
