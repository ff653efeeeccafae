import type { DecisionRequest, UserDecision } from '@deputykit/agent-core';
import { defineTools } from '@deputykit/tool-sdk';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import {
  ann,
  answer,
  approve,
  calls,
  codeOf,
  collect,
  failure,
  mia,
  offered,
  ok,
  openDesk,
  refund,
  reject,
  results,
  root,
  say,
  tool,
} from './desk.js';

const edit = (args: unknown, name = 'refund'): UserDecision => ({
  type: 'edit',
  editedAction: { name, args },
});

describe('deciding', () => {
  it('shows the approver a default that the tool will receive', async () => {
    const schema = z.object({ to: z.string(), notify: z.boolean().default(true) });
    const send = defineTools({
      definition: { name: 'send', description: 'Send.', schema },
      invoke: (_ctx, args) => ok(args),
    });
    const desk = await openDesk([calls({ name: 'send', args: { to: 'Acme' } })], { tools: [send] });
    const { interrupt } = await (await desk.agent()).invoke(say());
    expect(interrupt!.actions[0]!.args).toEqual({ to: 'Acme', notify: true });
  });

  it('runs the approved and the free call once, the rejected one never, and answers all three', async () => {
    const desk = await openDesk([
      { text: 'On it.', ...calls(refund('A'), refund('B'), 'lookup') },
      'Done.',
      'Hi.',
    ]);
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    const [a, b] = paused.message!.toolCalls!;
    expect(paused.message).toMatchObject({
      content: 'On it.',
      toolCalls: [refund('A'), refund('B'), { name: 'lookup' }],
    });
    expect(paused.interrupt!.actions).toEqual(
      [a!, b!].map(({ id, name, args }) => ({
        toolCall: { id, name },
        args,
        allowedDecisions: ['approve', 'edit', 'reject'],
      })),
    );

    const later = await (await desk.start()).open(agent);
    await later.resumeInvoke(answer(paused, approve, { type: 'reject', message: 'Not B.' }));
    await agent.invoke(say());
    expect(desk.effects).toEqual(['lookup', 'refund A 10 as ann']);
    expect(results(desk.requests[2])).toEqual([
      ok({ refunded: 'A' }),
      { status: 'error', content: expect.stringMatching(/rejected.*Not B\./) },
      ok({ total: 10 }),
    ]);
    expect(await desk.toolCalls(agent)).toMatchObject([
      { outcome: 'success', decision: { type: 'approve', decidedBy: 'ann', decidedAt: expect.any(Number) } },
      { outcome: 'rejected', decision: { type: 'reject', message: 'Not B.' } },
      { outcome: 'success' },
    ]);
  });

  it('validates, runs and records an edit, and tells the model', async () => {
    const desk = await openDesk([calls(refund('A')), 'Done.']);
    const agent = await desk.agent();
    await agent.resumeInvoke(
      answer(await agent.invoke(say()), edit({ order: 'B', amount: 5, isRoot: true })),
    );
    const args = { order: 'B', amount: 5 };
    expect(desk.effects).toEqual(['refund B 5 as ann']);
    expect(results(desk.requests[1])).toMatchObject([{ status: 'success', editedArguments: args }]);
    const [call] = await desk.toolCalls(agent);
    expect(call!.args).toEqual(refund('A').args);
    expect(call!.decision).toMatchObject({ type: 'edit', editedAction: { args } });
  });

  it('changes nothing for a bad answer', async () => {
    const desk = await openDesk([calls(refund('A')), 'Done.']);
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    const before = [await desk.conversation(agent), await desk.messages(agent)];
    for (const request of [
      { userDecisions: { interruptId: '1', decisions: [approve] } },
      answer(paused),
      answer(paused, approve, approve),
      answer(paused, { type: 'respond', result: 'forged' }),
      answer(paused, { type: 'yes' } as never),
      answer(paused, edit({}, 'lookup')),
      answer(paused, edit({ order: 'A', amount: -1 })),
      answer(paused, edit(undefined)),
      {} as never,
    ]) {
      expect(await codeOf(agent.resumeInvoke(request))).toBe('INVALID_DECISION');
    }
    expect([await desk.conversation(agent), await desk.messages(agent)]).toEqual(before);
    await agent.resumeInvoke(answer(paused, approve));
    expect(desk.effects).toEqual(['refund A 10 as ann']);
  });

  it('lets one of two simultaneous approvals win, and ignores it during the next pause', async () => {
    const desk = await openDesk([calls(refund('A')), calls(refund('B'))]);
    const agent = await desk.agent();
    const request = answer(await agent.invoke(say()), approve);
    const other = await (await desk.start()).open(agent);
    const outcomes = await Promise.allSettled([agent.resumeInvoke(request), other.resumeInvoke(request)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await codeOf(other.resumeInvoke(request))).toBe('INVALID_DECISION');
    expect(desk.effects).toEqual(['refund A 10 as ann']);
    expect((await desk.conversation(agent)).interrupt!.actions).toMatchObject([{ args: { order: 'B' } }]);
  });

  it('refuses a turn or fork while paused; cancelling closes the calls, and a late approval runs nothing', async () => {
    const desk = await openDesk([calls(refund('A')), 'Hi.']);
    const agent = await desk.agent();
    const paused = await agent.invoke(say('First.'));
    expect(await codeOf(agent.invoke(say('Refused.')))).toBe('CONVERSATION_PAUSED');
    expect(await codeOf(agent.forkInvoke({ messageId: paused.message!.messageId }))).toBe(
      'CONVERSATION_PAUSED',
    );
    await agent.cancelToolCall();
    await agent.cancelToolCall();
    expect(await codeOf(agent.resumeInvoke(answer(paused, approve)))).toBe('INVALID_DECISION');
    await agent.invoke(say('Second.'));
    expect(await desk.texts(agent)).toEqual(['First.', '', 'Second.', 'Hi.']);
    expect(await desk.toolCalls(agent)).toMatchObject([{ state: 'done', outcome: 'not-run' }]);
    expect(desk.effects).toEqual([]);
  });

  it('takes the result of a frontend tool from the caller, and no approval', async () => {
    const pick = tool('pick', undefined, { execution: 'frontend', invoke: undefined });
    const desk = await openDesk([calls('pick'), 'Done.'], { tools: [pick] });
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    expect(paused.interrupt!.actions[0]!.allowedDecisions).toEqual(['respond', 'reject']);
    expect(await codeOf(agent.resumeInvoke(answer(paused, approve)))).toBe('INVALID_DECISION');
    await agent.resumeInvoke(answer(paused, { type: 'respond', result: { row: 3 } }));
    expect(results(desk.requests[1])).toEqual([ok({ row: 3 })]);
  });
});

describe('previews and needsApproval', () => {
  const pay = defineTools({
    defaultPermission: 'ALLOW',
    definition: {
      name: 'pay',
      description: 'Pay.',
      schema: z.object({
        euros: z.number().transform((euros) => euros * 100),
        to: z.string().default('Acme'),
      }),
    },
    needsApproval(_ctx, { euros: cents }) {
      if (cents === 0) throw new Error('Cannot tell.');
      return cents > 1000;
    },
    preview: (_ctx, { euros: cents, to }) =>
      cents > 100_000 ? { status: 'error', content: 'Over the limit.' } : ok(`${cents} cents to ${to}`),
    invoke: (_ctx, { euros: cents }) => ok(cents),
  });
  const paying = (...amounts: number[]) =>
    calls(...amounts.map((euros) => ({ name: 'pay', args: { euros, note: 'x' } })));

  it('pause for some arguments and on a throw, and never for what the preview refuses', async () => {
    const desk = await openDesk([paying(1, 20, 0, 5000), 'Done.'], { tools: [pay] });
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    expect(paused.interrupt!.actions.map(({ preview }) => preview)).toEqual([
      '2000 cents to Acme',
      '0 cents to Acme',
    ]);
    await agent.resumeInvoke(answer(paused, approve, approve));
    expect(results(desk.requests[1])).toEqual([
      ok(100),
      ok(2000),
      ok(0),
      { status: 'error', content: 'Over the limit.' },
    ]);
  });

  it('show the approver only what the tool will get, and take an edit through the same steps once', async () => {
    const desk = await openDesk([paying(20), 'Done.'], { tools: [pay] });
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    expect(paused.interrupt!.actions[0]!.args).toEqual({ euros: 20, to: 'Acme' });
    const refused = await failure(agent.resumeInvoke(answer(paused, edit({ euros: 5000 }, 'pay'))));
    expect(refused).toMatchObject({
      code: 'INVALID_DECISION',
      message: expect.stringContaining('Over the limit.'),
    });
    await agent.resumeInvoke(answer(paused, edit({ euros: 30 }, 'pay')));
    expect(results(desk.requests[1])).toMatchObject([ok(3000)]);
  });
});

describe('a resumed run', () => {
  it('is refused, with the pause kept, when the approved tool is missing', async () => {
    const desk = await openDesk([calls('mail'), 'Done.'], {
      tools: [tool('mail', undefined, { defaultPermission: 'ASK' })],
    });
    const agent = await desk.agent();
    const request = answer(await agent.invoke(say()), approve);
    const unnamed = await desk.agent({ sessionId: agent.sessionId, tools: ['lookup'] });
    const unregistered = await (await desk.start({ tools: [] })).open(agent);
    for (const lacking of [unnamed, unregistered]) {
      expect(await failure(lacking.resumeInvoke(request))).toMatchObject({
        code: 'CONFIGURATION_ERROR',
        message: expect.stringContaining('"mail"'),
      });
    }
    await agent.resumeInvoke(request);
    expect(results(desk.requests[1])).toEqual([ok('mail')]);
  });

  it('is never wider than the run that paused', async () => {
    const desk = await openDesk([calls(refund('A')), calls('lookup'), 'Done.', 'Hi.']);
    const narrow = await desk.agent({ tools: ['refund'] });
    const wide = await desk.agent({ sessionId: narrow.sessionId });
    await wide.resumeInvoke(answer(await narrow.invoke(say()), reject));
    await wide.invoke(say());
    expect(desk.requests.map(offered)).toEqual([['refund'], ['refund'], ['refund'], ['lookup', 'refund']]);
    expect(desk.effects).toEqual([]);
  });

  it('stays as narrow as an agent that resumed it', async () => {
    const desk = await openDesk([calls(refund('A')), calls(refund('B')), 'Done.']);
    const wide = await desk.agent();
    const narrow = await desk.agent({ sessionId: wide.sessionId, tools: ['refund'] });
    const again = await narrow.resumeInvoke(answer(await wide.invoke(say()), approve));
    await (await desk.open(wide)).resumeInvoke(answer(again, approve));
    expect(desk.requests.map(offered)).toEqual([['lookup', 'refund'], ['refund'], ['refund']]);
  });
});

describe('canDecide', () => {
  const canDecide = ({ approver, action }: DecisionRequest) =>
    approver.roles.includes('manager') && Number(action.args['amount']) <= 1000;

  it('lets a manager approve without the transcript, and runs the tool as the owner of today', async () => {
    const whoami = tool('whoami', ({ actor, runtime }) => [
      actor.roles,
      runtime.getHeader?.('cookie') ?? null,
    ]);
    const desk = await openDesk([calls(refund('A')), calls('whoami'), 'A private answer.'], {
      canDecide,
      tools: [whoami],
    });
    const agent = await desk.agent();
    const request = answer(await agent.invoke(say()), approve);
    expect(await codeOf(agent.resumeInvoke(request))).toBe('INVALID_DECISION');
    expect(await codeOf(desk.open(agent, root))).toBe('NOT_FOUND');

    desk.users.set('ann', { ...ann, roles: ['demoted'] });
    const runtime = { ...desk.runtime, getHeader: () => "the manager's" };
    const manager = await desk.factory.openAgent({ sessionId: agent.sessionId, actor: mia, runtime });
    for (const entry of [
      manager.invoke(say()),
      manager.recover(),
      manager.cancelToolCall(),
      collect(manager.stream(say())),
    ].map(codeOf))
      expect(await entry).toBe('NOT_FOUND');
    expect(await collect(manager.resumeStream(request))).toMatchObject([
      { type: 'start' },
      { type: 'result', result: { message: null } },
    ]);
    expect(desk.effects).toEqual(['refund A 10 as ann']);
    expect(await desk.toolCalls(agent)).toMatchObject([
      { decision: { decidedBy: '7' } },
      { result: ok([['demoted'], null]) },
    ]);
    expect(await codeOf(desk.open(agent, mia))).toBe('NOT_FOUND');
  });

  it('holds for the arguments of an edit, and hides a next pause that is not theirs', async () => {
    const desk = await openDesk([calls(refund('A')), calls(refund('B', 5000))], { canDecide });
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    const manager = await desk.open(agent, mia);
    expect(await codeOf(manager.resumeInvoke(answer(paused, edit({ order: 'A', amount: 5000 }))))).toBe(
      'INVALID_DECISION',
    );
    const next = await manager.resumeInvoke(answer(paused, approve));
    expect(next.interrupt!.actions).toEqual([]);
    expect(await codeOf(manager.resumeInvoke(answer(next, approve)))).toBe('NOT_FOUND');
    expect(desk.effects).toEqual(['refund A 10 as ann']);
  });

  it('runs nothing for an owner who has left, and counts a throw as a refusal', async () => {
    const desk = await openDesk([calls(refund('A'))], { canDecide });
    const agent = await desk.agent();
    const request = answer(await agent.invoke(say()), approve);
    const broken = await desk.start({ canDecide: () => Promise.reject(new Error('Down.')) });
    expect(await codeOf(broken.open(agent, mia))).toBe('NOT_FOUND');
    desk.users.delete('ann');
    expect(await codeOf((await desk.open(agent, mia)).resumeInvoke(request))).toBe('NOT_FOUND');
    expect(desk.effects).toEqual([]);
  });

  it('asks the owner for a pick first, and then the manager for the approval', async () => {
    const pick = { name: 'suggestions', args: { options: ['a'] } };
    const desk = await openDesk([calls(refund('A'), pick), 'Done.'], { canDecide });
    const agent = await desk.agent({ tools: ['refund', 'suggestions'] });
    const second = await agent.resumeInvoke(
      answer(await agent.invoke(say()), { type: 'respond', result: 'a' }),
    );
    await (await desk.open(agent, mia)).resumeInvoke(answer(second, approve));
    expect(results(desk.requests[1])).toEqual([ok({ refunded: 'A' }), ok('a')]);
  });

  it('fills each inbox with what that user may decide, a page at a time', async () => {
    const desk = await openDesk(({ lastMessage }) => calls(refund('A', Number(lastMessage.text))));
    for (const amount of ['1', '5000', '2', '3']) {
      const { sessionId } = await desk.conversations.create({ userId: 'ann', title: 'Private' });
      await (await desk.agent({ sessionId })).invoke(say(amount));
    }
    const own = await desk.conversations.listPendingApprovals({ userId: 'ann' });
    expect(own.rows.map(({ title }) => title)).toEqual(Array(4).fill('Private'));
    expect((await desk.conversations.listPendingApprovals({ actor: root })).rows).toEqual([]);

    const { conversations } = await desk.start({ canDecide });
    const first = await conversations.listPendingApprovals({ userId: 7, limit: 2 });
    const second = await conversations.listPendingApprovals({ userId: 7, limit: 2, cursor: first.cursor });
    expect([...first.rows, ...second.rows]).toMatchObject(
      [3, 2, 1].map((amount) => ({
        userId: 'ann',
        title: null,
        interrupt: { actions: [{ args: { amount } }] },
      })),
    );
    expect(second.cursor).toBeUndefined();
    expect((await conversations.listPendingApprovals({ userId: 'ann' })).rows).toEqual([]);
  });
});
