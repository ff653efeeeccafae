import { getEventListeners } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { answer, approve, calls, codeOf, failure, gate, never, openDesk, refund, say, tool } from './desk.js';

/** A tool that ignores its signal and never returns. */
function hanging(options: object = {}) {
  const entered = gate<AbortSignal>();
  return {
    entered: entered.opened,
    tool: tool('hang', ({ runtime }) => (entered.open(runtime.signal), never()), options),
  };
}

describe('an abort', () => {
  it('reaches the model request, keeps the user message and drops only the reply', async () => {
    const desk = await openDesk([{ fault: 'stall' }, 'Hi.']);
    const agent = await desk.agent();
    const controller = new AbortController();
    const failed = failure(agent.invoke({ ...say('First.'), signal: controller.signal }));
    await vi.waitUntil(() => desk.requests[0], { interval: 2 });
    controller.abort(new Error('Deadline.'));

    expect(await failed).toMatchObject({ code: 'ABORTED', aborted: true, rootMessage: 'Deadline.' });
    await vi.waitUntil(() => desk.requests[0]!.signal.aborted, { interval: 2 });
    expect(await desk.conversation(agent)).toMatchObject({ status: 'aborted', busy: false });
    await agent.invoke(say('Second.'));
    expect(await desk.texts(agent)).toEqual(['First.', 'Second.', 'Hi.']);
  });

  it('as a two-call reply ends runs neither call', async () => {
    const desk = await openDesk([calls('lookup', refund('A')), 'Hi.']);
    const agent = await desk.agent();
    const consume = async () => {
      for await (const event of agent.stream(say())) if (event.type === 'step-end') agent.abort('Stop.');
    };
    expect(await codeOf(consume())).toBe('ABORTED');
    expect(await desk.toolCalls(agent)).toMatchObject([{ outcome: 'not-run' }, { outcome: 'not-run' }]);
    await agent.invoke(say());
    expect(desk.effects).toEqual([]);
  });

  it('keeps a finished write, marks a tool that ignores the signal as unknown, and runs no more', async () => {
    const hang = hanging({ defaultPermission: 'ASK' });
    const desk = await openDesk([calls(refund('A'), 'hang', refund('B')), 'Hi.'], { tools: [hang.tool] });
    const agent = await desk.agent();
    const failed = failure(agent.resumeInvoke(answer(await agent.invoke(say()), approve, approve, approve)));
    const signal = await hang.entered;
    agent.abort('The user left.');

    expect((await failed).code).toBe('ABORTED');
    expect(signal.aborted).toBe(true);
    expect(await desk.toolCalls(agent)).toMatchObject([
      { outcome: 'success' },
      { outcome: 'unknown', result: { status: 'error', content: expect.stringContaining('The user left.') } },
      { outcome: 'not-run' },
    ]);
    await agent.invoke(say());
    expect(desk.effects).toEqual(['refund A 10 as ann']);
  });

  it('keeps the result of a tool that returns as the run is stopped, and ignores a late failure', async () => {
    const late = gate();
    const controller = new AbortController();
    const desk = await openDesk([calls('late', 'write')], {
      tools: [
        tool('late', () => late.opened.then(() => Promise.reject(new Error('Too late.')))),
        tool('write', () => (controller.abort(), 'written')),
      ],
    });
    const agent = await desk.agent({ runtime: { ...desk.runtime, signal: controller.signal } });
    expect(await codeOf(agent.invoke(say()))).toBe('ABORTED');
    late.open();
    expect(await desk.toolCalls(agent)).toMatchObject([
      { outcome: 'unknown' },
      { result: { content: 'written' } },
    ]);
  });

  it('before the start stores nothing and does not use up an approval', async () => {
    const desk = await openDesk([calls(refund('A')), 'Done.']);
    const agent = await desk.agent();
    const signal = AbortSignal.abort();
    expect(await codeOf(agent.invoke({ ...say(), signal }))).toBe('ABORTED');
    expect(await desk.messages(agent)).toEqual([]);

    const request = answer(await agent.invoke(say()), approve);
    const stopped = codeOf(agent.resumeInvoke(request));
    agent.abort();
    expect(await stopped).toBe('ABORTED');
    await agent.resumeInvoke(request);
    expect(desk.effects).toEqual(['refund A 10 as ann']);
  });

  it("touches only that agent's live run, and leaves no listener", async () => {
    const release = gate<string>();
    const desk = await openDesk([calls('wait'), 'Done.'], { tools: [tool('wait', () => release.opened)] });
    const agent = await desk.agent();
    const { signal } = new AbortController();
    agent.abort();
    const running = agent.invoke({ ...say(), signal });
    (await desk.open(agent)).abort();
    release.open('released');
    expect((await running).message?.content).toBe('Done.');
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  it.each(['this', 'another'])(
    'through the conversations manager stops a run in %s process',
    async (where) => {
      const hang = hanging();
      const desk = await openDesk([calls('hang')], { tools: [hang.tool], limits: { leaseMs: 900 } });
      const { conversations } = where === 'this' ? desk : await desk.start();
      const agent = await desk.agent();
      expect(await conversations.abort(desk.key(agent))).toBe(false);
      const failed = failure(agent.invoke(say()));
      await hang.entered;
      expect(await conversations.abort({ ...desk.key(agent), reason: 'Enough.' })).toBe(true);
      expect(await failed).toMatchObject({ code: 'ABORTED', rootMessage: 'Enough.' });
    },
  );
});

describe('shutdown', () => {
  it('aborts live runs, waits until they are recorded, and refuses new ones', async () => {
    const hang = hanging();
    const desk = await openDesk([calls('hang'), 'Recovered.'], { tools: [hang.tool] });
    const [agent, idle] = [await desk.agent(), await desk.agent()];
    const failed = failure(agent.invoke(say()));
    await hang.entered;
    await desk.app.shutdown();

    const next = await desk.start();
    expect(await next.conversation(agent)).toMatchObject({ status: 'aborted', busy: false });
    expect((await failed).rootMessage).toMatch(/shutting down/);
    expect(await codeOf(idle.invoke(say()))).toBe('ABORTED');
    expect(await next.messages(idle)).toEqual([]);
    expect((await (await next.open(agent)).recover()).message?.content).toBe('Recovered.');
  });

  it('does not wait for a consumer that has stopped reading', async () => {
    const desk = await openDesk([{ text: ['a', 'b'] }]);
    const stream = (await desk.agent()).stream(say());
    while ((await stream.next()).value?.type !== 'content');
    await desk.app.shutdown();
    expect(await codeOf(stream.next())).toBe('ABORTED');
  });

  it('does not wait for a rule of the host that never answers', async () => {
    const asked = gate();
    const desk = await openDesk([calls(refund('A'))], { canDecide: () => (asked.open(), never()) });
    const agent = await desk.agent();
    const stopped = codeOf(agent.resumeInvoke(answer(await agent.invoke(say()), approve)));
    await asked.opened;
    await desk.app.shutdown();
    expect(await stopped).toBe('ABORTED');
  });
});
