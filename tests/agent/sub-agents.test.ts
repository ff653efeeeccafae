import type { ScriptedReply } from '@deputykit/testing';
import { expect, it } from 'vitest';
import {
  answer,
  approve,
  calls,
  codeOf,
  collect,
  gate,
  never,
  offered,
  ok,
  openDesk,
  plans,
  refund,
  reject,
  results,
  say,
  tool,
  type DeskOptions,
} from './desk.js';

const DISPATCH = 'dispatch-sub-agent-task';
const dispatch = (question: string, username = 'billing') => ({
  name: DISPATCH,
  args: { username, question },
});
const employee = (username: string, ...tools: string[]) => ({
  username,
  systemPrompt: username,
  tools: tools.map((name) => ({ name })),
});
const employees = [
  employee('boss', DISPATCH, 'list-ai-employees'),
  employee('billing', 'refund', 'lookup', DISPATCH),
];
const open = (steps: Record<string, (ScriptedReply | string)[]>, options?: DeskOptions) =>
  openDesk(plans(steps), { employees, ...options });
const refunding = { Go: [calls(dispatch('A'))], A: [calls(refund('A'))] };

it("never gives a sub-agent's text as the main answer, and counts its usage", async () => {
  const desk = await open({
    Go: [calls('list-ai-employees', dispatch('Sum?'), dispatch('?', 'biling')), 'Mine.'],
    'Sum?': ['Theirs.'],
  });
  const boss = await desk.employee('boss');
  const events = await collect(boss.stream(say('Go')));
  expect(events.filter(({ type }) => type === 'content')).toEqual([{ type: 'content', content: 'Mine.' }]);
  expect(events).toContainEqual(
    expect.objectContaining({ username: 'billing', event: { type: 'content', content: 'Theirs.' } }),
  );
  expect(events.at(-1)).toMatchObject({ result: { usage: { modelCalls: 3, totalTokens: 45 } } });
  expect(results(desk.requests.at(-1))).toEqual([
    ok([{ username: 'billing' }]),
    ok({ username: 'billing', answer: 'Theirs.' }),
    { status: 'error', content: expect.stringContaining('Did you mean "billing"?') },
  ]);
  expect(await desk.usage.totals({ sessionId: boss.sessionId, groupBy: ['employee'] })).toMatchObject([
    { employee: 'billing', modelCalls: 1 },
    { employee: 'boss', modelCalls: 2 },
  ]);
  expect((await desk.conversations.list({ userId: 'ann' })).rows).toHaveLength(1);
});

it('lets two that pause together go on after a restart, repeating no tool or model call', async () => {
  const desk = await open({
    Go: [calls(dispatch('A'), dispatch('B'))],
    A: [calls('lookup', refund('A'))],
    B: [calls(refund('B'))],
  });
  const boss = await desk.employee('boss');
  const paused = await boss.invoke(say('Go'));
  expect(paused.interrupt!.actions).toMatchObject(
    ['A', 'B'].map((order) => ({ args: { order }, subAgent: { username: 'billing' } })),
  );
  expect((await desk.conversations.listPendingApprovals({ userId: 'ann' })).rows).toHaveLength(1);
  await desk.app.shutdown();

  const done = await (await (await desk.start()).open(boss)).resumeInvoke(answer(paused, approve, reject));
  expect(done.message?.content).toBe('Done.');
  expect(desk.effects).toEqual(['lookup', 'refund A 10 as ann']);
  expect(desk.requests).toHaveLength(6);
});

it('carries an edit, and a second pause, through two levels', async () => {
  const desk = await open({
    Go: [calls(dispatch('Pass on'))],
    'Pass on': [calls(dispatch('A'))],
    A: [calls(refund('A')), calls(refund('B'))],
  });
  const boss = await desk.employee('boss');
  const edit = { type: 'edit', editedAction: refund('A', 3) } as const;
  const again = await boss.resumeInvoke(answer(await boss.invoke(say('Go')), edit));
  expect((await boss.resumeInvoke(answer(again, approve))).interrupt).toBeUndefined();
  expect(desk.effects).toEqual(['refund A 3 as ann', 'refund B 10 as ann']);
});

it('runs the approved call of a sub-agent that a fixed agent dispatched', async () => {
  const desk = await open(refunding);
  const agent = await desk.agent({ tools: [DISPATCH] });
  const request = answer(await agent.invoke(say('Go')), approve);
  const lacking = await desk.agent({ sessionId: agent.sessionId, tools: ['refund'] });
  expect(await codeOf(lacking.resumeInvoke(request))).toBe('CONFIGURATION_ERROR');
  await agent.resumeInvoke(request);
  expect(desk.effects).toEqual(['refund A 10 as ann']);
});

