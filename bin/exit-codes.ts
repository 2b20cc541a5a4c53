/** 70 is what sysexits.h gives to an internal error. */
export const EXIT = { fine: 0, findings: 1, badInput: 2, targetFailed: 3, bug: 70 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
