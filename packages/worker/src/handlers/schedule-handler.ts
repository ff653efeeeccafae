import { addTask } from '../add-job.js';
import { readPayload, type QueuedJob, type SchedulePayload } from '../job-data.js';
import type { JobHandler, WorkerContext } from '../worker-context.js';

/** Queues the task under a key made of the schedule and the time, so that one occurrence is one conversation. */
export function scheduleHandler({ queue }: WorkerContext, queued: QueuedJob): JobHandler {
  return {
    async attempt() {
      const payload = readPayload<SchedulePayload>(queued.data);
      // BullMQ names each occurrence `repeat:<schedule>:<milliseconds>`.
      const dueAt = Number(queued.id!.split(':').at(-1));
      await addTask(queue, { ...payload, key: `${payload.task}:${queued.id}`, dueAt });
      return undefined;
    },
  };
}
