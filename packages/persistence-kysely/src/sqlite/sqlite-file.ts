import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { retryOnContention } from '../sql/retry-on-contention.js';
import { ConnectionQueue } from './connection-queue.js';
import type { Synchronous } from './synchronous.js';

/** One connection, opened on first use and lent to one caller at a time, each with its own `synchronous` level. */
export class SqliteFile {
  readonly #path: string;
  readonly #queue = new ConnectionQueue();
  #opening: Promise<Sqlite.Database> | undefined;
  #synchronous: Synchronous | undefined;

  constructor(path: string) {
    // For a missing or empty path SQLite would make a temporary database, and lose it at exit.
    if (typeof path !== 'string' || path.trim() === '') {
      throw new TypeError('The SQLite path must name a file, or be ":memory:".');
    }
    this.#path = path;
  }

  open(): Promise<Sqlite.Database> {
    return (this.#opening ??= connect(this.#path).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    }));
  }

  async enter(synchronous: Synchronous): Promise<void> {
    await this.#queue.enter();
    if (synchronous === this.#synchronous) return;
    try {
      (await this.open()).exec(`pragma synchronous = ${synchronous === 'normal' ? 'normal' : 'full'}`);
      this.#synchronous = synchronous;
    } catch (error) {
      this.leave();
      throw error;
    }
  }

  leave(): void {
    this.#queue.leave();
  }
}

async function connect(path: string): Promise<Sqlite.Database> {
  mkdirSync(dirname(path), { recursive: true });
  // SQLite's own busy timeout would sleep on the event loop, even while the lock's holder is in this process.
  const database = new Sqlite(path, { timeout: 0 });
  try {
    await retryOnContention(async () =>
      database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on'),
    );
    return withStatementCache(database);
  } catch (error) {
    database.close();
    throw error;
  }
}

function withStatementCache(database: Sqlite.Database): Sqlite.Database {
  const prepare = database.prepare.bind(database);
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 200,
    memoMethod: (text) => prepare(text),
  });
  return Object.assign(database, { prepare: (text: string) => statements.memo(text) });
}
