/** Thread ids, namespaces, channels and task ids may be of any length, and are compared exactly. */
export interface CheckpointThread {
  readonly threadId: string;
  readonly namespace: string;
}

export interface CheckpointKey extends CheckpointThread {
  /** At most 191 characters. A later checkpoint's id sorts higher. */
  readonly checkpointId: string;
}

/** Both texts are JSON, and may be many megabytes. */
export interface CheckpointRecord extends CheckpointKey {
  readonly parentId: string | null;
  readonly checkpoint: string;
  readonly metadata: string;
}

export interface ChannelVersionKey {
  readonly channel: string;
  readonly version: string;
}

/** Stored once, and shared by every checkpoint that has this version of the channel. */
export interface ChannelValueRecord extends ChannelVersionKey {
  /** JSON, and may be many megabytes. */
  readonly value: string;
}

/** What a task wrote after a checkpoint. `taskId` and `index` tell it from the others there. */
export interface CheckpointWriteRecord {
  readonly taskId: string;
  readonly taskPath: string;
  readonly index: number;
  readonly channel: string;
  /** JSON, and may be many megabytes. */
  readonly value: string;
}

export interface CheckpointQuery extends Partial<CheckpointKey> {
  /** Only those with a lower `checkpointId`. */
  readonly before?: string;
  readonly limit?: number;
}

/**
 * The rows behind `DatabaseCheckpointSaver`. It also finds the `RunCheckpoint` of each conversation:
 * in thread `deputy:<sessionId>`, with an empty namespace and no parent.
 */
export interface CheckpointStore {
  /** One transaction. Replaces a checkpoint or a value that has the same key. */
  put(checkpoint: CheckpointRecord, values: readonly ChannelValueRecord[]): Promise<void>;
  /** One transaction. A write that is already stored is replaced if its `index` is negative, and else kept. */
  putWrites(key: CheckpointKey, writes: readonly CheckpointWriteRecord[]): Promise<void>;
  /** Without an id, the latest. */
  get(thread: CheckpointThread, checkpointId?: string): Promise<CheckpointRecord | undefined>;
  /** Descending by `checkpointId`. */
  list(query: CheckpointQuery): Promise<CheckpointKey[]>;
  /** Those that are stored, in any order. */
  readValues(thread: CheckpointThread, keys: readonly ChannelVersionKey[]): Promise<ChannelValueRecord[]>;
  /** In any order. */
  readWrites(key: CheckpointKey): Promise<CheckpointWriteRecord[]>;
  /** Removes the checkpoints, values and writes of every namespace, in one transaction. */
  deleteThread(threadId: string): Promise<void>;
}
