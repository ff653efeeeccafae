import { aiConversationsManagerToken } from '@deputykit/agent-core';
import type { ApiApproval } from '@deputykit/server';
import { describe, expect, test } from 'vitest';
import {
  approvalIds,
  dataOf,
  openChat,
  textOf,
  toolsOf,
  untilReply,
  versions,
  type ChatOptions,
} from './support/chat.js';
import { refusal } from './support/client.js';
import { refund, startShop, type Plans } from './support/shop.js';

const dispatch = (question: string) => ({
  name: 'dispatch-sub-agent-task',
  args: { username: 'billing', question },
});
const fill = { name: 'formFiller', args: { form: 'ticket', data: { subject: 'Hi' } } };

const plans: Plans = {
  One: [{ text: 'Asking. ', toolCalls: [refund('A')] }, 'Done.'],
  Three: [{ toolCalls: [refund('A'), refund('B'), { name: 'lookup' }] }, 'Done.'],
  Twice: [{ toolCalls: [refund('A')] }, { text: 'Next.', toolCalls: [refund('B')] }, 'Done.'],
  Large: [{ text: 'Private words. ', toolCalls: [refund('A', 500)] }, 'Done.'],
  Fill: [{ toolCalls: [fill] }, 'Done.'],
  'Fill and refund': [{ toolCalls: [fill, refund('A')] }, 'Done.'],
  Delegate: [{ toolCalls: [dispatch('Child X'), dispatch('Child Y'), refund('A')] }, 'Done.'],
  'Child X': [{ toolCalls: [refund('X')] }, 'X is settled.'],
  'Child Y': [{ toolCalls: [refund('Y')] }, 'Y is settled.'],
};

