/** Longer timers are not a watcher's wait for a write to settle. */
const LONGEST_WAIT = 500;

function isSetByWatcher(): boolean {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 20;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack.includes("chokidar");
}

/**
 * Before it reads a changed config, OpenClaw's file watcher waits half a second in case the write goes on. That is
 * most of a reload, and thinkcheck's writes are whole. Gives a switch: while it is on, the watcher's short timers fire
 * at once, and `setSkipped` is told how much time that has left out. No other timer changes.
 */
export function watcherHurry(setSkipped: (milliseconds: number) => void): (isOn: boolean) => void {
  const realSetTimeout = globalThis.setTimeout;
  let isHurried = false;
  let skipped = 0;

  globalThis.setTimeout = new Proxy(realSetTimeout, {
    apply(
      _target,
      _self,
      [callback, delay, ...args]: [(...args: unknown[]) => void, number?],
    ): NodeJS.Timeout {
      if (!isHurried || !delay || delay > LONGEST_WAIT || !isSetByWatcher()) {
        return realSetTimeout(callback, delay, ...args);
      }
      return realSetTimeout(() => {
        if (isHurried) setSkipped((skipped += delay));
        callback(...args);
      });
    },
  });

  return (isOn) => {
    isHurried = isOn;
    setSkipped((skipped = 0));
  };
}
