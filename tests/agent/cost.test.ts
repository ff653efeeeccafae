import type { ModelRequest, ScriptedReply } from '@deputykit/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { calls, codeOf, collect, failure, mia, offered, openDesk, results, say, tool } from './desk.js';

describe('usage', () => {
  it('is summed and priced by any dimension, with unknown as null', async () => {
    const usage = { input: 1000, output: 100, cached: 400, reasoning: 30 };
    const desk = await openDesk(({ model }) => ({ text: 'Hi.', usage: model === 'm1' ? usage : null }), {
      prices: { main: { m1: { input: 2, cachedInput: 1, output: 10 } } },
    });
    expect((await (await desk.agent()).invoke(say())).usage).toMatchObject({
      inputTokens: 1000,
      cachedTokens: 400,
      reasoningTokens: 30,
      totalTokens: 1100,
    });
    await collect((await desk.agent()).stream(say()));
    await (await desk.agent({ actor: mia, model: { llmService: 'main', model: 'm2' } })).invoke(say());
    expect(await desk.usage.totals({ groupBy: ['userId'] })).toMatchObject([
      { userId: '7', modelCalls: 1, totalTokens: null, cost: null },
      { userId: 'ann', modelCalls: 2, totalTokens: 2200, cost: expect.closeTo(0.0052, 9) },
    ]);
    expect(await desk.usage.totals({ to: new Date(1) })).toMatchObject([{ modelCalls: 0, cost: 0 }]);
    const { cursor } = await desk.usage.list({ limit: 2 });
    expect(await desk.usage.list({ cursor })).toEqual({
      rows: [expect.objectContaining({ userId: 'ann', outputTokens: 100 })],
    });
  });

  it('stops a run at its budget, leaving a valid history', async () => {
    const desk = await openDesk([calls('lookup'), calls('lookup'), 'Hi.'], { budgets: { tokensPerRun: 30 } });
    const agent = await desk.agent();
    expect((await failure(agent.invoke(say()))).message).toContain('budgets.tokensPerRun');
    await agent.invoke(say());
    expect(results(desk.requests[2])).toMatchObject([{ status: 'success' }, { status: 'success' }]);
  });

  it('stops one user for the rest of the day', async () => {
    const desk = await openDesk(() => 'Hi.', { budgets: { tokensPerUserPerDay: 15 } });
    onTestFinished(() => void vi.useRealTimers());
    const send = async (given = {}) => (await desk.agent(given)).invoke(say());
    vi.setSystemTime('2030-01-01T23:59:00Z');
    await send();
    expect(await codeOf(send())).toBe('BUDGET_EXCEEDED');
    await send({ actor: mia });
    vi.setSystemTime('2030-01-02T00:00:00Z');
    await send();
    expect(await desk.usage.totals({ groupBy: ['day'] })).toMatchObject([
      { day: '2030-01-01', modelCalls: 2 },
      { day: '2030-01-02', modelCalls: 1 },
    ]);
  });
});

describe('compaction', () => {
  const WINDOW = 1000;
  const tokensOf = ({ messages }: ModelRequest) =>
    Math.ceil(messages.map(({ text }) => text).join('').length / 4);
  const isSummary = ({ messages }: ModelRequest) => messages[0]!.text.startsWith('Summarize');

  /** A scripted model that counts tokens, refuses what is over its window, and else plays the replies in order. */
  function small(replies: (ScriptedReply | string)[]) {
    return (request: ModelRequest): ScriptedReply => {
      if (tokensOf(request) > WINDOW) return { error: 'context-overflow' };
      const reply = isSummary(request) ? 'SUMMARY' : (replies.shift() ?? 'Done.');
      return {
        ...(typeof reply === 'string' ? { text: reply } : reply),
        usage: { input: tokensOf(request), output: 5 },
      };
    };
  }
  const tools = [tool('page', () => 'p'.repeat(300)), tool('book', () => 'b'.repeat(9000))];

  it.each([WINDOW, undefined])(
    'keeps three-call steps whole, and the transcript too (window: %s)',
    async (contextWindow) => {
      const desk = await openDesk(small(Array(12).fill(calls('page', 'page', 'page'))), {
        tools,
        service: { contextWindow },
      });
      const agent = await desk.agent();
      const events = await collect(agent.stream(say()));
      expect(events.filter(({ type }) => type === 'content')).toEqual([
        { type: 'content', content: 'Done.' },
      ]);
      expect(await desk.texts(agent)).toEqual(['Hello.', ...Array(12).fill(''), 'Done.']);
      expect((await desk.toolCalls(agent)).filter(({ outcome }) => outcome === 'success')).toHaveLength(36);

      const answered = desk.requests.filter((request) => tokensOf(request) <= WINDOW);
      expect(answered.length === desk.requests.length).toBe(contextWindow !== undefined);
      expect(events.at(-1)).toMatchObject({ result: { usage: { modelCalls: answered.length } } });
      expect(await desk.usage.totals()).toMatchObject([{ modelCalls: answered.length }]);

      const before = desk.requests.at(-1)!.messages;
      await (await (await desk.start({ service: {} })).open(agent)).invoke(say());
      expect(before[0]!.text).toContain('SUMMARY');
      expect(desk.requests.at(-1)!.messages.slice(0, -2)).toEqual(before);
    },
  );

  it('gets past newest results that alone overflow, and keeps a loaded skill', async () => {
    const desk = await openDesk(
      small([calls({ name: 'getSkill', args: { skillName: 'read' } }), calls('book')]),
      {
        tools,
        skills: [{ name: 'read', description: 'Read.', content: 'Read it.', tools: ['book'] }],
        employees: [{ username: 'clerk', systemPrompt: '', skills: ['read'] }],
      },
    );
    const agent = await desk.employee('clerk');
    expect((await agent.invoke(say())).message?.content).toBe('Done.');
    expect(offered(desk.requests.at(-1))).toContain('book');
    expect((await desk.toolCalls(agent))[1]!.result!.content).toHaveLength(9000);

    const [, first] = await desk.messages(agent);
    await agent.forkInvoke({ messageId: first!.messageId });
    expect(desk.requests.at(-1)!.lastMessage.text).toBe('Hello.');
  });

  it('never lets half a summary stand for the history', async () => {
    const play = small([calls('book')]);
    let cutOff = true;
    const desk = await openDesk(
      (request) => (cutOff && isSummary(request) ? { text: 'HALF', finishReason: 'length' } : play(request)),
      {
        tools,
        service: { modelOptions: { maxOutputTokens: 50 } },
      },
    );
    const agent = await desk.agent();
    expect((await failure(agent.invoke(say()))).message).toContain('cut off');
    expect(desk.requests.map(({ raw }) => raw.max_tokens)).toEqual([50, 50, undefined]);
    cutOff = false;
    await agent.recover();
    expect(desk.requests.at(-1)!.messages[0]!.text).toContain('SUMMARY');
  });

  it('fails a message that can never fit, and lets the conversation go on', async () => {
    const desk = await openDesk(small([]));
    const agent = await desk.agent();
    expect((await failure(agent.invoke(say('x'.repeat(9000))))).message).toContain('too long');
    expect((await agent.invoke(say('Shorter.'))).message?.content).toBe('Done.');
    expect(desk.requests.at(-1)!.lastMessage.text).toBe('Shorter.');
  });
});
