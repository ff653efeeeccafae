import type { AgentService } from '@deputykit/agent-core';
import { createScriptedModel, type ScriptedReply } from '@deputykit/testing';
import { describe, expect, it } from 'vitest';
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
  results,
  say,
} from './desk.js';

const m2 = { llmService: 'main', model: 'm2' };
const forms = {
  invoke: (agent: AgentService) => agent.invoke(say()),
  stream: async (agent: AgentService) =>
    (await collect(agent.stream(say()))).findLast((event) => event.type === 'result')!.result,
};

describe.each(Object.entries(forms))('through %s', (_form, run) => {
  it('retries what is transient, after Retry-After, and stores one reply', async () => {
    const times: number[] = [];
    const replies: ScriptedReply[] = [
      { error: { status: 429, headers: { 'retry-after': '0.1' } } },
      { error: { status: 503 } },
      { fault: 'disconnect' },
      { fault: 'stall' },
      { text: 'Whole.' },
    ];
    const desk = await openDesk(({ index }) => (times.push(Date.now()), replies[index] ?? 'Whole.'), {
      limits: { modelRetries: 9, modelSilenceMs: 300, modelResponseMs: 300 },
    });
    const agent = await desk.agent();
    expect((await run(agent)).usage.modelCalls).toBe(1);
    expect(await desk.texts(agent)).toEqual(['Hello.', 'Whole.']);
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(95);
  });

  it.each([
    [{ status: 401 }, 1],
    [{ status: 500 }, 3],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 1],
  ])('gives up on %j after %i tries', async (error, tries) => {
    const desk = await openDesk(() => ({ error }));
    expect(await codeOf(run(await desk.agent()))).toBe('PROVIDER_ERROR');
    expect(desk.requests).toHaveLength(tries);
  });

  it.each(['length', 'tool_calls'] as const)(
    'runs a good call, and never one cut off with %s',
    async (finishReason) => {
      const cut = { name: 'refund', args: '{"amount":1,"order":"A' };
      const desk = await openDesk([{ ...calls('lookup', cut), finishReason, chunkSize: 5 }, 'Done.']);
      expect((await run(await desk.agent())).interrupt).toBeUndefined();
      expect(results(desk.requests[1])).toEqual([
        ok({ total: 10 }),
        { status: 'error', content: expect.stringContaining('not valid JSON') },
      ]);
    },
  );

  it.each<[string, string | null | undefined, ScriptedReply]>([
    ['no id', null, {}],
    ['a blank id', '', {}],
    ['one id', 'same', {}],
    ['one index', undefined, { fault: 'shared-index' }],
  ])('keeps calls with %s apart, under stable ids', async (_shape, id, fault) => {
    const reply = { ...calls({ name: 'lookup', id }, { name: 'lookup', id }), ...fault };
    const desk = await openDesk([reply, reply, 'Done.']);
    await run(await desk.agent());
    const [before, after] = [1, 2].map((at) =>
      desk.requests[at]!.messages.flatMap(({ toolCallId }) => toolCallId ?? []),
    );
    expect([desk.effects.length, new Set(after).size]).toEqual([4, 4]);
    expect(after!.slice(0, 2)).toEqual(before);
  });

  it.each(['length', 'content_filter'] as const)(
    'marks an answer that ended with %s as not whole',
    async (finishReason) => {
      const desk = await openDesk([{ text: 'Half', finishReason }]);
      expect((await run(await desk.agent())).message).toMatchObject({ content: 'Half', truncated: true });
    },
  );

  it('does not take earlier text for the answer when the last reply is cut off before it starts', async () => {
    const desk = await openDesk([
      { text: 'Let me look.', toolCalls: [{ name: 'lookup' }] },
      { text: '', finishReason: 'length' },
      'Ten.',
    ]);
    const agent = await desk.agent();
    expect(await codeOf(run(agent))).toBe('EMPTY_RESPONSE');
    expect((await agent.recover()).message?.content).toBe('Ten.');
    expect(await desk.usage.totals()).toMatchObject([{ modelCalls: 3 }]);
  });
});

