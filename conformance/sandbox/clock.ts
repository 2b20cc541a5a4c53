import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const KEY = "thinkcheck.clock";

/** Makes `Date` run ahead of real time, alike in every thread. Gives the function that sets by how much. */
export function installClock(): (milliseconds: number) => void {
  const offset =
    (getEnvironmentData(KEY) as Float64Array | undefined) ?? new Float64Array(new SharedArrayBuffer(8));
  setEnvironmentData(KEY, offset);

  const realNow = Date.now;
  Date.now = (): number => realNow() + (offset[0] ?? 0);
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget): object =>
      Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget) as object,
  });
  return (milliseconds) => offset.fill(Math.round(milliseconds));
}