describe.each(versions)('approvals through the chat client of AI SDK $version', ({ sdk }) => {
  async function ask(text: string, options?: ChatOptions) {
    const shop = await startShop({ plans });
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id, options);
    await chat.sendMessage({ text });
    return { shop, ann, id, chat };
  }

  test('approves one call and rejects another, within one message', async () => {
    const { shop, ann, id, chat } = await ask('Three', { onToolCall: () => expect.unreachable() });
    const [a, b] = approvalIds(chat.lastMessage);
    // Early releases of version 6 never post the approval of a call that is marked as provider-executed.
    expect(toolsOf(chat.lastMessage)[0]).toMatchObject({ input: refund('A').args, providerExecuted: false });
    expect(dataOf(chat.lastMessage, 'pause')).toMatchObject([
      { canDecide: true, actions: [{ title: 'Refund order', preview: '10 for A' }, { preview: '10 for B' }] },
    ]);
    await chat.addToolApprovalResponse({ id: a!, approved: true });
    expect(shop.effects).toEqual(['lookup']);
    await chat.addToolApprovalResponse({ id: b!, approved: false, reason: 'Not that one.' });
    await untilReply(chat, 'Done.');

    expect(shop.effects).toEqual(['lookup', 'refund A 10 as ann']);
    expect(chat.messages).toHaveLength(2);
    expect(dataOf(chat.lastMessage, 'pause')).toEqual([null]);
    for (const message of [chat.lastMessage, (await ann.messages(id))[1]]) {
      expect(toolsOf(message)).toMatchObject([
        { state: 'output-available', output: { refunded: 'A', header: 'ann' } },
        { state: 'output-denied', approval: { approved: false, reason: 'Not that one.' } },
        { state: 'output-available' },
      ]);
    }
    await chat.sendMessage({ text: 'Thanks' });
    expect(textOf(chat.lastMessage)).toBe('Echo: Thanks');
  });

  test('approves after a reload, through another server, and is asked again', async () => {
    const { shop, id } = await ask('Twice');
    const chat = await openChat(sdk, (await shop.startAnother()).as('ann'), id);
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await untilReply(chat, 'Next.');
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await untilReply(chat, 'Done.');
    expect(textOf(chat.lastMessage)).toBe('Next.Done.');
    expect(shop.effects).toEqual(['refund A 10 as ann', 'refund B 10 as ann']);
  });

  test('runs an edit, after refusing one that is invalid or needs a manager', async () => {
    const { shop, chat } = await ask('One');
    const [id] = approvalIds(chat.lastMessage);
    for (const edit of ['{"order":"A","amount":-1}', '{"order":"A","amount":500}', '{"order":']) {
      await chat.addToolApprovalResponse({ id: id!, approved: true, reason: `edit:${edit}` });
      await expect.poll(() => chat.status).toBe('error');
      await chat.resumeStream();
      expect(approvalIds(chat.lastMessage)).toEqual([id]);
    }
    await chat.addToolApprovalResponse({ id: id!, approved: true, reason: 'edit:{"order":"Z","amount":5}' });
    await untilReply(chat, 'Done.');
    expect(shop.effects).toEqual(['refund Z 5 as ann']);
    expect(toolsOf(chat.lastMessage)).toMatchObject([{ input: { order: 'Z', amount: 5 } }]);
    expect(dataOf(chat.lastMessage, 'tool')).toMatchObject([
      { decision: { type: 'edit', decidedBy: 'ann' } },
    ]);
  });

  test('refuses answers to only some of the actions', async () => {
    const { shop, ann, id, chat } = await ask('Three');
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await chat.sendMessage();
    expect(chat.error?.message).toContain('INVALID_DECISION');
    expect(shop.effects).toEqual(['lookup']);
    expect((await ann.conversation(id)).status).toBe('paused');
  });

  test('typing on closes the call as not run, and a late click on Approve runs nothing', async () => {
    const { shop, ann, id, chat } = await ask('One');
    const [old] = approvalIds(chat.lastMessage);
    await chat.sendMessage({ text: 'One' });
    expect(dataOf((await ann.messages(id))[1], 'tool')).toMatchObject([{ outcome: 'not-run' }]);

    await chat.addToolApprovalResponse({ id: old!, approved: true });
    await chat.sendMessage();
    expect(chat.error?.message).toContain('INVALID_DECISION');
    expect(shop.effects).toEqual([]);
    expect(approvalIds((await ann.messages(id))[3])).toHaveLength(1);
  });

  test("takes a frontend tool's result from onToolCall", async () => {
    const shop = await startShop({ plans });
    const ann = shop.as('ann');
    const inputs: unknown[] = [];
    const chat = await openChat(sdk, ann, await ann.create(), {
      onToolCall({ toolCall: { toolName, toolCallId, input } }) {
        inputs.push(input);
        void chat.addToolOutput({ tool: toolName, toolCallId, output: { filled: 1 } });
      },
    });
    await chat.sendMessage({ text: 'Fill' });
    await untilReply(chat, 'Done.');
    expect(inputs).toEqual([fill.args]);
    expect(shop.model.requests.at(-1)!.lastMessage.text).toContain('"filled":1');
  });

  test("waits for both an approval and a frontend result, and takes the browser's error as a rejection", async () => {
    const { shop, chat } = await ask('Fill and refund');
    const { toolCallId } = toolsOf(chat.lastMessage)[0]!;
    await chat.addToolOutput({
      tool: 'formFiller',
      toolCallId,
      state: 'output-error',
      errorText: 'No such form.',
    });
    await expect.poll(() => approvalIds(chat.lastMessage)).toHaveLength(1);
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await untilReply(chat, 'Done.');
    expect(toolsOf(chat.lastMessage).map(({ state }) => state)).toEqual([
      'output-denied',
      'output-available',
    ]);
    expect(JSON.stringify(shop.model.requests.at(-1)!.messages)).toContain('No such form.');
  });

  test.each(['in the same page', 'after a reload'])(
    "decides sub-agents' actions one by one, %s",
    async (where) => {
      const { shop, ann, id, chat: first } = await ask('Delegate');
      const chat = where === 'after a reload' ? await openChat(sdk, ann, id) : first;
      const asked = toolsOf(chat.lastMessage).filter((part) => part.state === 'approval-requested');
      expect(asked.map(({ toolName }) => toolName)).toEqual(['refund', 'refund', 'refund']);
      expect(dataOf(chat.lastMessage, 'tool').filter(({ subAgent }) => subAgent)).toHaveLength(2);
      for (const { approval, input } of asked) {
        await chat.addToolApprovalResponse({
          id: approval.id,
          approved: (input as { order: string }).order !== 'Y',
        });
      }
      await untilReply(chat, 'Done.');

      expect(textOf(chat.lastMessage)).toBe('Done.');
      expect(shop.effects.toSorted()).toEqual(['refund A 10 as ann', 'refund X 10 as ann']);
      expect(dataOf(chat.lastMessage, 'tool').map(({ outcome }) => outcome)).toEqual([
        ...Array(4).fill('success'),
        'rejected',
      ]);
      expect(JSON.stringify(toolsOf(chat.lastMessage)[0]!.output)).toContain('X is settled.');
    },
  );

  test('leaves a large refund to the manager, who sees no transcript and lends no headers', async () => {
    const { shop, ann, id, chat } = await ask('Large');
    expect(approvalIds(chat.lastMessage)).toEqual([]);
    expect(dataOf(chat.lastMessage, 'pause')).toMatchObject([{ canDecide: false }]);
    expect(await ann.rows('/approvals')).toEqual([]);

    const mia = shop.as('mia');
    const inbox = await mia.rows<ApiApproval>('/approvals');
    expect(inbox).toMatchObject([{ sessionId: id, userId: 'ann', title: null }]);
    expect(JSON.stringify(inbox)).not.toContain('Private');
    const path = `/conversations/${id}/decisions`;
    const answer = { interruptId: inbox[0]!.interrupt.id, decisions: [{ type: 'approve' }] };
    expect(await ann.call('POST', path, answer)).toMatchObject(refusal(409, 'INVALID_DECISION'));
    expect(await mia.call('POST', path, answer)).toEqual({ status: 202, body: { accepted: true } });
    expect(await mia.call('GET', `/chat/${id}/stream`)).toMatchObject(refusal(404, 'NOT_FOUND'));

    await chat.resumeStream();
    expect(chat.messages.map(textOf)).toEqual(['Large', 'Private words. Done.']);
    expect(shop.effects).toEqual(['refund A 500 as ann']);
    expect(toolsOf(chat.lastMessage)).toMatchObject([{ output: { header: null } }]);
    expect(dataOf(chat.lastMessage, 'tool')).toMatchObject([{ decision: { decidedBy: 'mia' } }]);
  });
});

