import { topic } from '../topic.ts';

export const mapEditorText = topic('mapEditor', {
  map: 'Map',
  key: 'A full stop is water, # a rock, + a crate and o a buoy, where balls join.',
  open: 'Open a file',
  play: 'Play',
  download: 'Download',
  reset: 'Reset',
  downloading: (file: string): string => `Downloading ${file}. If no file arrives, copy the text above.`,
  askReset: {
    question: 'Reset the map?',
    detail: 'Your map will be replaced by the sample. Download it first to keep it.',
    yes: 'Reset the map',
    no: 'Keep my map',
  },
  askOpen: {
    question: 'Replace your map?',
    detail: 'Your map will be replaced by the one in the file. Download it first to keep it.',
    yes: 'Replace the map',
    no: 'Keep my map',
  },
  notAMap: 'That file is not a map. Your map is unchanged.',
  unreadable: 'That file could not be read.',
  unsaved: (max: number): string => `This text is not being saved: a map has at most ${max} characters.`,
  fileTooLong: (max: number): string => `That file is not a map: it has over ${max} characters.`,
  fault: (line: number, column: number, cause: string): string => `Line ${line}, column ${column}: ${cause}`,
  tooLong: (max: number): string => `a map has at most ${max} characters.`,
  rowWidth: (width: number): string => `each row needs exactly ${width} squares.`,
  rowCount: (rows: number): string => `a map needs exactly ${rows} rows.`,
  noBuoy: 'the map needs a buoy (o) for balls to join from.',
  walledIn: 'rocks cut this buoy off from a paddle.',
  unknownSetting: (found: string): string => `there is no setting called “${found}”.`,
  unknownSquare: (found: string): string =>
    `“${found}” is not a square. Use . # + or o. A comment starts with //.`,
  repeated: (setting: string): string => `“${setting}” is set twice.`,
  missing: (setting: string): string => `the setting “${setting}” is missing.`,
  badValue: (setting: string, min: number, max: number, whole: boolean): string =>
    `“${setting}” must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`,
});
