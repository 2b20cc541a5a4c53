/** What ends a process unless it listens: Ctrl-C, a plain `kill`, and a closed terminal. */
export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
