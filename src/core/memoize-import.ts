/**
 * Returns a function that calls `importModule` until it has succeeded once. A repeated `import()` would wait for a task
 * each time, which is a measurable part of a click.
 */
export function memoizeImport<Module>(importModule: () => Promise<Module>): () => Promise<Module> {
  let module: Module | undefined;
  return async () => (module ??= await importModule());
}
