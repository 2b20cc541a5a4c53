/** Only what can never change is remembered. The reader's configs are frozen throughout. */
function isFrozenThroughout(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return Object.isFrozen(value) && Object.values(value).every(isFrozenThroughout);
}

/** Remembers what is built from a frozen value, so that checking thousands of agents stays linear. */
export function perFrozen<Key extends object, Result>(build: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = build(key);
    if (isFrozenThroughout(key)) results.set(key, result);
    return result;
  };
}

const MOST_NAMES = 1000;

/** The same for many results of one frozen value, each under a name that decides it. */
export function perFrozenAndName<Result>(): (key: object, name: string, build: () => Result) => Result {
  const tableOf = perFrozen(() => new Map<string, Result>());
  return (key, name, build) => {
    const table = tableOf(key);
    if (table.size > MOST_NAMES) table.clear();
    return table.get(name) ?? table.set(name, build()).get(name)!;
  };
}
