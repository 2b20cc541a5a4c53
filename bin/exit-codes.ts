export const EXIT = { fine: 0, findings: 1, badInput: 2, targetFailed: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
