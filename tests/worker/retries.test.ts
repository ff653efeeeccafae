import type { AgentAppOptions } from '@deputykit/agent-core';
import type { ModelScript } from '@deputykit/testing';
import type { TaskOptions } from '@deputykit/worker';
import { describe, expect, test, vi } from 'vitest';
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

const outage = { error: { status: 503 } };

describe.each(backends)('on %s', (backend) => {
  const cluster = useBackend(backend);

  test("after a provider's failure the run goes on, and its finished call is not repeated", async () => {
    const { tool, ran } = spiedTool('write', 'ALLOW');
    const script = [{ toolCalls: [{ name: 'write' }] }, outage, outage, 'Done.'];
    const { start } = await cluster(script, { tools: [tool] });
    const { task, onResult } = spiedTask({ tools: ['write'] });
    const { queue } = await start([task]);
    await expectStatus(queue, (await queue.enqueue(task, { userId: 'ann' })).jobId, 'completed');
    expect(ran).toHaveBeenCalledOnce();
    expect(onResult.mock.calls).toMatchObject([[{ message: { content: 'Done.' } }, {}]]);
  });

  test('by default a provider is given a minute, and the database a second', async () => {
    const findActor = vi.fn((id: string) => ({ id, roles: [], isRoot: false }));
    findActor.mockRejectedValueOnce(new Error('The connection was reset.'));
    const { start, logger } = await cluster(() => outage, { users: { findActor } });
    const { task } = spiedTask();
    const { queue } = await start([task], { retry: { soonMs: undefined, providerMs: undefined } });
    const { jobId } = await queue.enqueue(task, { userId: 'ann' });
    const waits = () =>
      logger.warn.mock.calls
        .filter(([details]) => details.jobId === jobId)
        .map(([{ err, delayMs }]) => [err.code, Math.floor(delayMs / 1000)]);
    await eventually(() => expect(waits()).toHaveLength(2));
    expect(waits()).toEqual([
      ['PERSISTENCE_ERROR', 1],
      ['PROVIDER_ERROR', expect.toSatisfy((seconds: number) => seconds >= 60 && seconds <= 75)],
    ]);
    await expectStatus(queue, jobId, 'waiting');
  });

  test('a job fails when its retries are spent, and its key queues it again', async () => {
    const { start, model } = await cluster([outage, outage, outage, outage, 'Done.']);
    const { task, onFailure } = spiedTask();
    const { queue } = await start([task], { retry: { providerRetries: 2 } });
    const request = { userId: 'ann', key: 'once' };
    const { jobId } = await queue.enqueue(task, request);
    expect((await expectStatus(queue, jobId, 'failed')).error?.code).toBe('PROVIDER_ERROR');
    expect(model.requests).toHaveLength(3);
    expect(onFailure).toHaveBeenCalledOnce();

    await Promise.all([queue.enqueue(task, request), queue.enqueue(task, request)]);
    await expectStatus(queue, jobId, 'completed');
    expect(model.requests.at(-1)!.messages.filter(({ role }) => role === 'user')).toHaveLength(1);
  });

  const loop: ModelScript = () => ({ toolCalls: [{ name: 'missing' }] });
  test.each<[string, ModelScript, () => Partial<TaskOptions>, Partial<AgentAppOptions>?]>([
    ['GRAPH_RECURSION_ERROR', loop, () => ({}), { limits: { modelCallsPerRun: 2 } }],
    ['BUDGET_EXCEEDED', loop, () => ({}), { budgets: { tokensPerRun: 1 } }],
    ['CONFIGURATION_ERROR', [], () => ({ tools: ['missing'] })],
    ['CONFIGURATION_ERROR', [], () => ({ username: 'nobody' })],
    ['INVALID_REQUEST', [], () => ({ timezone: 'Mars/Base' })],
    ['INVALID_OUTPUT', () => 'No JSON.', () => ({ responseFormat: z.object({}) })],
    ['ABORTED', () => ({ fault: 'stall' }), () => ({ signal: AbortSignal.timeout(100) })],
  ])('%s is never retried', async (code, script, given, shared) => {
    const options = vi.fn(given);
    const { task, onFailure } = spiedTask(options);
    const { queue } = await (await cluster(script, shared)).start([task]);
    const { jobId } = await queue.enqueue(task, { userId: 'ann' });
    expect((await expectStatus(queue, jobId, 'failed')).error?.code).toBe(code);
    expect(options).toHaveBeenCalledOnce();
    expect(onFailure.mock.calls).toMatchObject([[{ code }, { sessionId: jobId }]]);
  });

  test('a busy conversation is waited for, with no limit on the tries', async () => {
    const { tool, ran } = spiedTool('slow', 'ALLOW');
    const { start } = await cluster(callThenAnswer('slow'), { tools: [tool] });
    const options = vi.fn(() => ({ tools: ['slow'] }));
    const { task } = spiedTask(options);
    const { queue, factory } = await start([task], { retry: { databaseRetries: 0, providerRetries: 0 } });
    ran.mockImplementation(() =>
      eventually(() => expect(options.mock.calls.length).toBeGreaterThan(3)).then(() => 'ok'),
    );
    const holder = factory.runTask({ userId: 'ann', key: 'chore:1', prompt: 'Go.', tools: ['slow'] });
    await eventually(() => expect(ran).toHaveBeenCalled());

    const { jobId } = await queue.enqueue(task, { userId: 'ann', key: '1' });
    await holder;
    await expectStatus(queue, jobId, 'completed');
    expect(ran).toHaveBeenCalledOnce();
  });

  test('onResult is called again after it throws, and the model is not', async () => {
    const { start, model } = await cluster(['Done.']);
    const { task, onResult } = spiedTask();
    onResult.mockRejectedValueOnce(new Error('The mail server is away.'));
    const { queue } = await start([task]);
    await expectStatus(queue, (await queue.enqueue(task, { userId: 'ann' })).jobId, 'completed');
    expect(onResult.mock.calls.map(([result]) => result.message.content)).toEqual(['Done.', 'Done.']);
    expect(model.requests).toHaveLength(1);
  });

  test('a job that its user stops from another process stays stopped', async () => {
    const { start, model } = await cluster(() => ({ fault: 'stall' }), { limits: { leaseMs: 1500 } });
    const { task, onFailure } = spiedTask();
    onFailure.mockRejectedValue(new Error('A failing onFailure changes nothing.'));
    const { queue, conversations } = await start([task], { concurrency: 0 });
    await start([task]);
    const { jobId, sessionId } = await queue.enqueue(task, { userId: 'ann' });
    await eventually(() => expect(model.requests).toHaveLength(1));
    expect(await queue.getJob(jobId)).toEqual({ status: 'running' });
    expect(await queue.cancel(jobId)).toBe(false);
    await conversations.abort({ sessionId, userId: 'ann', reason: 'not needed' });
    const { error } = await expectStatus(queue, jobId, 'failed');
    expect(error).toEqual({ code: 'ABORTED', message: expect.stringContaining('not needed') });
  });
});
