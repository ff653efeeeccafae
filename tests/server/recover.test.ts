import type { ScriptedReply } from '@deputykit/testing';
import { describe, expect, test } from 'vitest';
import { approvalIds, dataOf, openChat, textOf, untilReply, versions } from './support/chat.js';
import { readChunks, refusal, streamedText, type Client } from './support/client.js';
import { refund, startShop } from './support/shop.js';

const recover = (client: Client, id: string) => client.call('POST', `/conversations/${id}/recover`);

describe.each(versions)('recovering with the chat client of AI SDK $version', ({ sdk }) => {
  test('after the model fails, the same message goes on, and the approved write is not repeated', async () => {
    const replies: (ScriptedReply | string)[] = [
      { text: 'Refunding. ', toolCalls: [refund('A')] },
      { error: { status: 401 } },
    ];
    const shop = await startShop({ plans: { Refund: replies } });
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id);
    await chat.sendMessage({ text: 'Refund' });
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await expect.poll(() => dataOf(chat.lastMessage, 'error')).toMatchObject([{ code: 'PROVIDER_ERROR' }]);
    await expect.poll(() => chat.status).toBe('error');

    replies.splice(1, 1, { toolCalls: [{ name: 'wait' }, refund('B')] }, 'Done.');
    expect(await recover(ann, id)).toEqual({ status: 200, body: { started: true } });
    expect(await recover(ann, id)).toMatchObject(refusal(409, 'CONVERSATION_BUSY'));
    const resumed = chat.resumeStream();
    await expect.poll(() => chat.status).toBe('streaming');
    shop.openGate();
    await resumed;
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await untilReply(chat, 'Done.');

    expect(chat.messages.map(textOf)).toEqual(['Refund', 'Refunding. Done.']);
    expect(dataOf(chat.lastMessage, 'error')).toEqual([]);
    expect(shop.effects).toEqual(['refund A 10 as ann', 'wait', 'refund B 10 as ann']);
  });

  test('an edit leaves behind a file that the provider does not take', async () => {
    const ann = (await startShop()).as('ann');
    const chat = await openChat(sdk, ann, await ann.create());
    const mediaType = 'application/vnd.ms-excel';
    const files = [{ type: 'file' as const, mediaType, url: `data:${mediaType};base64,AAAA` }];
    await chat.sendMessage({ text: 'Read this', files });
    expect(dataOf(chat.lastMessage, 'error')).toMatchObject([{ code: 'PROVIDER_ERROR' }]);

    await chat.sendMessage({ text: 'Never mind', messageId: chat.messages[0]!.id });
    expect(chat.messages.map(textOf)).toEqual(['Never mind', 'Echo: Never mind']);
  });
});

test('after Stop, it repeats neither the finished call nor the one whose outcome is unknown', async () => {
  const shop = await startShop({
    plans: { Wait: [{ text: 'First. ', toolCalls: [{ name: 'lookup' }, { name: 'wait' }] }, 'Second.'] },
  });
  const ann = shop.as('ann');
  const id = await ann.create();
  await (await ann.post(id, 'Wait')).body!.cancel();
  await expect.poll(() => shop.effects).toHaveLength(2);
  await ann.call('POST', `/conversations/${id}/stop`);

  expect((await recover(ann, id)).body).toEqual({ started: true });
  expect(streamedText(await readChunks(await ann.fetch('GET', `/chat/${id}/stream`)))).toBe('First. Second.');
  expect(shop.effects).toHaveLength(2);
});

test('it starts nothing in a new, a completed or a paused conversation, and is not for an approver', async () => {
  const shop = await startShop({ plans: { Refund: [{ toolCalls: [refund('A', 500)] }] } });
  const ann = shop.as('ann');
  const id = await ann.create();
  for (const text of [undefined, 'Hello', 'Refund']) {
    if (text) await ann.send(id, text);
    const before = await ann.conversation(id);
    expect((await recover(ann, id)).body).toEqual({ started: false });
    expect(await ann.conversation(id)).toEqual(before);
  }
  expect(await recover(shop.as('mia'), id)).toMatchObject(refusal(404, 'NOT_FOUND'));
  expect(shop.model.requests).toHaveLength(2);
});
