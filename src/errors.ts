/** The user's arguments or files are at fault. The message names the cause and the fix; the CLI exits 2. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
