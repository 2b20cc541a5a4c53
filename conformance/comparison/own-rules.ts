/** Whether an id is that of a rule which a user's fixture states itself. No rule of thinkcheck's begins that way. */
export function isOwnRule(id: string): boolean {
  return /^own\.[\w.-]+$/.test(id);
}
