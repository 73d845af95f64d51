import type { mapEditorText } from '../../i18n/en/map-editor.ts';
import { MAP_ROWS, WIDTH } from './field.ts';
import { SETTINGS } from './level.ts';
import { letters, type MapFault } from './map.ts';
import { MAX_MAP_LENGTH } from './saved.ts';

/** Whether the text is meant as a map, faults and all: it names most of the settings. */
export function resemblesMap(source: string): boolean {
  const names = Object.values(SETTINGS).map(({ name }) => letters(name));
  return names.filter((name) => letters(source).includes(name)).length > names.length / 2;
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
