import type { KeyValueStorage } from '../store/platform.ts';

// Even naming `localStorage` throws where it is blocked, so each call names it afresh.
export const browserStorage: KeyValueStorage = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
  watch(listener) {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key !== null) listener(key);
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  },
};
