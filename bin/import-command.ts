/** Loads a slow command's module for the CLI's bundle, whose cached code cannot use `import()` itself. */
export function importCommand(path: string): Promise<unknown> {
  return import(path);
}
