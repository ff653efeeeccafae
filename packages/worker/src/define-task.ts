import type {
  AgentServiceError,
  ResponseFormat,
  RunTaskOptions,
  ServiceContainer,
  TaskResult,
} from '@deputykit/agent-core';
import type { z } from 'zod';

/** One piece of queued work, as a task's callbacks see it. */
export interface TaskJob<Input = unknown> {
  /** The conversation that the job runs in. It is the same on every attempt. */
  readonly sessionId: string;
  readonly userId: string;
  readonly input: Input;
  /** When the job was meant to start. Take "today" from it, since a retry may come on another day. */
  readonly dueAt: Date;
  readonly container: ServiceContainer;
}

/** The options of `runTask`, but for those that the job itself supplies. */
export type TaskOptions<Format extends ResponseFormat = ResponseFormat> = Omit<
  RunTaskOptions<Format>,
  'userId' | 'key'
>;

/** The code of a task lives on every worker. Only its name, user and input go through the queue. */
export interface Task<Input extends z.ZodType = z.ZodType, Format extends ResponseFormat = ResponseFormat> {
  readonly name: string;
  /** Checks the input, as JSON, when it is queued and again when it is run. Without it a task takes none. */
  readonly input?: Input;
  /** Called for each attempt, so a `signal` made here is a deadline for that attempt. */
  options(job: TaskJob<z.output<Input>>): TaskOptions<Format> | Promise<TaskOptions<Format>>;
  /** Called at each pause and at the end, at least once: make it safe to repeat. A throw has it called again. */
  onResult?(result: TaskResult<z.output<Format>>, job: TaskJob<z.output<Input>>): unknown;
  /** Called when the job will not be tried again. A throw is logged. */
  onFailure?(error: AgentServiceError, job: TaskJob<z.output<Input>>): unknown;
}

/** Infers the input from its schema, and the result from the `responseFormat` that `options` returns. */
export function defineTask<
  Input extends z.ZodType = z.ZodUndefined,
  Format extends ResponseFormat = ResponseFormat,
>(task: Task<Input, Format>): Task<Input, Format> {
  return task;
}
