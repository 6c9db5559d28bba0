/** Builds an object with one property for each of `keys`. */
export function mapFromKeys<Key extends string, Value>(
  keys: readonly Key[],
  getValue: (key: Key) => Value,
): Record<Key, Value> {
  const result = {} as Record<Key, Value>;
  for (const key of keys) result[key] = getValue(key);
  return result;
}
