import { accept, type Result } from '../../engine/internal.ts';
import { decode, load, readText, type Stored } from '../storage.ts';

/** Works out, at the moment of writing, the text that joins a backup's value with this device's. Null: no change. */
export type Arrival = (filedGames: ReadonlyMap<string, unknown>) => string | null;

/** Takes one stored format into a backup and out again, whatever the type of its value. */
export interface Carrier {
  readonly name: string;
  /** The stored text, or null if there is none or it had to be set aside. */
  readonly pack: () => string | null;
  readonly unpack: (text: string) => Result<Arrival, 'damaged' | 'newer'>;
}

/** The value to keep, given what is here, what a backup brings and the games on record. */
export type Join<Value> = (
  here: Value | null,
  brought: Value,
  filedGames: ReadonlyMap<string, unknown>,
) => Value | null;

/** Unless `join` says otherwise, a gap is filled, the format's `merge` is used, or what is here stays. */
export function carry<Value>(
  stored: Stored<Value>,
  join: Join<Value> = (here, brought) => (here === null ? brought : (stored.merge?.(here, brought) ?? here)),
): Carrier {
  const { name, version } = stored;
  return {
    name,
    pack: () => (load(stored) === null ? null : readText(name)),
    unpack(text) {
      const brought = decode(stored, text);
      if (!brought.ok) return brought;
      return accept((filedGames) => {
        const here = load(stored);
        const data = join(here, brought.value, filedGames);
        const same = data === null || JSON.stringify(data) === JSON.stringify(here);
        return same ? null : JSON.stringify({ version, data });
      });
    },
  };
}
