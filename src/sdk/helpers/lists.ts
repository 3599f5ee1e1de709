export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** In a config, a key with no value is an empty list, and one value a list of one. */
export const listOf = <T>(value: unknown) => (Array.isArray(value) ? value : value ? [value] : []) as T[];

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
