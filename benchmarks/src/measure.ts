import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** User and system time of all this process's threads, and time on the clock, in milliseconds. */
export async function measure(work: () => Promise<unknown>): Promise<{ cpuMs: number; wallMs: number }> {
  const before = process.cpuUsage();
  const start = performance.now();
  await work();
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000, wallMs: performance.now() - start };
}

export async function repeat(times: number, work: (index: number) => Promise<unknown>): Promise<void> {
  for (let index = 0; index < times; index++) await work(index);
}

/** The pages in use of a SQLite file, which must be in WAL mode. */
export function storedKiB(file: string): number {
  if (!existsSync(file)) return 0;
  const db = new Sqlite(file, { readonly: true });
  const pragma = (name: string): unknown => db.pragma(name, { simple: true });
  if (pragma('page_count') !== 0) assert.equal(pragma('journal_mode'), 'wal');
  const bytes =
    (Number(pragma('page_count')) - Number(pragma('freelist_count'))) * Number(pragma('page_size'));
  db.close();
  return bytes / 1024;
}
