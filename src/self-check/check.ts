import type { ScratchDocuments } from "./scratch-documents.ts";

/**
 * A description, the expected result (compared as JSON) and the function to run. The description goes into bug reports,
 * so it is not translated.
 */
export type SelfCheck = [behaviour: string, expected: unknown, run: (scratch: ScratchDocuments) => unknown];

const POLL_INTERVAL_MS = 50;
const MAX_POLL_COUNT = 300;

/** Polls `getValue` until it returns a truthy value, and returns that value. Throws after `MAX_POLL_COUNT` polls. */
export async function waitUntil<Value>(getValue: () => Value): Promise<NonNullable<Value>> {
  for (let pollCount = 0; pollCount < MAX_POLL_COUNT; pollCount++) {
    const value = getValue();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
  throw new Error(`Timed out after ${MAX_POLL_COUNT * POLL_INTERVAL_MS} ms waiting for ${String(getValue)}`);
}

/** Reads `paths` from a document or model. Most checks read properties that the types do not declare. */
export const getProperties = (source: object | undefined, ...paths: string[]): unknown[] =>
  paths.map((path) => foundry.utils.getProperty(source ?? {}, path));
