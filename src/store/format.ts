import * as v from 'valibot';
import { accept, refuse, type Result, type Schema } from '../engine/internal.ts';

/** Turns the data of one version into that of the next. Its input is unchecked, and it may throw. */
export type Migration = (older: unknown) => unknown;

/** Data that is written as `{"version":1,"data":…}`, and that every later release must be able to read. */
export interface Versioned<Value> {
  /** Checks the latest version. A new field needs only a default here, and no new version. */
  readonly schema: Schema<Value>;
  /** The first leads from version 1 to 2, and so on. Adding one raises the version. */
  readonly migrations?: readonly Migration[];
}

/** Something that the game keeps in storage. Define it in `store/saved/` or a side game's `saved.ts`, and export it. */
export interface Format<Value = unknown, Empty = unknown> extends Versioned<Value> {
  readonly name: string;
  /** There is one for each key, such as a slot, stored as `<name>.<key>`. */
  readonly keyed?: boolean;
  /** Stands in for the value while nothing is stored. */
  readonly empty: Empty;
  /** Whether backups must leave this one out. */
  isPrivate?(key: string): boolean;
  /** Joins what a backup brings with what is here. Without it, what is here stays. */
  merge?(here: Value, brought: Value): Value;
  /**
   * For a game or a map, which cannot be merged: whether nothing is lost by keeping `one` in place of `other`. Where
   * neither supersedes the other, what is here stays and the player is told.
   */
  supersedes?(one: Value, other: Value): boolean;
  /** Whether this is a stale copy of a game that has ended, given the keys of the games on record. */
  isOutdated?(value: Value, recordKeys: ReadonlySet<string>): boolean;
}

const formats = new WeakSet<object>();

/** Marks a format, so that the registry can tell it from a module's other exports. */
export function defineFormat<Value, Empty extends NoInfer<Value> | null>(
  format: Format<Value, Empty>,
): Format<Value, null extends Empty ? null : Value> {
  formats.add(format);
  return format as Format<Value, null extends Empty ? null : Value>;
}

export function isFormat(value: unknown): value is Format {
  return value instanceof Object && formats.has(value);
}

/** Gives each field that a stored object lacks its default, before `schema` checks it. */
export function withDefaults<Value extends object>(schema: Schema<Value>, defaults: Value): Schema<Value> {
  return v.pipe(
    v.looseObject({}),
    v.transform((stored): unknown => ({ ...defaults, ...stored })),
    schema,
  );
}

export type DecodeRefusal = 'damaged' | 'newer';

export function versionOf({ migrations = [] }: Versioned<unknown>): number {
  return migrations.length + 1;
}

/** Brings data up to the latest version, and checks it whole. */
export function upgrade<Value>(
  format: Versioned<Value>,
  version: number,
  data: unknown,
): Result<Value, DecodeRefusal> {
  if (version > versionOf(format)) return refuse('newer');
  if (!Number.isInteger(version) || version < 1) return refuse('damaged');
  try {
    const steps = format.migrations?.slice(version - 1) ?? [];
    const latest = steps.reduce((older, migrate) => migrate(older), data);
    return accept(v.parse(format.schema, latest, { abortEarly: true }));
  } catch {
    // A migration and a schema both throw at data that is not what its version says.
    return refuse('damaged');
  }
}

const envelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), data: v.unknown() }),
);

export function decode<Value>(format: Versioned<Value>, text: unknown): Result<Value, DecodeRefusal> {
  const envelope = v.safeParse(envelopeSchema, text);
  return envelope.success
    ? upgrade(format, envelope.output.version, envelope.output.data)
    : refuse('damaged');
}

/** `extras` go beside the data, where readers ignore them. */
export function encode(format: Versioned<unknown>, data: unknown, extras: object = {}): string {
  return JSON.stringify({ version: versionOf(format), data, ...extras });
}
