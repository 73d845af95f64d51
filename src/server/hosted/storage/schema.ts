import { Migrator, sql, type CreateTableBuilder, type Kysely, type Migration } from 'kysely';
import type { Seat } from '../../../engine/internal.ts';
import type { QuickPreset, RoomFormat, RoomSummary } from '../../../match/hosted/protocol.ts';

/** Times that end in `_at` are milliseconds since 1970. Those that end in `_time` are on the clock of clock.ts. */
export interface Tables {
  players: {
    id: string;
    call_sign: string;
    rating: number;
    deviation: number;
    volatility: number;
    /** Rated games. */
    games: number;
    rated_at: number;
    /** When the rating will be provisional again for lack of games. It is in the past while it is. */
    provisional_at: number;
    seen_at: number;
    /** When a connection last opened or closed. */
    seen_time: number;
  };
  /** `hash` is the SHA-256 of a browser's secret, or of a transfer's token. */
  devices: { hash: string; player: string };
  transfers: { hash: string; player: string; expires_at: number };
  /** `state` is a `Match` as JSON. The other columns repeat the parts of it that are searched for. */
  matches: {
    id: string;
    kind: string;
    player0: string;
    player1: string | null;
    room: string | null;
    ended_at: number | null;
    state: string;
  };
  events: { match: string; position: number; event: string };
  /** Apart from the matches, so that nothing that is sent of a match can hold one. */
  fleets: { match: string; seat: Seat; secret: string };
  /** `subject` is a match's id or a room's code. */
  deadlines: { subject: string; kind: 'match' | 'room'; due_time: number };
  rooms: {
    code: string;
    version: number;
    host: string;
    rules: string;
    format: RoomFormat;
    phase: RoomSummary['phase'];
    round: number;
    created_at: number;
    ended_at: number | null;
  };
  /** `seed` is the order of arrival in the lobby, and is drawn by lot at the start. */
  entrants: { room: string; player: string; name: string; seed: number; status: 'in' | 'left' | 'removed' };
  fixtures: {
    room: string;
    round: number;
    slot: number;
    player0: string | null;
    player1: string | null;
    match: string | null;
    afloat0: number | null;
    afloat1: number | null;
    done: 0 | 1;
    winner: string | null;
  };
  instances: { id: string; beats: number };
  connections: { id: string; instance: string; player: string };
  queue: {
    connection: string;
    instance: string;
    player: string;
    preset: QuickPreset;
    rating: number;
    since_time: number;
  };
  /** One row. */
  clock: { time: number };
  /** Empty, but for a moment when the server tests whether a full disk has room again. */
  probes: { filler: string };
}

export type Engine = 'sqlite' | 'postgres';

type ColumnType = 'text' | 'integer' | 'bigint' | 'double precision';

/** A type that ends in `?` allows null. */
function table(
  db: Kysely<unknown>,
  name: string,
  key: readonly string[],
  columns: Readonly<Record<string, ColumnType | `${ColumnType}?`>>,
): CreateTableBuilder<string, string> {
  let builder: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    builder = builder.addColumn(column, type.replace('?', '') as ColumnType, (definition) =>
      type.endsWith('?') ? definition : definition.notNull(),
    );
  }
  return key.length > 0 ? builder.addPrimaryKeyConstraint(`${name}_key`, [...key]) : builder;
}

async function createTables(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const events = table(db, 'events', ['match', 'position'], {
    match: 'text',
    position: 'integer',
    event: 'text',
  });
  const tables = [
    table(db, 'players', ['id'], {
      id: 'text',
      call_sign: 'text',
      rating: 'double precision',
      deviation: 'double precision',
      volatility: 'double precision',
      games: 'integer',
      rated_at: 'bigint',
      provisional_at: 'bigint',
      seen_at: 'bigint',
      seen_time: 'bigint',
    }),
    table(db, 'devices', ['hash'], { hash: 'text', player: 'text' }),
    table(db, 'transfers', ['hash'], { hash: 'text', player: 'text', expires_at: 'bigint' }),
    table(db, 'matches', ['id'], {
      id: 'text',
      kind: 'text',
      player0: 'text',
      player1: 'text?',
      room: 'text?',
      ended_at: 'bigint?',
      state: 'text',
    }),
    // SQLite would otherwise store the key of its largest table twice.
    engine === 'sqlite' ? events.modifyEnd(sql`without rowid`) : events,
    table(db, 'fleets', ['match', 'seat'], { match: 'text', seat: 'integer', secret: 'text' }),
    table(db, 'deadlines', ['subject'], { subject: 'text', kind: 'text', due_time: 'bigint' }),
    table(db, 'rooms', ['code'], {
      code: 'text',
      version: 'integer',
      host: 'text',
      rules: 'text',
      format: 'text',
      phase: 'text',
      round: 'integer',
      created_at: 'bigint',
      ended_at: 'bigint?',
    }),
    table(db, 'entrants', ['room', 'player'], {
      room: 'text',
      player: 'text',
      name: 'text',
      seed: 'integer',
      status: 'text',
    }),
    table(db, 'fixtures', ['room', 'round', 'slot'], {
      room: 'text',
      round: 'integer',
      slot: 'integer',
      player0: 'text?',
      player1: 'text?',
      match: 'text?',
      afloat0: 'integer?',
      afloat1: 'integer?',
      done: 'integer',
      winner: 'text?',
    }),
    table(db, 'instances', ['id'], { id: 'text', beats: 'bigint' }),
    table(db, 'connections', ['id'], { id: 'text', instance: 'text', player: 'text' }),
    table(db, 'queue', ['connection'], {
      connection: 'text',
      instance: 'text',
      player: 'text',
      preset: 'text',
      rating: 'double precision',
      since_time: 'bigint',
    }),
    table(db, 'clock', [], { time: 'bigint' }),
    table(db, 'probes', [], { filler: 'text' }),
  ];
  const indexes = [
    ['players', 'seen_at'],
    ['devices', 'player'],
    ['transfers', 'player'],
    ['matches', 'player0', 'ended_at'],
    ['matches', 'player1', 'ended_at'],
    ['matches', 'ended_at'],
    ['deadlines', 'due_time'],
    ['rooms', 'host'],
    ['rooms', 'ended_at'],
    ['entrants', 'player'],
    ['connections', 'player'],
    ['queue', 'player'],
  ] as const;

  for (const builder of tables) await builder.execute();
  for (const [name, ...columns] of indexes) {
    await db.schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns).execute();
  }
  await sql`create index players_by_rating on players (rating, provisional_at) where games > 0`.execute(db);
  await sql`insert into clock values (0)`.execute(db);
}

/** They run in the order of their names. Never change one that has been released: add another. */
function migrations(engine: Engine): Record<string, Migration> {
  return { '0001-tables': { up: (db) => createTables(db, engine) } };
}

/** Brings the tables up to date. On PostgreSQL it is one transaction, and instances that start together take turns. */
export async function migrate(db: Kysely<Tables>, engine: Engine): Promise<void> {
  const { error } = await new Migrator({
    db,
    migrationTableName: 'battleship_migrations',
    migrationLockTableName: 'battleship_migrations_lock',
    provider: { getMigrations: async () => migrations(engine) },
  }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('a newer version of Battleship has upgraded it', { cause: error });
  }
  if (error !== undefined) throw error;
}