it.each<ScriptedReply>([{ fault: 'stall' }, { fault: 'disconnect' }, { finishReason: null }])(
  'never takes half a stream (%j) for an answer, nor shows its text twice',
  async (fault) => {
    const desk = await openDesk([{ text: 'Half', chunkDelayMs: 1, ...fault }, 'Whole.'], {
      limits: { modelSilenceMs: 300 },
    });
    const agent = await desk.agent();
    expect(await codeOf(forms.stream(agent))).toBe('PROVIDER_ERROR');
    await agent.recover();
    expect(await desk.texts(agent)).toEqual(['Hello.', 'Whole.']);
  },
);

it('replays reasoning after a restart to the same model, and leaves it out for another', async () => {
  const desk = await openDesk([{ reasoning: ['Let me', ' think.'], ...calls(refund('A')) }, 'Done.', 'Hi.']);
  const agent = await desk.agent();
  const paused = await forms.stream(agent);
  await (await (await desk.start()).open(agent)).resumeInvoke(answer(paused, approve));
  await (await desk.agent({ sessionId: agent.sessionId, model: m2 })).invoke(say());
  expect(desk.requests.slice(1).map(({ model, messages }) => [model, messages[1]!.reasoning])).toEqual([
    ['m1', 'Let me think.'],
    ['m2', undefined],
  ]);
});

it('falls back only where configured, and records it', async () => {
  const desk = await openDesk(({ model }) => (model === 'm1' ? { error: { status: 500 } } : 'From m2.'));
  expect(await codeOf(forms.invoke(await desk.agent()))).toBe('PROVIDER_ERROR');
  const { agent, usage } = await desk.start({ service: { fallbacks: [m2] } });
  expect((await forms.stream(await agent())).message?.content).toBe('From m2.');
  expect((await usage.list()).rows).toMatchObject([{ model: 'm2', fallbackFrom: 'main/m1' }]);
});

it('never swaps a model that was disabled during a pause', async () => {
  const desk = await openDesk([calls(refund('A'))]);
  const agent = await desk.agent();
  const request = answer(await agent.invoke(say()), approve);
  const later = await (await desk.start({ service: { enabledModels: ['m2'] } })).open(agent);
  expect((await failure(later.resumeInvoke(request))).message).toContain('main/m1');
  expect((await desk.conversation(agent)).status).toBe('paused');
});

it('sends each prompt as a prefix of the next, also from another process, with the model options', async () => {
  const desk = await openDesk([calls('lookup'), 'One.', 'Two.'], {
    employees: [{ username: 'clerk', systemPrompt: 'Be brief.', tools: [{ name: 'lookup' }] }],
    service: { modelOptions: { temperature: 0.25 } },
  });
  const agent = await desk.employee('clerk');
  await agent.invoke(say());
  await (await (await desk.start()).open(agent)).invoke(say());
  const last = desk.requests[2]!.raw;
  for (const { raw, messages } of desk.requests)
    expect(JSON.stringify(raw)).toBe(
      JSON.stringify({ ...last, messages: (last['messages'] as []).slice(0, messages.length) }),
    );
  expect(last['temperature']).toBe(0.25);
});

it('marks the system prompt and the newest message for a provider that caches up to markers', async () => {
  const scripted = createScriptedModel([calls('lookup'), 'Done.']);
  const languageModel = () => Object.assign(scripted.languageModel(), { provider: 'anthropic.messages' });
  const desk = await openDesk([], { llmProviders: { compatible: () => ({ languageModel }) } });
  await (await desk.agent({ systemPrompt: 'Be brief.' })).invoke(say());
  const prompt = scripted.requests[1]!.raw['prompt'] as { providerOptions?: object }[];
  const marker = { anthropic: { cacheControl: { type: 'ephemeral' } } };
  expect(prompt.map(({ providerOptions }) => providerOptions)).toEqual([
    marker,
    undefined,
    undefined,
    marker,
  ]);
});

it('follows a new default model on the next turn, but not within a paused run', async () => {
  const desk = await openDesk([calls(refund('A')), 'Done.', 'Again.']);
  const agent = await desk.agent();
  const paused = await agent.invoke(say());
  const reordered = await desk.start({ service: { enabledModels: ['m2', 'm1'] } });
  await (await reordered.open(agent)).resumeInvoke(answer(paused, approve));
  const rotated = await desk.start({ service: { enabledModels: ['m2'] } });
  await (await rotated.open(agent)).invoke(say());
  expect(desk.requests.map(({ model }) => model)).toEqual(['m1', 'm1', 'm2']);
});
