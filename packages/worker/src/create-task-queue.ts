import { createHash, randomUUID } from 'node:crypto';
import { AgentServiceError, aiConversationsManagerToken, type UserDecisions } from '@deputykit/agent-core';
import { defaultRepeatStrategy } from 'bullmq';
import { z } from 'zod';
import { addJob, addTask } from './add-job.js';
import { check, nameShape, withCode } from './check.js';
import { findTask, parseInput } from './find-task.js';
import { openAgentAs, pauseNotOpen } from './handlers/decision-handler.js';
import { JOB_OPTIONS, readPayload, toJobData, type QueuedJob, type SchedulePayload } from './job-data.js';
import type { JobState, TaskQueue } from './task-queue.js';
import type { WorkerContext } from './worker-context.js';

const userId = z.union([z.string().min(1), z.int()]).transform(String);
const requestShape = z.strictObject({ userId, input: z.unknown().optional() });
const enqueueShape = requestShape.extend({
  key: z.string().min(1).default(randomUUID),
  delayMs: z.number().min(0).transform(Math.ceil).default(0),
});
const scheduleShape = requestShape.extend({
  id: nameShape,
  cron: z.string().regex(/^\s*(@\w+|\S+(\s+\S+){4,5})\s*$/, 'Expected five or six fields'),
  timezone: z.string().min(1),
});
const decisionShape = z.object({
  sessionId: z.string(),
  userId,
  approverId: userId,
  // The run checks each decision against its action.
  userDecisions: z.object({
    interruptId: z.string(),
    decisions: z.array(z.custom<UserDecisions['decisions'][number]>()),
  }),
});

export function createTaskQueue(context: WorkerContext): TaskQueue {
  const { queue, container } = context;

  /** The input is checked as the worker will read it. */
  function toPayload(name: string, request: z.output<typeof requestShape>): SchedulePayload {
    const payload = readPayload<SchedulePayload>(toJobData({ task: name, ...request }));
    parseInput(findTask(context, name), payload.input);
    return payload;
  }

  return {
    enqueue: (task, request) =>
      typed(async () => {
        const { key, delayMs, ...rest } = check(enqueueShape, request, 'The request');
        const payload = toPayload(task?.name, rest);
        const timing = { key: `${payload.task}:${key}`, dueAt: Date.now() + delayMs };
        const sessionId = await addTask(queue, { ...payload, ...timing }, delayMs);
        return { jobId: sessionId, sessionId };
      }),

    schedule: (task, request) =>
      typed(async () => {
        const { id, cron, timezone, ...rest } = check(scheduleShape, request, 'The schedule');
        const data = toJobData(toPayload(task?.name, rest));
        const repeat = checkRepeat(cron, timezone);
        async function isSet(): Promise<boolean> {
          const { pattern, tz, template } = (await queue.getJobScheduler(id)) ?? {};
          return pattern === cron && tz === timezone && template?.data?.payload === data.payload;
        }
        // Replacing a schedule drops an occurrence that fell due while no worker ran.
        if (await isSet()) return;
        await queue
          .upsertJobScheduler(id as never, repeat, { name: 'schedule', data, opts: JOB_OPTIONS })
          .catch(async (error: unknown) => {
            // On PostgreSQL, of two processes that set it at once, the second is refused.
            if (!(await isSet())) throw error;
          });
      }),

    unschedule: (id) => typed(() => queue.removeJobScheduler(check(nameShape, id, 'The id'))),

    listSchedules: () =>
      typed(async () =>
        (await queue.getJobSchedulers(0, -1, true)).map(({ key, pattern, tz, next, template }) => {
          const { task, userId } = readPayload<SchedulePayload>(template!.data!);
          return { id: key, cron: pattern!, timezone: tz!, task, userId, nextAt: new Date(next!) };
        }),
      ),

    decide: (request) =>
      typed(async () => {
        const decision = check(decisionShape, request, 'The decision');
        const { sessionId, approverId, userDecisions } = decision;
        await openAgentAs(context, approverId, sessionId);
        const { interrupt } = await container.resolve(aiConversationsManagerToken).get(decision);
        if (interrupt?.id !== userDecisions.interruptId) throw pauseNotOpen(sessionId);
        // A double click is one job.
        const data = toJobData(decision);
        const jobId = `decision-${createHash('sha256').update(data.payload).digest('hex').slice(0, 40)}`;
        await addJob(queue, 'decision', data, { jobId });
        return { jobId };
      }),

    cancel: (jobId) =>
      typed(async () => {
        const job = await queue.getJob(check(z.string(), jobId, 'The id'));
        // BullMQ itself refuses to remove a job that a worker holds.
        return job !== undefined && !job.finishedOn && (await queue.remove(jobId)) === 1;
      }),

    getJob: (jobId) =>
      typed(async () => {
        // The state is read first, so that a failed job comes with its reason.
        const state = await queue.getJobState(check(z.string(), jobId, 'The id'));
        const job = await queue.getJob(jobId);
        return job && toJobState(state, job);
      }),
  };
}

async function typed<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw withCode(error, 'The queue failed.');
  }
}

function checkRepeat(pattern: string, tz: string): { pattern: string; tz: string } {
  try {
    Intl.DateTimeFormat('en', { timeZone: tz });
    if (!defaultRepeatStrategy(Date.now(), { pattern, tz })) throw new Error('It never falls due.');
    return { pattern, tz };
  } catch (error) {
    const message = `The schedule "${pattern}" in "${tz}" is not valid: ${(error as Error).message}`;
    throw new AgentServiceError('INVALID_REQUEST', message);
  }
}

function toJobState(state: string, { data, failedReason }: QueuedJob): JobState {
  if (state === 'failed') return { status: 'failed', error: JSON.parse(failedReason) as JobState['error'] };
  if (state === 'completed') return { status: 'completed' };
  if (data.waitingOn) return { status: 'paused' };
  return { status: state === 'active' ? 'running' : 'waiting' };
}
