/**
 * Remembers an index built from part of a config, so that checking thousands of agents stays linear.
 * Only frozen values are remembered, as the reader gives them: any other may change between calls.
 */
export function perFrozen<Key extends object, Result>(build: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!Object.isFrozen(key)) return build(key);
    if (!results.has(key)) results.set(key, build(key));
    return results.get(key)!;
  };
}
