import type { RowOf } from '../schema/table.js';
import { textChunks } from '../schema/tables.js';
import type { Database } from '../sql/database.js';
import { digest, readText, toKey } from '../sql/values.js';

const CHUNK_LENGTH = 128 * 1024;

/** No JSON text starts with it. */
const REFERENCE = '@';

/**
 * The JSON columns of one conversation or graph thread. A long text is kept in chunks and its column holds a
 * reference, since MySQL drops the connection on a statement larger than `max_allowed_packet`.
 * Chunks never change, so a reader needs no transaction. They go when their owner is deleted.
 */
export class LongTexts {
  readonly #owner: string;
  readonly #unsaved = new Map<string, string>();
  readonly #loaded = new Map<string, string>();

  constructor(owner: string) {
    this.#owner = owner;
  }

  /** What to put in the column. Insert `chunkRows` in the transaction that writes it. */
  pack(json: string): string {
    if (json.length <= CHUNK_LENGTH && !json.startsWith(REFERENCE)) return json;
    const key = digest(json);
    this.#unsaved.set(key, json);
    return REFERENCE + key;
  }

  packJson(value: unknown): string | null {
    return value == null ? null : this.pack(JSON.stringify(value));
  }

  chunkRows(): RowOf<typeof textChunks>[] {
    return [...this.#unsaved].flatMap(([key, text]) =>
      Array.from({ length: Math.ceil(text.length / CHUNK_LENGTH) }, (_, position) => ({
        owner: this.#owner,
        digest: key,
        position,
        content: text.slice(position * CHUNK_LENGTH, (position + 1) * CHUNK_LENGTH),
      })),
    );
  }

  /** Reads the chunks that these columns refer to. Call it before `unpack`. */
  async load(db: Database, columns: readonly unknown[]): Promise<void> {
    for (const column of columns) {
      const text = String(column);
      if (!text.startsWith(REFERENCE) || this.#loaded.has(text)) continue;
      const rows = await db.select(
        `select content from ${db.table(textChunks)} where owner = ? and digest = ? order by position`,
        [this.#owner, text.slice(REFERENCE.length)],
      );
      if (rows.length === 0) throw new Error(`A long text of ${this.#owner} was deleted while it was read.`);
      this.#loaded.set(text, rows.map((row) => readText(row.content)).join(''));
    }
  }

  unpack(column: unknown): string {
    const text = readText(column);
    return text.startsWith(REFERENCE) ? this.#loaded.get(text)! : text;
  }

  unpackJson<T>(column: unknown): T | null {
    return column === null ? null : JSON.parse(this.unpack(column));
  }

  async delete(db: Database): Promise<void> {
    await db.run(`delete from ${db.table(textChunks)} where owner = ?`, [this.#owner]);
  }
}

export function conversationTexts(sessionId: string): LongTexts {
  return new LongTexts(`conversation:${toKey(sessionId)}`);
}

export function threadTexts(threadId: string): LongTexts {
  return new LongTexts(`thread:${toKey(threadId)}`);
}
