/** A function that works out its answer once for each key. Thousands of imports ask a resolver the same few things. */
export function remembered<A extends unknown[], R>(keyOf: (...args: A) => string, work: (...args: A) => R) {
  const answers = new Map<string, R>();
  return (...args: A): R => {
    const key = keyOf(...args);
    if (!answers.has(key)) answers.set(key, work(...args));
    return answers.get(key)!;
  };
}
