/** The kinds of fault that people have reported against OpenClaw. Each needs a mutant. */
export const KINDS = [
  "directive-parsing-or-authorisation",
  "resolution-order",
  "stored-level-remap-or-lifetime",
  "profile-rejects-supported-level",
  "status-or-picker-mismatch",
  "level-lost-or-wrong-on-wire",
  "off-does-not-disable",
  "provider-rejects-payload",
  "fast-mode",
  "reasoning-leak-or-lost-reply",
  "verbose",
] as const;

export type Kind = (typeof KINDS)[number];

/** The reference with one fault: in one file, the only occurrence of `find` becomes `replace`. */
export interface Mutant {
  fault: string;
  kind: Kind;
  file: string;
  find: string;
  replace: string;
}

/** In `replace`, `$&` stands for `find`. */
type Patch = [fault: string, find: string, replace: string];

export function mutants(kind: Kind, patchesByFile: Record<string, Patch[]>): Mutant[] {
  return Object.entries(patchesByFile).flatMap(([file, patches]) =>
    patches.map(([fault, find, replace]) => ({ fault, kind, file, find, replace })),
  );
}

export function applyMutant({ fault, file, find, replace }: Mutant, source: string): string {
  const count = source.split(find).length - 1;
  if (count === 1) return source.replace(find, replace);
  throw new Error(
    `The mutant "${fault}" no longer applies: ${file} has ${JSON.stringify(find)} ${count} times.`,
  );
}
