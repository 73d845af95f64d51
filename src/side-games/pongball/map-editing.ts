import type { mapEditorText } from '../../i18n/en/map-editor.ts';
import { MAP_ROWS, WIDTH } from './field.ts';
import { SETTINGS } from './level.ts';
import type { MapFault } from './map.ts';
import { MAX_MAP_LENGTH } from './saved.ts';

/** Windows editors may save text as UTF-16, which starts with a mark that gives its byte order. */
export function decodeMapFile(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder({ 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}

type Text = typeof mapEditorText.english;

function causeOf(text: Text, fault: MapFault): string {
  switch (fault.code) {
    case 'too-long':
      return text.tooLong(MAX_MAP_LENGTH);
    case 'row-width':
      return text.rowWidth(WIDTH);
    case 'row-count':
      return text.rowCount(MAP_ROWS);
    case 'no-buoy':
      return text.noBuoy;
    case 'walled-in':
      return text.walledIn;
    case 'unknown-setting':
      return text.unknownSetting(fault.found);
    case 'unknown-square':
      return text.unknownSquare(fault.found);
    case 'bad-value': {
      const { name, min, max, whole } = SETTINGS[fault.setting];
      return text.badValue(name, min, max, whole);
    }
    default:
      return text[fault.code](SETTINGS[fault.setting].name);
  }
}

export function describeFault(text: Text, fault: MapFault): string {
  return text.fault(fault.line, fault.column, causeOf(text, fault));
}
