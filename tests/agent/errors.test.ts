import { inspect } from 'node:util';
import type { AgentServiceErrorCode } from '@deputykit/agent-core';
import type { ScriptedReply } from '@deputykit/testing';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import {
  answer,
  approve,
  calls,
  codeOf,
  collect,
  failure,
  ok,
  openDesk,
  refund,
  reject,
  results,
  root,
  say,
  tool,
  type DeskOptions,
} from './desk.js';

const PROMPT = 'Raise the salary of "Bo Lindqvist"\nto 91,000 kronor';
const KEY = 'sk-very-secret';

async function prepare(reply: ScriptedReply, options: DeskOptions = {}) {
  const desk = await openDesk(() => reply);
  const service = { options: { ...desk.server.options, apiKey: KEY } };
  const app = await desk.start({ service, ...options });
  const agent = await app.agent({ systemPrompt: PROMPT });
  return { desk, app, agent, send: (more = {}) => agent.invoke({ ...say(PROMPT), ...more }) };
}

type Case = [
  retryable: boolean,
  reply: ScriptedReply,
  provoke: (given: Awaited<ReturnType<typeof prepare>>) => Promise<unknown>,
  options?: DeskOptions,
];

const cases: Record<AgentServiceErrorCode, Case> = {
  GRAPH_RECURSION_ERROR: [true, calls('lookup'), ({ send }) => send(), { limits: { modelCallsPerRun: 2 } }],
  EMPTY_RESPONSE: [true, {}, ({ agent }) => collect(agent.stream(say(PROMPT)))],
  CONFIGURATION_ERROR: [
    false,
    {},
    ({ app, agent: { sessionId } }) => app.agent({ sessionId, tools: ['refnud'] }),
  ],
  PROVIDER_ERROR: [
    false,
    { error: { status: 400, message: `Bad key ${KEY}, or input ${JSON.stringify(PROMPT)}` } },
    ({ send }) => send(),
  ],
  ABORTED: [false, {}, ({ send }) => send({ signal: AbortSignal.abort() })],
  CONVERSATION_BUSY: [
    true,
    {},
    ({ agent, send }) =>
      agent
        .stream(say(PROMPT))
        .next()
        .then(() => send()),
  ],
  PERSISTENCE_ERROR: [
    true,
    {},
    ({ desk, send }) =>
      desk.database
        .connect()
        .schema.dropTable('deputy_messages')
        .execute()
        .then(() => send()),
  ],
  CONVERSATION_PAUSED: [false, calls(refund('A')), ({ send }) => send().then(() => send())],
  INVALID_DECISION: [
    false,
    calls(refund('A')),
    async ({ agent, send }) => agent.resumeInvoke(answer(await send())),
  ],
  INVALID_REQUEST: [false, {}, ({ send }) => send({ userMessages: [{ role: 'system', content: PROMPT }] })],
  INVALID_OUTPUT: [false, { text: PROMPT }, ({ send }) => send({ responseFormat: z.object({}) })],
  NOT_FOUND: [false, {}, ({ app, agent }) => app.open(agent, root)],
  BUDGET_EXCEEDED: [false, calls('lookup'), ({ send }) => send(), { budgets: { tokensPerRun: 1 } }],
};

