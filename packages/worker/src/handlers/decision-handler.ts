import {
  AgentServiceError,
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  userDirectoryToken,
  type AgentService,
} from '@deputykit/agent-core';
import type { TaskOptions } from '../define-task.js';
import { openTask } from '../find-task.js';
import { note, readPayload, type DecisionPayload, type QueuedJob } from '../job-data.js';
import type { JobHandler, WorkerContext } from '../worker-context.js';

/** Answers the pause. If an earlier attempt got that far, it continues the run that the answer started. */
export function decisionHandler(context: WorkerContext, queued: QueuedJob): JobHandler {
  const { sessionId, userId, approverId, userDecisions } = readPayload<DecisionPayload>(queued.data);
  const findTaskJob = (): Promise<QueuedJob | undefined> => context.queue.getJob(sessionId);

  /** What a task has that is not stored, such as its deadline and its `workflowTask`. */
  async function taskOptions(): Promise<Partial<TaskOptions>> {
    const taskJob = await findTaskJob();
    if (!taskJob) return {};
    const { task, job } = openTask(context, taskJob.data);
    return task.options(job);
  }

  /** It only spares the task's job a wait, and BullMQ refuses if that job is awake already. */
  async function wakeTask(): Promise<void> {
    // Not `promote()`: on PostgreSQL it can queue again a job that a worker has just taken.
    await (await findTaskJob())?.changeDelay(0).catch(() => {});
  }

  return {
    async attempt() {
      const conversations = context.container.resolve(aiConversationsManagerToken);
      const { interrupt, status, errorCode, runId } = await conversations.get({ sessionId, userId });
      const { signal, responseFormat, ...options } = await taskOptions();
      if (interrupt?.id === userDecisions.interruptId) {
        const agent = await openAgentAs(context, approverId, sessionId, options);
        await note(queued, { runId });
        await agent.resumeInvoke({ userDecisions, signal, responseFormat });
      } else if (!queued.data.runId) {
        throw pauseNotOpen(sessionId);
      } else if (runId === queued.data.runId && (status === 'running' || errorCode)) {
        const agent = await openAgentAs(context, userId, sessionId, options);
        await agent.recover({ signal, responseFormat });
      }
      await wakeTask();
      return undefined;
    },

    // The task's job must not take the shutdown's abort for somebody's wish to stop.
    async interrupted() {
      const taskJob = await findTaskJob();
      if (taskJob) await note(taskJob, { waitingOn: undefined });
    },

    failed: wakeTask,
  };
}

export function pauseNotOpen(sessionId: string): AgentServiceError {
  return new AgentServiceError('INVALID_DECISION', 'The decision is for a pause that is not open.', {
    sessionId,
  });
}

/** Looks the user up afresh. `NOT_FOUND` unless they own the conversation or may decide its pause. */
export async function openAgentAs(
  { container, logger }: WorkerContext,
  userId: string,
  sessionId: string,
  { runtime = { logger }, workflowTask }: Partial<TaskOptions> = {},
): Promise<AgentService> {
  const actor = await container.resolve(userDirectoryToken).findActor(userId);
  if (!actor || String(actor.id) !== userId)
    throw new AgentServiceError('NOT_FOUND', `There is no user "${userId}".`, { sessionId });
  return container.resolve(agentServiceFactoryToken).openAgent({ sessionId, actor, runtime, workflowTask });
}
