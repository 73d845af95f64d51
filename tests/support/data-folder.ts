// Loaded before every test, so that no server that a test starts can reach the real hosted games.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = join(tmpdir(), `battleship-data-${randomUUID()}`);
process.env.BATTLESHIP_DATA = folder;
delete process.env.DATABASE_URL;
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
