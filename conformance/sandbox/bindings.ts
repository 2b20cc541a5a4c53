/**
 * One of Node's native bindings. Guards sit here because every public function ends in them, and because the
 * HTTP interceptor passes other protocols through to the real socket beneath its own patches.
 */
export function nativeBinding<Binding>(name: string): Binding {
  return (process as unknown as { binding(name: string): Binding }).binding(name);
}

type NativeMethod = (this: unknown, ...args: never[]) => unknown;

export interface NativeClass {
  prototype: Record<string, NativeMethod>;
}

export type ReportBlocked = (attempt: string) => void;
