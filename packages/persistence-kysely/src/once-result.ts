import { parse, stringify } from 'devalue';
import { DeleteResult, InsertResult, MergeResult, UpdateResult } from 'kysely';

// JSON would hand a repeat something else than the first caller got: a string for a date, and no bigint at all.

/** What a write's `execute()` returns. They are stored under these names. */
const WRITE_RESULTS = Object.entries({ InsertResult, UpdateResult, DeleteResult, MergeResult });

export function serializeResult(key: string, result: unknown): string {
  const reducers = WRITE_RESULTS.map(([name, type]) => [
    name,
    (value: unknown) => value instanceof type && { ...value },
  ]);
  try {
    return stringify(result, {
      ...Object.fromEntries(reducers),
      Buffer: (value) => Buffer.isBuffer(value) && [value.toString('base64')],
    });
  } catch (cause) {
    const { message, path = '' } = cause as Error & { path?: string };
    throw new TypeError(`once("${key}") was rolled back, as it cannot store result${path}: ${message}`, {
      cause,
    });
  }
}

export function parseResult(text: string): unknown {
  const revivers = WRITE_RESULTS.map(([name, type]) => [
    name,
    (fields: object) => Object.assign(Object.create(type.prototype), fields),
  ]);
  return parse(text, {
    ...Object.fromEntries(revivers),
    Buffer: ([base64]) => Buffer.from(base64, 'base64'),
  });
}
