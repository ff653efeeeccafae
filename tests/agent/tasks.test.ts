import type { RunTaskOptions } from '@deputykit/agent-core';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import {
  answer,
  approve,
  calls,
  codeOf,
  collect,
  failure,
  never,
  offered,
  openDesk,
  plans,
  refund,
  results,
  say,
  tool,
} from './desk.js';

const responseFormat = z.object({ total: z.number(), currency: z.string().default('EUR') });
const task = { userId: 'ann', prompt: 'Go', tools: ['lookup', 'refund'] } satisfies RunTaskOptions;

describe('responseFormat', () => {
  it('works beside a tool, and repairs a missing field out of sight', async () => {
    const desk = await openDesk([calls('lookup'), '{}', '```json\n{"total":10,"more":1}\n```']);
    const agent = await desk.agent();
    expect((await agent.invoke({ ...say(), responseFormat })).structuredResponse).toEqual({
      total: 10,
      currency: 'EUR',
    });
    expect(desk.effects).toEqual(['lookup']);
    expect(desk.requests[0]!.messages[0]!.text).toContain('"total"');
    expect(desk.requests[2]!.lastMessage.text).toContain('total');
    expect((await desk.messages(agent)).filter(({ role }) => role === 'user')).toHaveLength(1);
  });

  it('fails after two repairs, and does not bind the next turn', async () => {
    const desk = await openDesk(['No.', '', '{"total":"1"}', 'Plain.']);
    const agent = await desk.agent();
    expect(await codeOf(agent.invoke({ ...say(), responseFormat }))).toBe('INVALID_OUTPUT');
    expect(await codeOf(agent.invoke({ ...say(), responseFormat: z.object({ at: z.date() }) }))).toBe(
      'INVALID_REQUEST',
    );
    expect((await agent.invoke(say())).message?.content).toBe('Plain.');
  });

  it('holds across a pause, for an agent that was not told of it', async () => {
    const desk = await openDesk([calls(refund('A')), 'Prose.', '{"total":10}']);
    const agent = await desk.agent();
    const paused = await agent.invoke({ ...say(), responseFormat });
    const events = await collect(
      (await (await desk.start()).open(agent)).resumeStream(answer(paused, approve)),
    );
    expect(events.at(-1)).toMatchObject({ result: { structuredResponse: { total: 10 } } });
  });
});

describe('runTask', () => {
  it('runs an employee as the user, without tools that need a browser', async () => {
    const desk = await openDesk([calls(refund('A')), '{"total":10}'], {
      employees: [{ username: 'clerk', systemPrompt: '', tools: [{ name: 'refund' }] }],
    });
    const result = await desk.factory.runTask({
      userId: 7,
      username: 'clerk',
      prompt: 'Go',
      responseFormat,
      decide: () => approve,
    });
    expect(result).toMatchObject({
      status: 'completed',
      structuredResponse: { total: 10 },
      usage: { modelCalls: 2 },
    });
    expect([offered(desk.requests[0]), desk.effects]).toEqual([['refund'], ['refund A 10 as 7']]);
  });

  it('answers five rounds of pauses and no more', async () => {
    const desk = await openDesk(() => calls(refund('A')));
    expect((await desk.factory.runTask({ ...task, decide: () => approve })).status).toBe('paused');
    expect(desk.effects).toHaveLength(5);
  });

  it('continues or returns the task of a key, and never starts it over', async () => {
    const desk = await openDesk([
      calls('lookup'),
      { error: { status: 401 } },
      calls(refund('A')),
      '{"total":1}',
      'Hers.',
    ]);
    const run = async (more = {}) =>
      (await desk.start()).factory.runTask({ ...task, key: 'night', responseFormat, ...more });
    const { sessionId } = await failure(run());
    expect(await run()).toMatchObject({ sessionId, status: 'paused' });
    const done = await run({ decide: () => approve });
    expect(await run()).toEqual({ ...done, usage: expect.objectContaining({ modelCalls: 0 }) });
    expect(desk.effects).toEqual(['lookup', 'refund A 10 as ann']);
    expect((await run({ userId: 7, responseFormat: undefined })).message?.content).toBe('Hers.');
  });

  it('runs a key that is delivered twice at once only once', async () => {
    const desk = await openDesk(plans({ Go: [calls('lookup')] }));
    const apps = [desk, await desk.start()];
    await Promise.allSettled(apps.map(({ factory }) => factory.runTask({ ...task, key: 'night' })));
    expect([desk.effects, desk.requests.length]).toEqual([['lookup'], 2]);
  });

  it('makes no conversation for a bad request', async () => {
    const { factory, conversations } = await openDesk([]);
    expect(await codeOf(factory.runTask({ ...task, userId: 'nobody' }))).toBe('NOT_FOUND');
    expect(await codeOf(factory.runTask({ ...task, tools: ['nothing'] }))).toBe('CONFIGURATION_ERROR');
    expect(await codeOf(factory.runTask({ ...task, timezone: 'Mars/Base' }))).toBe('INVALID_REQUEST');
    expect((await conversations.list({ userId: 'ann' })).rows).toEqual([]);
  });

  it('keeps the pause when it is aborted while deciding', async () => {
    const desk = await openDesk([calls(refund('A'))]);
    const controller = new AbortController();
    const decide = () => (controller.abort(), never());
    const { code, sessionId } = await failure(
      desk.factory.runTask({ ...task, signal: controller.signal, decide }),
    );
    expect([code, (await desk.conversation({ sessionId: sessionId! })).status]).toEqual([
      'ABORTED',
      'paused',
    ]);
  });
});

describe('recover', () => {
  it('goes on after a failure without repeating a call, and then only returns the result', async () => {
    const desk = await openDesk([calls('lookup'), { error: { status: 401 } }, 'Done.']);
    const agent = await desk.agent();
    expect((await agent.recover()).message).toBeNull();
    await failure(agent.invoke(say()));
    expect(await desk.conversation(agent)).toMatchObject({ status: 'failed', errorCode: 'PROVIDER_ERROR' });
    const { message } = await agent.recover();
    expect((await agent.recover()).message).toEqual(message);
    expect([desk.effects, await desk.texts(agent)]).toEqual([['lookup'], ['Hello.', '', 'Done.']]);
  });

  it('does not use up an approval through an agent that lacks the tool', async () => {
    const desk = await openDesk([calls('mail'), 'Done.'], {
      tools: [tool('mail', undefined, { defaultPermission: 'ASK' })],
    });
    const agent = await desk.agent();
    const paused = await agent.invoke(say());

    const persistence = desk.database.persistence();
    const commit = persistence.commit.bind(persistence);
    persistence.commit = (lease, writes) =>
      writes.toolCalls?.[0]?.state === 'running' ? Promise.reject(new Error('Down.')) : commit(lease, writes);
    const flaky = await desk.start({ persistence });
    expect(await codeOf((await flaky.open(agent)).resumeInvoke(answer(paused, approve)))).toBe(
      'PERSISTENCE_ERROR',
    );

    const lacking = await desk.agent({ sessionId: agent.sessionId, tools: [] });
    expect(await codeOf(lacking.recover())).toBe('CONFIGURATION_ERROR');
    await agent.recover();
    expect(results(desk.requests[1])).toMatchObject([{ content: 'mail' }]);
  });
});
