export { createWorkerProvider } from './create-worker-provider.js';
export { defineTask, type Task, type TaskJob, type TaskOptions } from './define-task.js';
export {
  taskQueueToken,
  type EnqueueOptions,
  type JobState,
  type QueuedDecision,
  type Schedule,
  type ScheduleOptions,
  type TaskQueue,
  type TaskRequest,
} from './task-queue.js';
export type { RetrySettings, WorkerProviderOptions } from './worker-options.js';
