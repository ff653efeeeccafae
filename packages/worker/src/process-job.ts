import { AgentServiceError } from '@deputykit/agent-core';
import { DelayedError, UnrecoverableError } from 'bullmq';
import { withCode } from './check.js';
import { decisionHandler } from './handlers/decision-handler.js';
import { scheduleHandler } from './handlers/schedule-handler.js';
import { taskHandler } from './handlers/task-handler.js';
import { note, type QueuedJob } from './job-data.js';
import { planRetry } from './retry-policy.js';
import type { JobHandler, WorkerContext } from './worker-context.js';

const handlers = { task: taskHandler, decision: decisionHandler, schedule: scheduleHandler };

/** Makes one attempt, and tells BullMQ whether the job is done, has failed, or comes back later. */
export async function processJob(context: WorkerContext, job: QueuedJob): Promise<void> {
  const handler = handlers[job.name](context, job);
  const crashes = job.stalledCounter - (job.data.earlierCrashes ?? 0);
  if (crashes > context.settings.retry.crashRetries) {
    const message = `The job lost its worker ${crashes} times (retry.crashRetries).`;
    return fail(context, job, handler, new AgentServiceError('ABORTED', message));
  }

  const delayMs = await handler
    .attempt()
    .catch((error: unknown) => afterFailure(context, job, handler, withCode(error, 'The job threw.')));
  if (delayMs === undefined) return;
  await job.moveToDelayed(Date.now() + delayMs, job.token);
  throw new DelayedError();
}

async function afterFailure(
  context: WorkerContext,
  job: QueuedJob,
  handler: JobHandler,
  error: AgentServiceError,
): Promise<number> {
  if (error.aborted && context.handingBack) {
    await handler.interrupted?.();
    return 0;
  }
  const retry = planRetry(error.code, job.data, context.settings.retry);
  if (!retry) return fail(context, job, handler, error);
  if (error.code !== 'CONVERSATION_BUSY') {
    const details = { err: error, jobId: job.id, delayMs: retry.delayMs };
    context.logger.warn(details, 'A job failed, and will be tried again.');
    await note(job, retry.notes);
  }
  return retry.delayMs;
}

async function fail(
  { logger }: WorkerContext,
  job: QueuedJob,
  handler: JobHandler,
  error: AgentServiceError,
): Promise<never> {
  logger.error({ err: error, jobId: job.id }, 'A job failed, and will not be tried again.');
  await handler.failed?.(error).catch((err: unknown) => {
    logger.error({ err, jobId: job.id }, 'The failure of a job could not be reported.');
  });
  throw new UnrecoverableError(JSON.stringify({ code: error.code, message: error.rootMessage }));
}
