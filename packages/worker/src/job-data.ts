import { AgentServiceError, type UserDecisions } from '@deputykit/agent-core';
import type { Job, JobsOptions } from 'bullmq';

export interface SchedulePayload {
  readonly task: string;
  readonly userId: string;
  readonly input?: unknown;
}

export interface TaskPayload extends SchedulePayload {
  /** The key of `runTask`. */
  readonly key: string;
  readonly dueAt: number;
}

export interface DecisionPayload {
  readonly sessionId: string;
  readonly userId: string;
  readonly approverId: string;
  readonly userDecisions: UserDecisions;
}

/** What one attempt leaves for the next. The progress of the run itself is in its conversation. */
export interface JobNotes {
  readonly databaseFailures?: number;
  readonly providerFailures?: number;
  /** BullMQ's count of stalls when the job was last queued. It cannot be reset. */
  readonly earlierCrashes?: number;
  /** A task's pause that `onResult` has been told of. */
  readonly waitingOn?: string;
  /** The run of a decision that may have been stored already. */
  readonly runId?: string;
}

/** The payload is JSON text, because PostgreSQL's `jsonb` refuses NUL characters and lone surrogates. */
export type JobData = JobNotes & { readonly payload: string };
export type JobKind = 'task' | 'decision' | 'schedule';
export type QueuedJob = Job<JobData, void, JobKind>;

const DAY_SECONDS = 24 * 60 * 60;

/** We decide when a job has failed. BullMQ's own retries only cover an attempt that could not reach the queue. */
export const JOB_OPTIONS = {
  attempts: 1_000_000,
  backoff: { type: 'fixed', delay: 1000 },
  stackTraceLimit: 1,
  removeOnComplete: { age: 7 * DAY_SECONDS },
  removeOnFail: { age: 30 * DAY_SECONDS },
} as const satisfies JobsOptions;

export function toJobData(payload: SchedulePayload | TaskPayload | DecisionPayload): JobData {
  try {
    return { payload: JSON.stringify(payload) };
  } catch (cause) {
    throw new AgentServiceError('INVALID_REQUEST', 'What goes into a job must be JSON.', { cause });
  }
}

export function readPayload<Payload>({ payload }: JobData): Payload {
  return JSON.parse(payload) as Payload;
}

export function note(job: QueuedJob, notes: JobNotes): Promise<void> {
  return job.updateData({ ...job.data, ...notes });
}
