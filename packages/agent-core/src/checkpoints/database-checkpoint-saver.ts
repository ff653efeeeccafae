import {
  BaseCheckpointSaver,
  compareWritesSortKeys,
  getCheckpointId,
  maxChannelVersion,
  TASKS,
  WRITES_IDX_MAP,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  type PendingWrite,
} from '@langchain/langgraph-checkpoint';
import type {
  CheckpointKey,
  CheckpointRecord,
  CheckpointStore,
  CheckpointThread,
} from '../persistence/checkpoint-store.js';

type Config = CheckpointTuple['config'];

/** A LangGraph checkpointer with full history, for a host's own graphs. A channel is stored only when it changes. */
export class DatabaseCheckpointSaver extends BaseCheckpointSaver {
  readonly #store: CheckpointStore;

  constructor(store: CheckpointStore) {
    super();
    this.#store = store;
  }

  async getTuple(config: Config): Promise<CheckpointTuple | undefined> {
    if (config.configurable?.thread_id == null) return undefined;
    const record = await this.#store.get(threadOf(config), getCheckpointId(config) || undefined);
    return record && this.#toTuple(record);
  }

  async *list(config: Config, options: CheckpointListOptions = {}): AsyncGenerator<CheckpointTuple> {
    const filter = Object.entries(options.filter ?? {}).filter(([, value]) => value !== undefined);
    let left = options.limit ?? Infinity;
    if (left <= 0) return;
    const keys = await this.#store.list({
      threadId: config.configurable?.thread_id?.toString(),
      namespace: config.configurable?.checkpoint_ns,
      checkpointId: getCheckpointId(config) || undefined,
      before: options.before?.configurable?.checkpoint_id,
      limit: filter.length === 0 ? options.limit : undefined,
    });
    for (const key of keys) {
      const record = await this.#store.get(key, key.checkpointId);
      if (!record) continue;
      const metadata = JSON.parse(record.metadata);
      if (!filter.every(([name, value]) => contains(metadata[name], value))) continue;
      yield await this.#toTuple(record);
      if (--left === 0) return;
    }
  }

  async put(
    config: Config,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<Config> {
    const key = { ...threadOf(config), checkpointId: checkpoint.id };
    const changed = Object.entries(newVersions).filter(([channel]) =>
      Object.hasOwn(checkpoint.channel_values, channel),
    );
    // All are serialized before the first await, since the graph runs on and may change them.
    const [checkpointText, metadataText, values] = await Promise.all([
      this.#dump({ ...checkpoint, channel_values: {} }),
      this.#dump(metadata),
      Promise.all(
        changed.map(async ([channel, version]) => ({
          channel,
          version: String(version),
          value: await this.#dumpValue(checkpoint.channel_values[channel]),
        })),
      ),
    ]);
    const parentId = config.configurable?.checkpoint_id ?? null;
    await this.#store.put({ ...key, parentId, checkpoint: checkpointText, metadata: metadataText }, values);
    return toConfig(key);
  }

  async putWrites(config: Config, writes: PendingWrite[], taskId: string, taskPath = ''): Promise<void> {
    const key = { ...threadOf(config), checkpointId: required(config, 'checkpoint_id') };
    const records = await Promise.all(
      writes.map(async ([channel, value], position) => ({
        taskId,
        taskPath,
        index: Object.hasOwn(WRITES_IDX_MAP, channel) ? WRITES_IDX_MAP[channel]! : position,
        channel,
        value: await this.#dumpValue(value),
      })),
    );
    await this.#store.putWrites(key, records);
  }

  async deleteThread(threadId: string): Promise<void> {
    await this.#store.deleteThread(String(threadId));
  }

  /** Values are stored by version, so a random fraction keeps two branches from giving theirs the same one. */
  override getNextVersion(current: number | undefined): number {
    return Math.floor(current ?? 0) + 1 + Math.random();
  }

  async #toTuple(record: CheckpointRecord): Promise<CheckpointTuple> {
    const checkpoint: Checkpoint = await this.serde.loadsTyped('json', record.checkpoint);
    const versions = Object.entries(checkpoint.channel_versions ?? {});
    const keys = versions.map(([channel, version]) => ({ channel, version: String(version) }));
    for (const { channel, value } of await this.#store.readValues(record, keys)) {
      checkpoint.channel_values[channel] = await this.#loadValue(value);
    }
    const parent = record.parentId === null ? undefined : { ...record, checkpointId: record.parentId };
    if (parent && checkpoint.v < 4) await this.#adoptSends(checkpoint, parent);
    return {
      config: toConfig(record),
      checkpoint,
      metadata: await this.serde.loadsTyped('json', record.metadata),
      pendingWrites: await this.#readWrites(record),
      ...(parent && { parentConfig: toConfig(parent) }),
    };
  }

  /** Before LangGraph's format 4, pending sends were writes on the parent and not a channel. */
  async #adoptSends(checkpoint: Checkpoint, parent: CheckpointKey): Promise<void> {
    const sends = (await this.#readWrites(parent)).filter(([, channel]) => channel === TASKS);
    if (sends.length === 0) return;
    checkpoint.channel_values[TASKS] = sends.map(([, , value]) => value);
    checkpoint.channel_versions[TASKS] = maxChannelVersion(1, ...Object.values(checkpoint.channel_versions));
  }

  async #readWrites(key: CheckpointKey): Promise<CheckpointPendingWrite[]> {
    const writes = (await this.#store.readWrites(key)).toSorted((a, b) =>
      compareWritesSortKeys([a.taskPath, a.taskId, a.index], [b.taskPath, b.taskId, b.index]),
    );
    return Promise.all(writes.map(async (w) => [w.taskId, w.channel, await this.#loadValue(w.value)]));
  }

  async #dump(value: object): Promise<string> {
    const [, bytes] = await this.serde.dumpsTyped(value);
    return Buffer.from(bytes).toString();
  }

  /** In a list, so that the serializer gives JSON for any value, bytes included. */
  #dumpValue(value: unknown): Promise<string> {
    return this.#dump([value]);
  }

  async #loadValue(text: string): Promise<unknown> {
    return (await this.serde.loadsTyped('json', text))[0];
  }
}

function required(config: Config, name: string): string {
  const value: unknown = config.configurable?.[name];
  if (value == null) throw new Error(`A checkpoint cannot be saved without "configurable.${name}".`);
  return String(value);
}

function threadOf(config: Config): CheckpointThread {
  return { threadId: required(config, 'thread_id'), namespace: config.configurable?.checkpoint_ns ?? '' };
}

function toConfig({ threadId, namespace, checkpointId }: CheckpointKey): Config {
  return { configurable: { thread_id: threadId, checkpoint_ns: namespace, checkpoint_id: checkpointId } };
}

/** An object in a filter matches one that has at least its entries. */
function contains(stored: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) return stored === wanted;
  if (typeof stored !== 'object' || stored === null) return false;
  return Object.entries(wanted).every(([name, value]) => contains(Reflect.get(stored, name), value));
}
