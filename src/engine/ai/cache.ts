/**
 * Memoises `make` by key, and drops the oldest entry once `limit` is reached. A value must depend on its key
 * alone.
 */
export function cached<Key, Value>(
  store: Map<Key, Value>,
  limit: number,
  key: Key,
  make: () => Value,
): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const value = make();
  for (const oldest of store.keys()) {
    if (store.size < limit) break;
    store.delete(oldest);
  }
  store.set(key, value);
  return value;
}
