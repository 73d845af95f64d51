import type { StoreApi } from 'zustand';
import { decode, encode, type Format } from './format.ts';
import { notify } from './notices.ts';
import { readText, setAside, storedNames, watchName, writeText } from './storage.ts';

/**
 * A store whose state is what storage holds, so every tab sees the same. zustand's `useStore` reads it. zustand's
 * own `persist` is not used, because it overwrites what it cannot read and throws when storage is full.
 */
export interface Persisted<Value, Empty = null> extends Pick<
  StoreApi<Value | Empty>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  readonly name: string;
  /** Null removes the value. */
  readonly set: (value: Value | null) => void;
}

export function persisted<Value, Empty>(format: Format<Value, Empty>, key?: string): Persisted<Value, Empty> {
  const name = key === undefined ? format.name : `${format.name}.${key}`;
  // The state stays the same object for as long as its text does.
  let latest: { text: string | null; state: Value | Empty } = { text: null, state: format.empty };

  function getState(): Value | Empty {
    const text = readText(name);
    if (text === latest.text) return latest.state;
    const decoded = decode(format, text);
    latest = decoded.ok ? { text, state: decoded.value } : { text: null, state: format.empty };
    if (text !== null && !decoded.ok) {
      setAside(name, text);
      notify(decoded.error);
    }
    return latest.state;
  }

  return {
    name,
    getState,
    getInitialState: getState,
    set(value) {
      latest = { text: value === null ? null : encode(format, value), state: value ?? format.empty };
      if (!writeText(name, latest.text) && value !== null) notify('unsaved');
    },
    subscribe(listener) {
      let state = getState();
      return watchName(name, () => {
        const before = state;
        state = getState();
        if (state !== before) listener(state, before);
      });
    },
  };
}

/** The keys under which a keyed format has something stored. */
export function storedKeys({ name }: Format): string[] {
  return storedNames().flatMap((stored) =>
    stored.startsWith(`${name}.`) ? stored.slice(name.length + 1) : [],
  );
}
