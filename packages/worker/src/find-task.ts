import { AgentServiceError, taskSessionId } from '@deputykit/agent-core';
import { z } from 'zod';
import { check } from './check.js';
import type { Task, TaskJob } from './define-task.js';
import { readPayload, type JobData, type TaskPayload } from './job-data.js';
import type { WorkerContext } from './worker-context.js';

export function findTask({ settings }: WorkerContext, name: string): Task {
  const task = settings.tasks.find((candidate) => candidate.name === name);
  if (task) return task;
  throw new AgentServiceError('CONFIGURATION_ERROR', `The task "${name}" is not among the worker's tasks.`);
}

export function parseInput({ name, input: shape = z.undefined() }: Task, input: unknown): unknown {
  return check(shape, input, `The input of the task "${name}", as JSON,`);
}

export function openTask(context: WorkerContext, data: JobData): { task: Task; job: TaskJob; key: string } {
  const payload = readPayload<TaskPayload>(data);
  const task = findTask(context, payload.task);
  const job = {
    sessionId: taskSessionId(payload),
    userId: payload.userId,
    input: parseInput(task, payload.input),
    dueAt: new Date(payload.dueAt),
    container: context.container,
  };
  return { task, job, key: payload.key };
}
