import type { RunnableConfig } from '@langchain/core/runnables';
import {
  BaseCheckpointSaver,
  INTERRUPT,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointTuple,
  type PendingWrite,
} from '@langchain/langgraph-checkpoint';
import type { Checkpointer } from '../agent/agent-options.js';
import { persistenceError } from '../persistence/store.js';
import type { Run } from './run.js';

export function threadConfig(sessionId: string): { configurable: { thread_id: string } } {
  return { configurable: { thread_id: `deputy:${sessionId}` } };
}

/** Whether this checkpointer is the one that the pause was left with. */
export async function holdsPause(
  checkpointer: Checkpointer | undefined,
  sessionId: string,
  interruptId: string,
): Promise<boolean> {
  const tuple = (await checkpointer?.getTuple(threadConfig(sessionId)).catch((error: unknown) => {
    throw persistenceError(error);
  })) as CheckpointTuple | undefined;
  return (tuple?.pendingWrites ?? []).some(
    ([, channel, value]) =>
      channel === INTERRUPT && [value].flat().some((held) => (held as { id?: string }).id === interruptId),
  );
}

/**
 * The checkpointer of one run's graph. Its `put` commits what the step staged, with the checkpoint, in one transaction.
 * Nothing is read back, because a run takes its position from the journal. A caller's own checkpointer gets the
 * checkpoints instead.
 */
export class RunSaver extends BaseCheckpointSaver {
  private readonly foreign: BaseCheckpointSaver | undefined;
  private latest:
    | { config: RunnableConfig; checkpoint: Checkpoint; metadata: CheckpointMetadata }
    | undefined;

  constructor(private readonly run: Run) {
    super();
    this.foreign = run.checkpointer as BaseCheckpointSaver | undefined;
  }

  async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    versions: ChannelVersions,
  ): Promise<RunnableConfig> {
    const { journal, control, outcome } = this.run;
    this.latest = { config, checkpoint, metadata };
    try {
      if (this.foreign) await journal.commit();
      else if (journal.hasStaged) {
        await journal.commit({
          checkpoint: {
            checkpointId: checkpoint.id,
            checkpoint: JSON.stringify(checkpoint),
            metadata: JSON.stringify(metadata),
          },
          release: outcome !== undefined,
        });
      }
    } catch (error) {
      throw control.fail(error);
    }
    return (await this.delegate((saver) => saver.put(config, checkpoint, metadata, versions))) ?? config;
  }

  /**
   * Commits a step with the latest checkpoint moved on to these values, which spares a round of the graph's scheduler.
   * Returns `false`, having done nothing, if only the graph can make the checkpoint, as for a caller's own checkpointer.
   */
  async advance(values: Checkpoint['channel_values']): Promise<boolean> {
    if (this.foreign || !this.latest) return false;
    const { config, checkpoint, metadata } = this.latest;
    await this.put(config, { ...checkpoint, channel_values: values }, metadata, {});
    return true;
  }

  async putWrites(config: RunnableConfig, writes: PendingWrite[], taskId: string): Promise<void> {
    await this.delegate((saver) => saver.putWrites(config, writes, taskId));
  }

  getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    return this.delegate((saver) => saver.getTuple(config));
  }

  async *list(): AsyncGenerator<CheckpointTuple> {}

  async deleteThread(): Promise<void> {}

  override getNextVersion(current: number | undefined): number {
    return this.foreign ? this.foreign.getNextVersion(current) : super.getNextVersion(current);
  }

  private async delegate<T>(call: (saver: BaseCheckpointSaver) => Promise<T>): Promise<T | undefined> {
    try {
      return this.foreign && (await call(this.foreign));
    } catch (error) {
      throw this.run.control.fail(persistenceError(error));
    }
  }
}
