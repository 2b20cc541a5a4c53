/** A field's value as messages show it. */
export function describeValue(value: unknown): string {
  return value === undefined ? "absent" : JSON.stringify(value);
}
