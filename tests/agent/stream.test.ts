import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentStreamEvent } from '@deputykit/agent-core';
import { expect, it, vi } from 'vitest';
import { answer, approve, calls, collect, openDesk, plans, refund, say } from './desk.js';

function label(event: AgentStreamEvent): string {
  if (event.type === 'tool-state') return `${event.toolCall.name} ${event.toolCall.state}`;
  return 'content' in event ? `${event.type} ${event.content}` : event.type;
}

it('reports text, calls, their states and the pause in order, and ends with the result', async () => {
  const desk = await openDesk([
    { reasoning: 'Hm.', text: ['On ', 'it.'], ...calls('lookup', refund('A')) },
    'Done.',
  ]);
  const agent = await desk.agent();
  const first = await collect(agent.stream(say()));
  expect(first.map(label).join(', ')).toBe(
    'start, step-start, reasoning Hm., content On , content it., tool-call, tool-call, step-end, ' +
      'lookup running, lookup done, refund waiting, interrupt, result',
  );
  const second = await collect(agent.resumeStream(answer(await desk.conversation(agent), approve)));
  expect(second.map(label).join(', ')).toBe(
    'start, refund approved, refund running, refund done, step-start, content Done., step-end, result',
  );

  const [user, asking, last] = await desk.messages(agent);
  expect(first.slice(0, 2)).toMatchObject([
    { userMessageIds: [user!.messageId] },
    { messageId: asking!.messageId },
  ]);
  expect(second.at(-1)).toEqual({
    type: 'result',
    result: {
      message: { messageId: last!.messageId, role: 'assistant', content: 'Done.' },
      usage: expect.objectContaining({ modelCalls: 1, totalTokens: 15 }),
    },
  });
});

it('advances only while consumed, however long the consumer takes', async () => {
  const desk = await openDesk([{ text: ['a', 'b'], ...calls('lookup') }, 'Done.'], {
    limits: { modelSilenceMs: 400 },
  });
  const agent = await desk.agent();
  const stream = agent.stream(say());
  await sleep(20);
  expect(await desk.messages(agent)).toEqual([]);
  while ((await stream.next()).value?.type !== 'content');
  await sleep(450);
  while ((await stream.next()).value?.type !== 'step-end');
  await sleep(20);
  expect([desk.effects, desk.requests.length]).toEqual([[], 1]);
  expect((await collect(stream)).at(-1)).toMatchObject({ result: { message: { content: 'Done.' } } });
});

it('frees the conversation, with a valid history, wherever the loop is left', async () => {
  const desk = await openDesk(plans({ Go: [{ text: ['a', 'b'], ...calls('lookup', 'lookup') }] }));
  const { length } = await collect((await desk.agent()).stream(say('Go')));
  for (let taken = 1; taken <= length; taken++) {
    desk.effects.length = 0;
    const agent = await desk.agent();
    let seen = 0;
    for await (const _event of agent.stream(say('Go'))) if (++seen === taken) break;
    expect((await desk.conversation(agent)).busy).toBe(false);
    await agent.invoke(say());
    const outcomes = (await desk.toolCalls(agent)).map(({ outcome }) => outcome);
    expect(outcomes.filter((outcome) => outcome !== 'not-run')).toEqual(desk.effects.map(() => 'success'));
  }
});

it('drops the model request, and the half-made reply, when the loop is left', async () => {
  const desk = await openDesk([{ text: 'Half', fault: 'stall' }]);
  const agent = await desk.agent();
  for await (const event of agent.stream(say())) if (event.type === 'content') break;
  await vi.waitUntil(() => desk.requests[0]!.signal.aborted, { interval: 2 });
  expect(await desk.texts(agent)).toEqual(['Hello.']);
  expect((await desk.conversation(agent)).status).toBe('aborted');
});

it('lets the consumer answer a pause from inside the loop', async () => {
  const desk = await openDesk([calls(refund('A')), 'Done.']);
  const agent = await desk.agent();
  for await (const event of agent.stream(say()))
    if (event.type === 'interrupt') await agent.resumeInvoke(answer(event, approve));
  expect((await desk.conversation(agent)).status).toBe('completed');
});
