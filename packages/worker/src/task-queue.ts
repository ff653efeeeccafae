import {
  createServiceToken,
  type AgentServiceErrorCode,
  type ConversationKey,
  type ServiceToken,
  type UserDecisions,
} from '@deputykit/agent-core';
import type { z } from 'zod';
import type { Task } from './define-task.js';

export type TaskRequest<Input = unknown> = {
  /** Looked up in the app's `users` for each attempt. */
  readonly userId: string | number;
} & (undefined extends Input ? { readonly input?: Input } : { readonly input: Input });

export interface EnqueueOptions {
  /** Names the job among this user's jobs of this task. Default: a random one. */
  readonly key?: string;
  readonly delayMs?: number;
}

export interface ScheduleOptions {
  /** Names the schedule in its queue. */
  readonly id: string;
  /** Five fields, or six with seconds first. */
  readonly cron: string;
  /** The IANA zone that `cron` is read in. */
  readonly timezone: string;
}

export interface Schedule extends ScheduleOptions {
  readonly task: string;
  readonly userId: string;
  readonly nextAt: Date;
}

/** `sessionId` and `userId` are those of the pending approval: the user is the conversation's owner. */
export interface QueuedDecision extends ConversationKey {
  /** Who decides, from an authenticated request. */
  readonly approverId: string | number;
  readonly userDecisions: UserDecisions;
}

export interface JobState {
  /** `waiting` covers a delay and the time between two attempts. */
  readonly status: 'waiting' | 'running' | 'paused' | 'completed' | 'failed';
  /** Why it failed. The message is for logs, not for end users. */
  readonly error?: { readonly code: AgentServiceErrorCode; readonly message: string };
}

/** For trusted code: it acts for whichever user it is given. Every failure is an `AgentServiceError`. */
export interface TaskQueue {
  /** A key that is queued or done adds nothing. One whose job failed is continued, with its first input. */
  enqueue<Input extends z.ZodType>(
    task: Pick<Task<Input>, 'name' | 'input'>,
    request: TaskRequest<z.input<Input>> & EnqueueOptions,
  ): Promise<{ readonly jobId: string; readonly sessionId: string }>;

  /** Adds or replaces a schedule. An unchanged one is left alone, so every process may call this at start. */
  schedule<Input extends z.ZodType>(
    task: Pick<Task<Input>, 'name' | 'input'>,
    request: TaskRequest<z.input<Input>> & ScheduleOptions,
  ): Promise<void>;
  /** Returns whether there was one. */
  unschedule(id: string): Promise<boolean>;
  listSchedules(): Promise<Schedule[]>;

  /** Has a worker answer the pause of any conversation, and go on with its run. */
  decide(decision: QueuedDecision): Promise<{ readonly jobId: string }>;

  /** Removes a job that is waiting or paused, and returns whether it did. Its conversation stays as it is. */
  cancel(jobId: string): Promise<boolean>;

  /** A completed job is known for 7 days and a failed one for 30. */
  getJob(jobId: string): Promise<JobState | undefined>;
}

export const taskQueueToken: ServiceToken<TaskQueue> = createServiceToken('@deputykit/task-queue');
