import { setTimeout as sleep } from 'node:timers/promises';
import { createWorkerProvider, defineTask } from '@deputykit/worker';
import { describe, expect, expectTypeOf, test, vi } from 'vitest';
import { z } from 'zod';
import {
  backends,
  callThenAnswer,
  eventually,
  expectStatus,
  spiedTask,
  spiedTool,
  useBackend,
} from './harness.js';

describe.each(backends)('on %s', (backend) => {
  const cluster = useBackend(backend);

  test('a task queued by one process runs on another, and its typed result reaches onResult', async () => {
    const { start, model } = await cluster(['{"total":3}']);
    const totals: unknown[] = [];
    const task = defineTask({
      name: 'count',
      input: z.object({ note: z.string() }),
      options: ({ input }) => ({ prompt: input.note, responseFormat: z.object({ total: z.number() }) }),
      onResult({ structuredResponse }, { input, sessionId }) {
        expectTypeOf(structuredResponse).toEqualTypeOf<{ total: number } | undefined>();
        totals.push([structuredResponse?.total, input.note, sessionId]);
      },
    });
    const { queue, conversations } = await start([task], { concurrency: 0 });
    const note = `'; drop table job; -- \0 订单 \ud83d`;
    const { jobId, sessionId } = await queue.enqueue(task, { userId: 'ann', input: { note } });
    expect(await queue.getJob(jobId)).toEqual({ status: 'waiting' });

    await start([task]);
    await expectStatus(queue, jobId, 'completed');
    expect(totals).toEqual([[3, note, sessionId]]);
    expect(model.requests[0]!.lastMessage.text).toBe(note);
    expect(await conversations.get({ sessionId, userId: 'ann' })).toMatchObject({ status: 'completed' });
  });

  test('the user is looked up when the job runs, not when it is queued', async () => {
    const { tool, ran } = spiedTool('look', 'ALLOW');
    const { start, users } = await cluster(callThenAnswer('look'), { tools: [tool] });
    const { task } = spiedTask({ tools: ['look'] });
    const { queue } = await start([task], { concurrency: 0 });
    const demoted = await queue.enqueue(task, { userId: 'ann' });
    const removed = await queue.enqueue(task, { userId: 'bob' });
    users.set('ann', { id: 'ann', roles: [], isRoot: false }).delete('bob');

    await start([task]);
    await expectStatus(queue, demoted.jobId, 'completed');
    expect((await expectStatus(queue, removed.jobId, 'failed')).error?.code).toBe('NOT_FOUND');
    expect(ran.mock.calls.map(([ctx]) => ctx.actor)).toEqual([{ id: 'ann', roles: [], isRoot: false }]);
  });

  test('one key is one run for each user, however often and wherever it is queued', async () => {
    const { start, model } = await cluster(() => 'Done.');
    const { task, onResult } = spiedTask();
    const [first, second] = await Promise.all([start([task]), start([task])]);
    const request = { userId: 'ann', key: 'a:b:7' };
    const jobs = await Promise.all(
      [first, second, first, second].map(({ queue }) => queue.enqueue(task, request)),
    );
    await expectStatus(first.queue, jobs[0]!.jobId, 'completed');
    jobs.push(await second.queue.enqueue(task, request));
    const other = await first.queue.enqueue(task, { ...request, userId: 'bob' });
    await expectStatus(first.queue, other.jobId, 'completed');

    expect(new Set(jobs.map(({ jobId }) => jobId)).size).toBe(1);
    expect(model.requests).toHaveLength(2);
    expect(onResult).toHaveBeenCalledTimes(2);
  });

  test('a delayed job waits while a later one runs, and can be cancelled', async () => {
    const { start } = await cluster(() => 'Done.');
    const { task } = spiedTask();
    const { queue } = await start([task]);
    const later = await queue.enqueue(task, { userId: 'ann', delayMs: 3_600_000 });
    const sooner = await queue.enqueue(task, { userId: 'ann', delayMs: 50 });
    await expectStatus(queue, sooner.jobId, 'completed');
    expect(await queue.getJob(later.jobId)).toEqual({ status: 'waiting' });
    expect(await Promise.all([later.jobId, sooner.jobId, 'unknown'].map(queue.cancel))).toEqual([
      true,
      false,
      false,
    ]);
    expect(await queue.getJob(later.jobId)).toBeUndefined();
  });

  test('each occurrence of a schedule is one conversation, on two workers, until it is removed', async () => {
    const { start } = await cluster(() => 'Done.');
    const { task, onResult } = spiedTask();
    const apps = await Promise.all([start([task]), start([task])]);
    const schedule = { id: 'jobs/tick', cron: '* * * * * *', timezone: 'Asia/Tokyo', userId: 'ann' };
    await Promise.all(apps.map(({ queue }) => queue.schedule(task, schedule)));
    const [{ queue }] = apps;
    expect(await queue.listSchedules()).toEqual([{ ...schedule, task: 'chore', nextAt: expect.any(Date) }]);

    await eventually(() => expect(onResult.mock.calls.length).toBeGreaterThanOrEqual(3));
    expect(await queue.unschedule('jobs/tick')).toBe(true);
    const jobs = onResult.mock.calls.map(([, job]) => job);
    expect(new Set(jobs.map(({ dueAt }) => dueAt.getTime())).size).toBe(jobs.length);
    expect(new Set(jobs.map(({ sessionId }) => sessionId)).size).toBe(jobs.length);
    expect(await queue.listSchedules()).toEqual([]);
    expect(await queue.unschedule('jobs/tick')).toBe(false);
  });

  test('a schedule is read in its time zone, and a changed one replaces it', async () => {
    const { task } = spiedTask();
    const { queue } = await (await cluster([])).start([task], { concurrency: 0 });
    for (const timezone of ['UTC', 'Asia/Kolkata'])
      await queue.schedule(task, { id: 'nightly', cron: '0 2 * * *', timezone, userId: 'ann' });
    const times = (await queue.listSchedules()).map(({ nextAt }) => nextAt.toISOString().slice(11, 16));
    expect(times).toEqual(['20:30']);
  });

  test('an occurrence that fell due while no worker ran survives the same schedule being set again', async () => {
    const { start } = await cluster(() => 'Done.');
    const { task, onResult } = spiedTask();
    const { queue } = await start([task], { concurrency: 0 });
    const cron = `${(new Date().getUTCSeconds() + 2) % 60} * * * * *`;
    const schedule = { id: 'minutely', cron, timezone: 'UTC', userId: 'ann' };
    await queue.schedule(task, schedule);
    const { nextAt } = (await queue.listSchedules())[0]!;
    await sleep(nextAt.getTime() - Date.now() + 100);

    await queue.schedule(task, schedule);
    await start([task]);
    await eventually(() => expect(onResult.mock.calls[0]?.[1].dueAt).toEqual(nextAt));
  });

  test('a bad request is refused by name, before anything is queued', async () => {
    const options = vi.fn(() => ({ prompt: 'Go.' }));
    const task = defineTask({ name: 'dated', input: z.object({ day: z.date() }), options });
    const plain = spiedTask().task;
    const { queue } = await (await cluster([])).start([task, plain]);
    const schedule = { id: 'a', cron: '0 2 * * *', timezone: 'UTC', userId: 'ann' };
    const refusals: [() => Promise<unknown>, RegExp][] = [
      [() => queue.enqueue(task, { userId: 'ann', input: { day: new Date() } }), /"dated", as JSON.*day/s],
      [() => queue.enqueue(plain, { userId: 'ann', input: 1n as never }), /must be JSON/],
      [() => queue.enqueue(plain, { userId: '' }), /userId/],
      [() => queue.enqueue(plain, { userId: 'ann', delayMs: -1 }), /delayMs/],
      [() => queue.schedule(plain, { ...schedule, cron: '0 2' }), /five or six fields/],
      [() => queue.schedule(plain, { ...schedule, cron: '0 25 * * *' }), /"0 25 \* \* \*"/],
      [() => queue.schedule(plain, { ...schedule, timezone: 'Mars/Base' }), /Mars\/Base/],
    ];
    for (const [request, message] of refusals)
      await expect(request()).rejects.toMatchObject({
        code: 'INVALID_REQUEST',
        message: expect.stringMatching(message),
      });
    await expect(queue.enqueue({ name: 'other' }, { userId: 'ann' })).rejects.toThrow('"other" is not among');
    expect(await queue.listSchedules()).toEqual([]);
    expect(options).not.toHaveBeenCalled();
  });
});

test('bad options name the field, and never show the URL', () => {
  const { task } = spiedTask();
  const url = 'postgres://127.0.0.1/shop';
  expect(() => createWorkerProvider({ url: 'mysql://ann:secret@127.0.0.1' })).toThrow(/^(?!.*secret).*url/s);
  expect(() => createWorkerProvider({ url, tasks: [task, task] })).toThrow('same name');
  expect(() => createWorkerProvider({ url, tasks: [{ ...task, name: 'a:b' }] })).toThrow('tasks[0]');
  expect(() => createWorkerProvider({ url, concurency: 2 } as never)).toThrow('concurency');
});
