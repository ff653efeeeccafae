import {
  AgentServiceError,
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  type Conversation,
} from '@deputykit/agent-core';
import { openTask } from '../find-task.js';
import { note, type QueuedJob } from '../job-data.js';
import { isRetried } from '../retry-policy.js';
import type { JobHandler, WorkerContext } from '../worker-context.js';

const MAX_PAUSE_CHECK_MS = 15 * 60_000;

/**
 * Every attempt is `runTask` under one key, which starts the run or goes on from wherever it stands.
 * A paused job stays in the queue and looks again later, so `onResult` hears of the end wherever the pause is answered.
 */
export function taskHandler(context: WorkerContext, queued: QueuedJob): JobHandler {
  const { container, settings } = context;
  return {
    async attempt() {
      const { task, job, key } = openTask(context, queued.data);
      if (queued.data.waitingOn) {
        const conversation = await container.resolve(aiConversationsManagerToken).get(job);
        if (conversation.interrupt?.id === queued.data.waitingOn) {
          const pausedMs = Date.now() - conversation.updatedAt.getTime();
          return Math.max(settings.retry.soonMs, Math.min(Math.ceil(pausedMs / 4), MAX_PAUSE_CHECK_MS));
        }
        refuseIfEnded(conversation);
        // The run that answered may yet be stopped, so the note stays until that run is over.
        if (conversation.busy) return settings.retry.soonMs;
        await note(queued, { waitingOn: undefined });
      }

      const options = { ...(await task.options(job)), userId: job.userId, key };
      const result = await container.resolve(agentServiceFactoryToken).runTask(options).catch(rethrowTyped);
      try {
        await task.onResult?.(result, job);
      } catch (cause) {
        // Even a typed error says nothing of this run, so it must not decide whether the job is tried again.
        throw new AgentServiceError('PERSISTENCE_ERROR', 'onResult threw.', {
          sessionId: job.sessionId,
          cause,
        });
      }
      if (!result.interrupt) return undefined;
      await note(queued, { waitingOn: result.interrupt.id });
      return settings.retry.soonMs;
    },

    async failed(error) {
      const { task, job } = openTask(context, queued.data);
      await task.onFailure?.(error, job);
    },
  };
}

/** The one plain `Error` of `runTask` is an unknown employee. */
function rethrowTyped(error: Error): never {
  throw AgentServiceError.isInstance(error)
    ? error
    : new AgentServiceError('CONFIGURATION_ERROR', error.message);
}

/** `runTask` would continue a run that was cancelled, stopped or failed for good while the job waited. */
function refuseIfEnded({ sessionId, status, errorCode }: Conversation): void {
  const code = status === 'aborted' ? 'ABORTED' : errorCode;
  if (!code || isRetried(code)) return;
  throw new AgentServiceError(code, `After its pause, the run ended with ${code}.`, { sessionId });
}
