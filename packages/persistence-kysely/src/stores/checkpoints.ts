import type {
  ChannelValueRecord,
  ChannelVersionKey,
  CheckpointKey,
  CheckpointQuery,
  CheckpointRecord,
  CheckpointStore,
  CheckpointThread,
  CheckpointWriteRecord,
  RunCheckpoint,
} from '@deputykit/agent-core';
import type { RowOf } from '../schema/table.js';
import { checkpoints, checkpointValues, checkpointWrites, textChunks } from '../schema/tables.js';
import { batches, conditions, placeholders } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { checkName, readOptionalText, readText, toKey, type Row } from '../sql/values.js';
import { threadTexts } from './long-texts.js';

/** Sorts before any id, so it never hides a checkpoint that a saver put in the same thread. */
const RUN_SLOT = '';

export function runThreadId(sessionId: string): string {
  return `deputy:${sessionId}`;
}

export function toRunCheckpointRow(sessionId: string, run: RunCheckpoint): RowOf<typeof checkpoints> {
  return toCheckpointRow(
    { threadId: runThreadId(sessionId), namespace: '', parentId: null, ...run },
    RUN_SLOT,
  );
}

export async function deleteThreadRows(db: Database, threadId: string): Promise<void> {
  for (const table of [checkpoints, checkpointValues, checkpointWrites]) {
    await db.run(`delete from ${db.table(table)} where thread_key = ?`, [toKey(threadId)]);
  }
  await threadTexts(threadId).delete(db);
}

export class KyselyCheckpointStore implements CheckpointStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async put(record: CheckpointRecord, values: readonly ChannelValueRecord[]): Promise<void> {
    const texts = threadTexts(record.threadId);
    const row = toCheckpointRow(
      { ...record, checkpoint: texts.pack(record.checkpoint), metadata: texts.pack(record.metadata) },
      checkName('checkpoint id', record.checkpointId),
    );
    const valueRows = values.map((value) => ({
      thread_key: row.thread_key,
      namespace_key: row.namespace_key,
      version_key: versionKey(value),
      value: texts.pack(value.value),
    }));
    await this.#db.transaction(async (transaction) => {
      await transaction.insert(checkpoints, [row], 'replace');
      await transaction.insert(checkpointValues, valueRows, 'replace');
      await transaction.insert(textChunks, texts.chunkRows(), 'keep');
    });
  }

  async putWrites(key: CheckpointKey, writes: readonly CheckpointWriteRecord[]): Promise<void> {
    const texts = threadTexts(key.threadId);
    const rows = writes.map((write) => ({
      thread_key: toKey(key.threadId),
      checkpoint_key: checkpointKey(key),
      task_key: toKey(write.taskId),
      position: write.index,
      task_id: write.taskId,
      task_path: write.taskPath,
      channel: write.channel,
      value: texts.pack(write.value),
    }));
    const ordinary = rows.filter((row) => row.position >= 0);
    await this.#db.transaction(async (transaction) => {
      await transaction.insert(checkpointWrites, ordinary, 'keep');
      // One by one: two of them may have the same key, which PostgreSQL refuses in one statement.
      for (const row of rows) {
        if (row.position < 0) await transaction.insert(checkpointWrites, [row], 'replace');
      }
      await transaction.insert(textChunks, texts.chunkRows(), 'keep');
    });
  }

  async get(thread: CheckpointThread, checkpointId?: string): Promise<CheckpointRecord | undefined> {
    const db = this.#db;
    const where = matching({ threadId: thread.threadId, namespace: thread.namespace, checkpointId });
    const [row] = await db.select(
      `select * from ${db.table(checkpoints)} where ${where.text} order by slot desc limit 1`,
      where.values,
    );
    if (!row) return undefined;
    const texts = threadTexts(thread.threadId);
    await texts.load(db, [row.checkpoint, row.metadata]);
    return {
      ...toCheckpointKey(row),
      parentId: readOptionalText(row.parent_id),
      checkpoint: texts.unpack(row.checkpoint),
      metadata: texts.unpack(row.metadata),
    };
  }

  async list(query: CheckpointQuery): Promise<CheckpointKey[]> {
    const where = matching(query);
    const rows = await this.#db.select(
      `select thread_id, namespace, checkpoint_id from ${this.#db.table(checkpoints)}
       where ${where.text} order by checkpoint_id desc limit ?`,
      [...where.values, Math.min(query.limit ?? Infinity, Number.MAX_SAFE_INTEGER)],
    );
    return rows.map(toCheckpointKey);
  }

  async readValues(
    thread: CheckpointThread,
    keys: readonly ChannelVersionKey[],
  ): Promise<ChannelValueRecord[]> {
    const db = this.#db;
    const texts = threadTexts(thread.threadId);
    const wanted = new Map(keys.map((key) => [versionKey(key), key]));
    const values: ChannelValueRecord[] = [];
    for (const batch of batches([...wanted.keys()], 500)) {
      const rows = await db.select(
        `select version_key, value from ${db.table(checkpointValues)}
         where thread_key = ? and namespace_key = ? and version_key in (${placeholders(batch.length)})`,
        [toKey(thread.threadId), toKey(thread.namespace), ...batch],
      );
      for (const row of rows) {
        await texts.load(db, [row.value]);
        values.push({ ...wanted.get(readText(row.version_key))!, value: texts.unpack(row.value) });
      }
    }
    return values;
  }

  async readWrites(key: CheckpointKey): Promise<CheckpointWriteRecord[]> {
    const db = this.#db;
    const rows = await db.select(
      `select * from ${db.table(checkpointWrites)} where thread_key = ? and checkpoint_key = ?`,
      [toKey(key.threadId), checkpointKey(key)],
    );
    const texts = threadTexts(key.threadId);
    const columns = rows.map((row) => row.value);
    await texts.load(db, columns);
    return rows.map((row) => ({
      taskId: readText(row.task_id),
      taskPath: readText(row.task_path),
      index: Number(row.position),
      channel: readText(row.channel),
      value: texts.unpack(row.value),
    }));
  }

  deleteThread(threadId: string): Promise<void> {
    return this.#db.transaction((transaction) => deleteThreadRows(transaction, threadId));
  }
}

function matching({ threadId, namespace, checkpointId, before }: CheckpointQuery) {
  return conditions({
    'thread_key = ?': threadId && toKey(threadId),
    'namespace_key = ?': namespace && toKey(namespace),
    [`slot in (?, '${RUN_SLOT}') and checkpoint_id = ?`]: checkpointId,
    'checkpoint_id < ?': before,
  });
}

function versionKey({ channel, version }: ChannelVersionKey): string {
  return toKey(JSON.stringify([channel, version]));
}

function checkpointKey({ namespace, checkpointId }: CheckpointKey): string {
  return toKey(JSON.stringify([namespace, checkpointId]));
}

function toCheckpointRow(record: CheckpointRecord, slot: string): RowOf<typeof checkpoints> {
  return {
    thread_key: toKey(record.threadId),
    namespace_key: toKey(record.namespace),
    slot,
    checkpoint_id: record.checkpointId,
    parent_id: record.parentId,
    thread_id: record.threadId,
    namespace: record.namespace,
    checkpoint: record.checkpoint,
    metadata: record.metadata,
  };
}

function toCheckpointKey(row: Row): CheckpointKey {
  return {
    threadId: readText(row.thread_id),
    namespace: readText(row.namespace),
    checkpointId: readText(row.checkpoint_id),
  };
}
