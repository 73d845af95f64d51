/** Memoises `make`, which must depend on the key alone. At `limit` entries, the oldest is dropped. */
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
