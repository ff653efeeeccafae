import type { Value } from './values.js';

/** Some SQL, and the values for its `?` marks. */
export interface Fragment {
  readonly text: string;
  readonly values: Value[];
}

/** Joins with `and` each condition whose value is given. The value fills every `?` of its condition. */
export function conditions(all: Readonly<Record<string, Value | undefined>>): Fragment {
  const given = Object.entries(all).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  return {
    text: given.map(([text]) => text).join(' and ') || '1 = 1',
    values: given.flatMap(([text, value]) => Array.from(text.matchAll(/\?/g), () => value)),
  };
}

export function placeholders(count: number): string {
  return '?, '.repeat(count).slice(0, -2);
}

export function* batches<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
