import type { AgentAppOptions, UserDecision } from '@deputykit/agent-core';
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

const refundCall = { toolCalls: [{ name: 'refund' }] };

describe.each(backends)('on %s', (backend) => {
  const cluster = useBackend(backend);

  /** A task of Ann's that waits for the approval of a refund. */
  async function pausedTask(
    script: ModelScript = callThenAnswer('refund'),
    shared: Partial<AgentAppOptions> = {},
    options: Partial<TaskOptions> = {},
  ) {
    const { tool, ran } = spiedTool('refund', 'ASK');
    const { start, model } = await cluster(script, { ...shared, tools: [tool] });
    const spies = spiedTask({ ...options, tools: ['refund'] });
    const worker = await start([spies.task]);
    const { jobId, sessionId } = await worker.queue.enqueue(spies.task, { userId: 'ann' });
    await expectStatus(worker.queue, jobId, 'paused');
    const interruptId: string = spies.onResult.mock.calls[0]![0].interrupt.id;
    const answer = (approverId = 'ann', decisions: UserDecision[] = [{ type: 'approve' }]) => ({
      sessionId,
      userId: 'ann',
      approverId,
      userDecisions: { interruptId, decisions },
    });
    const openAgent = () =>
      worker.factory.openAgent({
        sessionId,
        actor: { id: 'ann', roles: [], isRoot: false },
        runtime: { logger: console },
      });
    return { ...worker, ...spies, start, model, ran, jobId, sessionId, answer, openAgent };
  }

  test("a manager's queued approval runs the tool once, as the owner, and completes the task", async () => {
    const paused = await pausedTask(undefined, { canDecide: ({ approver }) => approver.id === 'boss' });
    const { queue } = await paused.start([paused.task], { concurrency: 0 });
    await paused.app.shutdown();
    const clicks = await Promise.all([
      queue.decide(paused.answer('boss')),
      queue.decide(paused.answer('boss')),
    ]);
    expect(clicks[0]).toEqual(clicks[1]);

    const { conversations } = await paused.start([paused.task]);
    await expectStatus(queue, paused.jobId, 'completed');
    await expectStatus(queue, clicks[0].jobId, 'completed');
    expect(paused.ran.mock.calls.map(([ctx]) => ctx.actor.id)).toEqual(['ann']);
    expect(paused.onResult.mock.calls.map(([result]) => result.status)).toEqual(['paused', 'completed']);
    const { rows } = await conversations.getMessages({ sessionId: paused.sessionId, userId: 'ann' });
    expect(rows[1]!.toolCalls![0]!.decision).toMatchObject({ type: 'approve', decidedBy: 'boss' });
  });

  test('a queued decision wakes its task at once', async () => {
    const { tool } = spiedTool('refund', 'ASK');
    const { start } = await cluster(callThenAnswer('refund'), { tools: [tool] });
    const { task, onResult } = spiedTask({ tools: ['refund'] });
    const { queue } = await start([task], { concurrency: 1, retry: { soonMs: 3_600_000 } });
    const { jobId, sessionId } = await queue.enqueue(task, { userId: 'ann' });
    await expectStatus(queue, jobId, 'paused');
    const interruptId: string = onResult.mock.calls[0]![0].interrupt.id;
    const userDecisions = { interruptId, decisions: [{ type: 'approve' as const }] };
    await queue.decide({ sessionId, userId: 'ann', approverId: 'ann', userDecisions });
    await expectStatus(queue, jobId, 'completed');
  });

  test("a stranger's, a stale and a miscounted decision change nothing", async () => {
    const { queue, answer, ran, jobId } = await pausedTask();
    await expect(queue.decide(answer('bob'))).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(queue.decide({ ...answer('bob'), userId: 'bob' })).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
    const stale = { ...answer(), userDecisions: { interruptId: '1', decisions: [] } };
    await expect(queue.decide(stale)).rejects.toMatchObject({ code: 'INVALID_DECISION' });
    const miscounted = await queue.decide(answer('ann', []));
    expect((await expectStatus(queue, miscounted.jobId, 'failed')).error?.code).toBe('INVALID_DECISION');
    expect(ran).not.toHaveBeenCalled();
    expect(await queue.getJob(jobId)).toEqual({ status: 'paused' });
  });

  test('of two queued decisions on one pause, the later one fails', async () => {
    const paused = await pausedTask();
    const { queue } = await paused.start([paused.task], { concurrency: 0 });
    await paused.app.shutdown();
    await queue.decide(paused.answer('ann', [{ type: 'reject' }]));
    const late = await queue.decide(paused.answer());
    await paused.start([paused.task], { concurrency: 1 });
    expect((await expectStatus(queue, late.jobId, 'failed')).error?.code).toBe('INVALID_DECISION');
    await expectStatus(queue, paused.jobId, 'completed');
    expect(paused.ran).not.toHaveBeenCalled();
  });

  test('a task completes when its pause is answered outside the queue', async () => {
    const { queue, answer, openAgent, jobId, onResult } = await pausedTask();
    await (await openAgent()).resumeInvoke(answer());
    await expectStatus(queue, jobId, 'completed');
    expect(onResult.mock.lastCall![0]).toMatchObject({ status: 'completed', message: { content: 'Done.' } });
  });

  test('a task whose pause is cancelled is not continued', async () => {
    const { queue, openAgent, jobId, model } = await pausedTask();
    await (await openAgent()).cancelToolCall();
    expect((await expectStatus(queue, jobId, 'failed')).error?.code).toBe('ABORTED');
    expect(model.requests).toHaveLength(1);
  });

  test('a task that its user stops after the decision is not continued', async () => {
    const { queue, answer, conversations, jobId, model } = await pausedTask([refundCall, { fault: 'stall' }]);
    await queue.decide(answer());
    await eventually(() => expect(model.requests).toHaveLength(2));
    await conversations.abort(answer());
    expect((await expectStatus(queue, jobId, 'failed')).error?.code).toBe('ABORTED');
    expect(model.requests).toHaveLength(2);
  });

  test('the step limit, reached after a decision, fails the task', async () => {
    const paused = await pausedTask([refundCall], { limits: { modelCallsPerRun: 1 } });
    await paused.queue.decide(paused.answer());
    expect((await expectStatus(paused.queue, paused.jobId, 'failed')).error?.code).toBe(
      'GRAPH_RECURSION_ERROR',
    );
    expect(paused.onFailure).toHaveBeenCalledOnce();
  });

  test("the task's workflowTask is there again after a queued decision", async () => {
    const workflowTask = { schema: z.object({}), receive: vi.fn() };
    const paused = await pausedTask(
      callThenAnswer('refund', 'aiEmployeeWorkflowTaskOutput'),
      {},
      { workflowTask },
    );
    await paused.queue.decide(paused.answer());
    await expectStatus(paused.queue, paused.jobId, 'completed');
    expect(workflowTask.receive).toHaveBeenCalledOnce();
  });

  test('a shutdown during the run of a decision leaves the task to another worker', async () => {
    const paused = await pausedTask([refundCall, { fault: 'stall' }, 'Done.']);
    await paused.queue.decide(paused.answer());
    await eventually(() => expect(paused.model.requests).toHaveLength(2));
    const { queue } = await paused.start([paused.task]);
    await paused.app.shutdown();
    await expectStatus(queue, paused.jobId, 'completed');
    expect(paused.ran).toHaveBeenCalledOnce();
    expect(paused.onFailure).not.toHaveBeenCalled();
  });

  test("a chat's queued decision is not applied twice when the provider fails after it", async () => {
    const { tool, ran } = spiedTool('refund', 'ASK');
    const { start, users } = await cluster([refundCall, { error: { status: 503 } }, 'Done.'], {
      tools: [tool],
    });
    const { queue, factory, conversations } = await start([]);
    const { sessionId } = await conversations.create({ userId: 'ann' });
    const caller = { sessionId, actor: users.get('ann')!, runtime: { logger: console } };
    const agent = await factory.createAgent({ ...caller, tools: ['refund'] });
    const { interrupt } = await agent.invoke({ userMessages: [{ role: 'user', content: 'Refund.' }] });

    const userDecisions = { interruptId: interrupt!.id, decisions: [{ type: 'approve' as const }] };
    const { jobId } = await queue.decide({ sessionId, userId: 'ann', approverId: 'ann', userDecisions });
    await expectStatus(queue, jobId, 'completed');
    expect((await agent.recover()).message?.content).toBe('Done.');
    expect(ran).toHaveBeenCalledOnce();
  });

  test("a decision's retry leaves a later run alone", async () => {
    const { tool } = spiedTool('refund', 'ASK');
    const failure = { error: { status: 503 } };
    const { start, users, model } = await cluster([refundCall, failure, failure, 'Revived.'], {
      tools: [tool],
    });
    const { queue, factory, conversations } = await start([], { retry: { providerMs: 2000 } });
    const key = await conversations.create({ userId: 'ann' });
    const { sessionId } = key;
    const caller = { sessionId, actor: users.get('ann')!, runtime: { logger: console } };
    const agent = await factory.createAgent({ ...caller, tools: ['refund'] });
    const request = { userMessages: [{ role: 'user' as const, content: 'Refund.' }] };
    const { interrupt } = await agent.invoke(request);

    const userDecisions = { interruptId: interrupt!.id, decisions: [{ type: 'approve' as const }] };
    const { jobId } = await queue.decide({ sessionId, userId: 'ann', approverId: 'ann', userDecisions });
    await eventually(async () => expect(await conversations.get(key)).toMatchObject({ status: 'failed' }));
    await expect(agent.invoke(request)).rejects.toMatchObject({ code: 'PROVIDER_ERROR' });
    await expectStatus(queue, jobId, 'completed');
    expect(model.requests).toHaveLength(3);
  });
});
