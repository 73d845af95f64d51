import { formatColumn, MAX_TYPED_LENGTH, type NotationRefusal } from '../../engine/internal.ts';
import type { typingText } from '../../i18n/en/typing.ts';

const QUOTED_LENGTH = 20;

export function explainNotation(
  refusal: NotationRefusal,
  size: number,
  text: typeof typingText.english,
): string {
  const quoted = 'text' in refusal ? refusal.text.slice(0, QUOTED_LENGTH) : '';
  const lastColumn = formatColumn(size - 1);
  switch (refusal.code) {
    case 'empty':
      return text.empty;
    case 'too-long':
      return text.tooLong(MAX_TYPED_LENGTH);
    case 'not-in-line':
      return text.notInLine;
    case 'too-many-ends':
      return text.tooManyEnds;
    case 'one-square-only':
      return text.oneSquareOnly;
    case 'unreadable':
      return text.unreadable(quoted);
    case 'foreign-letter':
      return text.foreignLetter(quoted, lastColumn);
    case 'no-such-column':
      return text.noSuchColumn(quoted, lastColumn);
    case 'no-such-row':
      return text.noSuchRow(quoted, size);
    case 'no-such-length':
      return text.noSuchLength(refusal.length);
  }
}
