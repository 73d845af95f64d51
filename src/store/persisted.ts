import * as v from 'valibot';
import type { StoreApi } from 'zustand';
import { decode, encode, type Format } from './format.ts';
import { notify } from './notices.ts';
import { thisTab } from './slots.ts';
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
  /** For a value that several tabs change. If another overwrites the change unawares, it is made again. */
  readonly update: (change: (state: Value | Empty) => Value) => void;
}

/** Far longer than one tab's write takes to reach another. */
const RACE_MS = 5000;
const TABS_NOTED = 4;

/** Beside the data, `update` notes the latest change of each tab that the value includes. */
const seenSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ seen: v.array(v.tuple([v.string(), v.number()])) }),
);

function changesSeen(name: string): Map<string, number> | null {
  const envelope = v.safeParse(seenSchema, readText(name));
  return envelope.success ? new Map(envelope.output.seen) : null;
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

  function set(value: Value | null, extras?: object): void {
    latest = { text: value === null ? null : encode(format, value, extras), state: value ?? format.empty };
    if (!writeText(name, latest.text) && value !== null) notify('unsaved');
  }

  let changes = 0;
  function update(change: (state: Value | Empty) => Value): void {
    const number = ++changes;
    const apply = (): void => {
      const others = [...(changesSeen(name) ?? [])].filter(([tab]) => tab !== thisTab());
      set(change(getState()), { seen: [...others, [thisTab(), number]].slice(-TABS_NOTED) });
    };
    apply();
    const stop = watchName(name, (byAnotherTab) => {
      const seen = byAnotherTab && changesSeen(name);
      if (seen && (seen.get(thisTab()) ?? 0) < number) apply();
    });
    setTimeout(stop, RACE_MS);
  }

  return {
    name,
    getState,
    getInitialState: getState,
    set: (value) => set(value),
    update,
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
