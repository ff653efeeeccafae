import {
  AgentServiceError,
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  type Conversation,
} from '@deputykit/agent-core';
import { openTask } from '../find-task.js';
import { note, type QueuedJob } from '../job-data.js';
import { isRetried } from '../retry-policy.js';
import { HAND_BACK_MS, type JobHandler, type WorkerContext } from '../worker-context.js';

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
        const delayMs = waitForAnswer(conversation, queued.data.waitingOn, settings.retry.soonMs);
        if (delayMs !== undefined) return delayMs;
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

/** How long to wait before the next look, or nothing if the task may go on. It throws if the task must not. */
function waitForAnswer(conversation: Conversation, interruptId: string, soonMs: number): number | undefined {
  const { sessionId, status, busy, interrupt, errorCode, updatedAt } = conversation;
  const ageMs = Date.now() - updatedAt.getTime();
  if (interrupt?.id === interruptId)
    return Math.max(soonMs, Math.min(Math.ceil(ageMs / 4), MAX_PAUSE_CHECK_MS));
  // The run that answered may yet be stopped. If a worker's shutdown just did so, that worker is about to tell this job.
  if (busy || (errorCode === 'ABORTED' && ageMs < HAND_BACK_MS)) return soonMs;
  // `runTask` would continue a run that was cancelled, stopped or failed for good.
  const code = status === 'aborted' ? 'ABORTED' : errorCode;
  if (!code || isRetried(code)) return undefined;
  throw new AgentServiceError(code, `After its pause, the run ended with ${code}.`, { sessionId });
}