test('of two servers that get the same approval at once, one runs it', async () => {
  const shop = await startShop({ plans });
  const clients = [shop.as('ann'), (await shop.startAnother()).as('ann')] as const;
  const id = await clients[0].create();
  await clients[0].send(id, 'Twice');
  const [pause] = await clients[0].rows<ApiApproval>('/approvals');
  const answer = { interruptId: pause!.interrupt.id, decisions: [{ type: 'approve' }] };
  const decide = async (at: 0 | 1) =>
    (await clients[at].call('POST', `/conversations/${id}/decisions`, answer)).status;

  expect((await Promise.all([decide(0), decide(1)])).toSorted()).toEqual([202, 409]);
  await expect.poll(() => clients[0].conversation(id)).toMatchObject({ status: 'paused', busy: false });
  expect(await decide(1)).toBe(409);
  expect(shop.effects).toEqual(['refund A 10 as ann']);
});

test('a message that is refused leaves the pause open', async () => {
  const shop = await startShop({ plans, app: { limits: { userMessageBytes: 20 } } });
  const ann = shop.as('ann');
  const id = await ann.create();
  await ann.send(id, 'One');
  expect((await ann.post(id, 'x'.repeat(21))).status).toBe(400);
  expect((await ann.post(id, 'Hi', { timezone: 'Mars/Base' })).status).toBe(400);
  expect((await ann.conversation(id)).status).toBe('paused');
});

test('the inbox can be asked about one conversation, and still shows only what the user may decide', async () => {
  const shop = await startShop({ plans });
  const ann = shop.as('ann');
  const ids = [await ann.create(), await ann.create(), await ann.create(), 'nothing'];
  for (const [at, text] of ['One', 'Large', 'Hello'].entries()) await ann.send(ids[at]!, text);
  const conversations = shop.app.container.resolve(aiConversationsManagerToken);
  const count = (userId: string) =>
    Promise.all(
      ids.map(
        async (sessionId) => (await conversations.listPendingApprovals({ userId, sessionId })).rows.length,
      ),
    );
  expect(await count('ann')).toEqual([1, 0, 0, 0]);
  expect(await count('mia')).toEqual([0, 1, 0, 0]);
  expect(await count('bob')).toEqual([0, 0, 0, 0]);
});