it("gives a sub-agent its parent's narrowing, and only employees that the user may use", async () => {
  const desk = await open(
    { Go: [calls(dispatch('A'), dispatch('B', 'boss'))], A: [calls(refund('A'))] },
    {
      canUseEmployee: ({ employee: { username } }) => username !== 'boss',
    },
  );
  const agent = await desk.employee('billing', { skillSettings: { tools: [DISPATCH, 'lookup'] } });
  expect((await agent.invoke(say('Go'))).interrupt).toBeUndefined();
  expect(offered(desk.requests[1])).toEqual([DISPATCH, 'lookup']);
  expect(results(desk.requests.at(-1))).toMatchObject([{ status: 'success' }, { status: 'error' }]);
});

it('stops at the depth limit, naming it', async () => {
  const desk = await open({ Go: [calls(dispatch('Go'))] });
  await (await desk.employee('boss')).invoke(say('Go'));
  expect(results(desk.requests[4])).toEqual([
    { status: 'error', content: expect.stringContaining('limits.subAgentDepth') },
  ]);
  expect(desk.requests).toHaveLength(8);
});

it('is reached by an abort', async () => {
  const entered = gate<AbortSignal>();
  const desk = await open(
    { Go: [calls(dispatch('A'))], A: [calls('hang')] },
    {
      tools: [tool('hang', ({ runtime }) => (entered.open(runtime.signal), never()), { scope: 'GENERAL' })],
    },
  );
  const boss = await desk.employee('boss');
  const stopped = codeOf(boss.invoke(say('Go')));
  const signal = await entered.opened;
  boss.abort();
  expect([await stopped, signal.aborted]).toEqual(['ABORTED', true]);
  expect(await desk.toolCalls(boss)).toMatchObject([{ outcome: 'unknown' }]);
  expect((await boss.invoke(say())).message?.content).toBe('Done.');
});

it('reports its failure to the parent, but a spent budget to the caller', async () => {
  const desk = await open({ Go: [calls(dispatch('Fail'))], Fail: [{ error: { status: 401 } }] });
  await (await desk.employee('boss')).invoke(say('Go'));
  expect(results(desk.requests.at(-1))).toEqual([
    { status: 'error', content: expect.stringContaining('PROVIDER_ERROR') },
  ]);

  const thrifty = await open(
    { Go: [calls(dispatch('A'))], A: [calls('lookup')] },
    { budgets: { tokensPerRun: 30 } },
  );
  const boss = await thrifty.employee('boss');
  expect(await codeOf(boss.invoke(say('Go')))).toBe('BUDGET_EXCEEDED');
  await (await (await thrifty.start({ budgets: {} })).open(boss)).recover();
  expect([thrifty.effects, thrifty.requests.length]).toEqual([['lookup'], 4]);
});

it("keeps each decision on a sub-agent's calls on the call that dispatched it", async () => {
  const desk = await open({ Go: [calls(dispatch('A'))], A: [calls(refund('A')), calls(refund('B'))] });
  const boss = await desk.employee('boss');
  const again = await boss.resumeInvoke(answer(await boss.invoke(say('Go')), approve));
  await boss.resumeInvoke(answer(again, reject));
  expect((await desk.toolCalls(boss))[0]!.subAgentDecisions).toMatchObject([
    { action: { args: { order: 'A' } }, decision: { type: 'approve', decidedBy: 'ann' } },
    { action: { args: { order: 'B' } }, decision: { type: 'reject', decidedBy: 'ann' } },
  ]);
});

it('keeps the pause while the sub-agent that asked is out of reach', async () => {
  let barred = '';
  const desk = await open(refunding, { canUseEmployee: ({ employee: { username } }) => username !== barred });
  const boss = await desk.employee('boss');
  const request = answer(await boss.invoke(say('Go')), approve);
  barred = 'billing';
  expect(await codeOf(boss.resumeInvoke(request))).toBe('NOT_FOUND');
  barred = '';
  await boss.resumeInvoke(request);
  expect(desk.effects).toEqual(['refund A 10 as ann']);
});

it("tells the parent that a sub-agent's answer was cut off", async () => {
  const desk = await open({ Go: [calls(dispatch('A'))], A: [{ text: 'Half', finishReason: 'length' }] });
  await (await desk.employee('boss')).invoke(say('Go'));
  expect(results(desk.requests.at(-1))).toEqual([
    ok({ username: 'billing', answer: 'Half', truncated: true }),
  ]);
});
