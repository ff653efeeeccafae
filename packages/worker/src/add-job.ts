import { taskSessionId } from '@deputykit/agent-core';
import type { JobQueue } from './backend.js';
import { JOB_OPTIONS, toJobData, type JobData, type JobKind, type TaskPayload } from './job-data.js';

/** BullMQ ignores an id that it knows. If that job has failed, it is queued again with all of its retries. */
export async function addJob(
  queue: JobQueue,
  kind: JobKind,
  data: JobData,
  options: { jobId: string; delay?: number },
): Promise<void> {
  const known = await queue.getJob(options.jobId);
  if (!known) return void (await queue.add(kind, data, { ...JOB_OPTIONS, ...options }));
  if (!(await known.isFailed())) return;
  await known.updateData({ payload: known.data.payload, earlierCrashes: known.stalledCounter });
  await known.retry().catch(async (error: unknown) => {
    // Another caller may have been first.
    if (await known.isFailed()) throw error;
  });
}

/** The job's id is that of its conversation, which is how a decision finds the task that it belongs to. */
export async function addTask(queue: JobQueue, payload: TaskPayload, delay?: number): Promise<string> {
  const jobId = taskSessionId(payload);
  await addJob(queue, 'task', toJobData(payload), { jobId, delay });
  return jobId;
}
