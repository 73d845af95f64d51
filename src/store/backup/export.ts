import type { Format } from '../format.ts';
import { reportError } from '../notices.ts';
import { fileWaitingGames } from '../records/filing.ts';
import { loadTexts } from '../records/reading.ts';
import { readText, storedNames } from '../storage.ts';
import { FORMAT, MAX_BYTES, VERSION } from './document.ts';
import { isKeptItem, packItems } from './items.ts';

export interface Backup {
  /** One file, unless it would be too large to import. Each is a whole backup of its share of the games. */
  readonly files: readonly string[];
  readonly games: number;
  /** False if the database could not be read, so that the games in it are missing. */
  readonly complete: boolean;
}

/** Each part is a list of lines of JSON. */
type Parts = Partial<Record<'saved' | 'kept' | 'keptGames', readonly string[]>>;

const SEPARATOR = ',\n    ';

/** Plain ASCII survives any editor's choice of code page, and its length is its size in bytes. */
function ascii(json: string): string {
  return json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function block(open: string, lines: readonly string[], close: string): string {
  return lines.length === 0 ? open + close : `${open}\n    ${lines.join(SEPARATOR)}\n  ${close}`;
}

function layOut({ saved = [], kept = [], keptGames = [] }: Parts, games: readonly string[]): string {
  return ascii(`{
  "format": "${FORMAT}",
  "version": ${VERSION},
  "saved": ${block('{', saved, '}')},
  "kept": ${block('{', kept, '}')},
  "keptGames": ${block('[', keptGames, ']')},
  "games": ${block('[', games, ']')}
}
`);
}

function split(parts: Parts, games: readonly string[], maxBytes: number): string[] {
  const roomBeside = (others: Parts): number => maxBytes - layOut(others, ['']).length;
  const shares: string[][] = [[]];
  let room = roomBeside(parts);
  for (const game of games.map(ascii)) {
    if (game.length > room) {
      shares.push([]);
      room = roomBeside({});
    }
    shares.at(-1)?.push(game);
    room -= game.length + SEPARATOR.length;
  }
  return shares.map((share, index) => layOut(index === 0 ? parts : {}, share));
}

/** Everything that this browser holds, as text for a file. */
export async function exportBackup(
  formats: readonly Format[],
  maxBytes: number = MAX_BYTES,
): Promise<Backup> {
  const unfiled = await fileWaitingGames();
  const filed = await loadTexts().catch(reportError);
  const games = new Map(filed?.games);
  for (const { summary, text } of unfiled) games.set(summary.key, text);

  // This sets damaged items aside, so it comes before the list of what is kept.
  const saved = packItems(formats).map(([name, text]) => `${JSON.stringify(name)}: ${text}`);
  const kept = storedNames()
    .filter((name) => isKeptItem(formats, name))
    .sort()
    .map((name) => `${JSON.stringify(name)}: ${JSON.stringify(readText(name))}`);
  const keptGames = filed?.unreadable.map((text) => JSON.stringify(text));
  return {
    files: split({ saved, kept, keptGames }, [...games.values()], maxBytes),
    games: games.size,
    complete: filed !== undefined,
  };
}