describe('an error', () => {
  it.each(Object.entries(cases))(
    '%s has its flags, and holds no prompt or credential',
    async (code, [retryable, reply, provoke, options]) => {
      const given = await prepare(reply, options);
      const error = await failure(provoke(given));
      expect(error).toMatchObject({
        code,
        retryable,
        aborted: code === 'ABORTED',
        sessionId: given.agent.sessionId,
      });
      expect(inspect([error, given.desk.logs], { depth: null, showHidden: true })).not.toMatch(
        /Lindqvist|91,000|sk-very/,
      );
    },
  );

  it("gives the provider's own words as rootMessage", async () => {
    const { send } = await prepare({ error: { status: 403, message: 'The account is suspended.' } });
    expect((await failure(send())).rootMessage).toBe('The account is suspended.');
  });

  it('holds no password from a base URL', async () => {
    const desk = await openDesk([]);
    const options = { ...desk.server.options, baseURL: desk.server.baseURL.replace('//', '//user:hunter2@') };
    const error = await failure((await (await desk.start({ service: { options } })).agent()).invoke(say()));
    expect(inspect(error, { depth: null })).not.toContain('hunter2');
  });

  it('is recognized by another copy of the package', async () => {
    const { send } = await prepare({});
    const error = await failure(send({ userMessages: [] }));
    vi.resetModules();
    const { AgentServiceError: Other } = await import('@deputykit/agent-core');
    expect(error.constructor).not.toBe(Other);
    expect([Other.isInstance(error), error instanceof Other, Other.isInstance(new Error('Plain.'))]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('is no failure of invoke when the model says nothing', async () => {
    const { send } = await prepare({ text: ' ' });
    expect(await send()).toMatchObject({ message: null, usage: { modelCalls: 1 } });
    expect((await send()).message).toBeNull();
  });

  it.each<[DeskOptions, RegExp]>([
    [{ limits: { leaseMS: 1 } as never }, /leaseMS/],
    [{ limits: { parallelToolCalls: 0 } }, /parallelToolCalls/],
    [{ service: { enabledModels: 'm1' as never } }, /llmServices\.main\.enabledModels/],
    [{ service: { fallbacks: [{ llmService: 'main', model: 'm9' }] } }, /main\/m9/],
  ])('names a wrong option at start: %j', async (options, cause) => {
    expect(await failure(openDesk([], options))).toMatchObject({
      code: 'CONFIGURATION_ERROR',
      message: expect.stringMatching(cause),
    });
  });

  it('names what an agent lacks', async () => {
    const desk = await openDesk([]);
    expect((await failure(desk.agent({ tools: ['refnud'] }))).message).toContain('Did you mean "refund"?');
    expect((await failure(desk.agent({ runtime: {} as never }))).message).toMatch(/^runtime\.logger/);
    expect((await failure(desk.agent({ runtime: undefined }))).message).toMatch(/^runtime/);
    expect(await codeOf(desk.agent({ model: { llmService: 'main', model: 'm9' } }))).toBe(
      'CONFIGURATION_ERROR',
    );
  });
});

describe('a limit', () => {
  const MIB = 2 ** 20;
  const nested = (depth: number): object => (depth === 1 ? {} : { in: nested(depth - 1) });

  it('refuses a long message or attachment by name, and stores nothing', async () => {
    const desk = await openDesk(['Read.']);
    const agent = await desk.agent();
    expect((await failure(agent.invoke(say('é'.repeat(MIB / 2 + 1))))).message).toContain(
      'limits.userMessageBytes',
    );
    const image = new Uint8Array(20 * MIB + 1);
    expect((await failure(agent.invoke(say([{ type: 'image', image }])))).message).toContain(
      'limits.attachmentBytes',
    );
    await agent.invoke(say('é'.repeat(MIB / 2)));
    expect(await desk.messages(agent)).toHaveLength(2);
  });

  it('shows the model 100,000 characters of a result and stores 8 MiB, each with a mark', async () => {
    const desk = await openDesk([calls('long', 'huge'), 'Done.'], {
      tools: [tool('long', () => 'x'.repeat(200_000)), tool('huge', () => ['😀'.repeat(2.1 * MIB)])],
    });
    const agent = await desk.agent();
    await agent.invoke(say());
    for (const { text } of desk.requests[1]!.messages.slice(-2))
      expect(text.slice(99_990)).toMatch(/^.{1,60}\[cut: \d+ more characters\]\}$/);
    const [long, huge] = (await desk.toolCalls(agent)).map(({ result }) => result!.content as string);
    expect(long).toHaveLength(200_000);
    expect(huge!.slice(-80)).toMatch(/😀… \[cut: .*limits\.toolResultBytes/);
    expect(Buffer.byteLength(huge!) / MIB).toBeCloseTo(7.9, 1);
  });

  it('runs 128 calls of a reply, 16 at once, and answers the rest', async () => {
    let [running, most] = [0, 0];
    const count = tool('count', async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      return void running--;
    });
    const desk = await openDesk([calls(...Array<string>(130).fill('count')), 'Done.'], { tools: [count] });
    await (await desk.agent()).invoke(say());
    const refused = { status: 'error', content: expect.stringContaining('limits.toolCallsPerReply') };
    expect(results(desk.requests[1])).toEqual([...Array(128).fill(ok(null)), refused, refused]);
    expect(most).toBe(16);
  });

  it('takes 64 levels of arguments, results and responses', async () => {
    const free = { definition: { name: 'free', description: '', schema: { type: 'object' } } };
    const sent = [nested(64), nested(65), `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`].map((args) => ({
      name: 'free',
      args,
    }));
    const desk = await openDesk(
      [calls(...sent, 'deep', { name: 'suggestions', args: { options: ['a'] } }), 'Done.'],
      {
        tools: [tool('free', () => nested(64), free), tool('deep', () => nested(65))],
      },
    );
    const agent = await desk.agent({ tools: ['free', 'deep', 'suggestions'] });
    const paused = await agent.invoke(say());
    expect(await codeOf(agent.resumeInvoke(answer(paused, { type: 'respond', result: nested(65) })))).toBe(
      'INVALID_DECISION',
    );
    await agent.resumeInvoke(answer(paused, { type: 'respond', result: nested(64) }));
    const tooDeep = { content: expect.stringContaining('limits.nestingDepth') };
    expect(results(desk.requests[1])).toMatchObject([
      ok(nested(64)),
      tooDeep,
      tooDeep,
      tooDeep,
      ok(nested(64)),
    ]);
  });

  it('on cached histories only makes a longer one be read again', async () => {
    const desk = await openDesk(() => 'Hi.', { limits: { historyCacheBytes: 1500 } });
    const agent = await desk.agent();
    for (let turn = 0; turn < 4; turn++) await agent.invoke(say());
    expect(desk.requests.map(({ messages }) => messages.length)).toEqual([1, 3, 5, 7]);
  });

  it('stops a run after 200 model calls, across its pauses, and lets recover go on', async () => {
    const desk = await openDesk(({ index }) =>
      index === 200 ? 'Done.' : calls(index % 90 === 1 ? refund('A') : 'lookup'),
    );
    const agent = await desk.agent();
    let paused = await agent.invoke(say());
    for (const decision of [approve, reject]) paused = await agent.resumeInvoke(answer(paused, decision));
    expect(await codeOf(agent.resumeInvoke(answer(paused, reject)))).toBe('GRAPH_RECURSION_ERROR');
    expect(desk.requests).toHaveLength(200);
    expect((await agent.recover()).message?.content).toBe('Done.');
  });
});
