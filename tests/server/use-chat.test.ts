import { agentServiceFactoryToken } from '@deputykit/agent-core';
import type { ChatMessage } from '@deputykit/server';
import { describe, expect, test } from 'vitest';
import { dataOf, openChat, textOf, toolsOf, versions, type Message } from './support/chat.js';
import { startShop } from './support/shop.js';

const transcript = (messages: readonly Message[]): string[] => messages.map(textOf);

describe.each(versions)('the chat client of AI SDK $version', ({ sdk }) => {
  test('shows a streamed turn as it is later loaded', async () => {
    const shop = await startShop({
      plans: {
        Check: [
          {
            reasoning: ['Let me ', 'see.'],
            text: ['One ', 'moment.'],
            toolCalls: [{ name: 'lookup' }, { name: 'nope' }],
          },
          { text: 'It is 10 € — 好的 👍\n\ndata: [DONE]', chunkSize: 3 },
        ],
      },
    });
    const ann = shop.as('ann');
    const id = await ann.create();
    const seen: string[] = [];
    const chat = await openChat(sdk, ann, id, {
      onToolCall: ({ toolCall }) => void seen.push(toolCall.toolName),
    });
    await chat.sendMessage({ text: 'Check' });

    expect(chat.status).toBe('ready');
    expect(textOf(chat.lastMessage)).toBe('One moment.It is 10 € — 好的 👍\n\ndata: [DONE]');
    expect(toolsOf(chat.lastMessage)).toMatchObject([
      { toolName: 'lookup', state: 'output-available', output: { total: 10 } },
      { toolName: 'nope', state: 'output-error', errorText: 'Tool unavailable.' },
    ]);
    expect(seen).toEqual([]);
    const stored = await ann.messages(id);
    expect(chat.lastMessage).toMatchObject({ id: stored[1]!.id, parts: stored[1]!.parts });
    await expect(sdk.validateUIMessages({ messages: stored })).resolves.toHaveLength(2);
    expect(await ann.conversation(id)).toMatchObject({ title: 'Check', status: 'completed', busy: false });
  });

  test('sends files, and gets them back with the stored messages', async () => {
    const shop = await startShop();
    const ann = shop.as('ann');
    const id = await ann.create();
    const file = {
      type: 'file',
      mediaType: 'image/png',
      filename: 'a.png',
      url: 'data:image/png;base64,AAEC',
    } as const;
    const chat = await openChat(sdk, ann, id);
    await chat.sendMessage({ text: 'Look', files: [file] });
    await chat.regenerate();

    expect(JSON.stringify(shop.model.requests[1]!.raw)).toContain(file.url);
    const [question] = await ann.messages(id);
    expect(question!.parts).toEqual([file, { type: 'text', text: 'Look' }]);
    expect(question!.metadata.branch).toBeUndefined();
  });

  test('retries the last reply or an earlier one, and keeps the old branch', async () => {
    const shop = await startShop();
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id);
    await chat.sendMessage({ text: 'Same' });
    await chat.sendMessage({ text: 'Same' });
    await chat.regenerate();
    let stored = await ann.messages(id);
    expect(transcript(stored)).toEqual(transcript(chat.messages));
    expect(stored.map(({ metadata }) => metadata.branch?.index)).toEqual([
      undefined,
      undefined,
      undefined,
      1,
    ]);

    await chat.regenerate({ messageId: chat.messages[1]!.id });
    stored = await ann.messages(id);
    expect(transcript(stored)).toEqual(['Same', 'Echo: Same']);
    await ann.call('POST', `/conversations/${id}/branch`, { messageId: stored[1]!.metadata.branch!.ids[0] });
    expect(await ann.messages(id)).toHaveLength(4);
  });

  test('edits a message that it sent itself, and one that it loaded, again and again', async () => {
    const shop = await startShop();
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id);
    for (const text of ['A', 'B', 'C']) await chat.sendMessage({ text });
    await chat.sendMessage({ text: 'B2', messageId: chat.messages[2]!.id });
    expect(transcript(await ann.messages(id))).toEqual(['A', 'Echo: A', 'B2', 'Echo: B2']);

    const reloaded = await openChat(sdk, ann, id);
    for (const text of ['A2', 'A3'])
      await reloaded.sendMessage({ text, messageId: reloaded.messages[0]!.id });
    await reloaded.regenerate();
    const stored = await ann.messages(id);
    expect(transcript(stored)).toEqual(['A3', 'Echo: A3']);
    expect(stored[0]!.metadata.branch).toMatchObject({ index: 2, ids: { length: 3 } });

    await chat.regenerate();
    expect(chat.error?.message).toContain('not on the current branch');
  });

  test('retries a refused message by sending it, and replaces no earlier turn', async () => {
    const shop = await startShop({
      plans: { Wait: [{ toolCalls: [{ name: 'wait' }] }] },
      handler: { limits: { runsPerUser: 1 } },
    });
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id);
    await chat.sendMessage({ text: 'A' });
    const other = await ann.post(await ann.create(), 'Wait');
    await chat.sendMessage({ text: 'B' });
    expect(JSON.parse(chat.error!.message)).toMatchObject({
      error: { code: 'TOO_MANY_RUNS', retryable: true },
    });

    shop.openGate();
    await other.text();
    await chat.regenerate();
    expect(transcript(await ann.messages(id))).toEqual(['A', 'Echo: A', 'B', 'Echo: B']);
  });

  test("gets a failure's code as data, and the provider's words only reach the log", async () => {
    const shop = await startShop({
      plans: { Fail: [{ error: { status: 401, message: 'Account acme-7 is locked' } }] },
    });
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id);
    await chat.sendMessage({ text: 'Fail' });

    const error = { code: 'PROVIDER_ERROR', message: 'The model could not answer.', retryable: false };
    expect(chat.error?.message).toBe(error.message);
    expect(dataOf(chat.lastMessage, 'error')).toEqual([error]);
    expect(dataOf((await ann.messages(id))[1], 'error')).toEqual([error]);
    expect(shop.logs.join()).toContain('acme-7');
  });

  test('marks a reply that hit the output limit', async () => {
    const shop = await startShop({ plans: { Long: [{ text: 'Half', finishReason: 'length' }] } });
    const ann = shop.as('ann');
    const chat = await openChat(sdk, ann, await ann.create());
    await chat.sendMessage({ text: 'Long' });
    expect(chat.lastMessage?.metadata?.truncated).toBe(true);
  });
});

test.each([1, 2, 3, 7])('pages of %i turns join up to the whole transcript', async (limit) => {
  const look = { toolCalls: [{ name: 'lookup' }] };
  const shop = await startShop({
    plans: { Three: [look, look, 'Done'], Nine: [...Array(8).fill(look), 'Done'] },
  });
  const ann = shop.as('ann');
  const id = await ann.create();
  for (const text of ['Nine', 'A', 'Three', 'B', 'Nine', 'C', 'Three']) await ann.send(id, text);

  const rows: ChatMessage[] = [];
  for (let cursor: string | undefined = ''; cursor !== undefined;) {
    const path = `/conversations/${id}/messages?${new URLSearchParams({ limit: `${limit}`, cursor })}`;
    const page: { rows: ChatMessage[]; cursor?: string } = (await ann.call<typeof page>('GET', path)).body;
    expect(page.rows.length).toBe(Math.min(limit * 2, 14 - rows.length));
    rows.unshift(...page.rows);
    cursor = page.cursor;
  }
  expect(rows).toEqual(await ann.messages(id));
  expect(toolsOf(rows[1])).toHaveLength(8);
});

test("a fixed agent's conversation goes on with the prompt and tools that the host gave it", async () => {
  const shop = await startShop();
  const factory = shop.app.container.resolve(agentServiceFactoryToken);
  const { sessionId } = await factory.runTask({
    userId: 'ann',
    prompt: 'Report',
    systemPrompt: 'Be brief.',
    tools: ['lookup'],
  });
  await shop.as('ann').send(sessionId, 'More');

  expect(transcript(await shop.as('ann').messages(sessionId))).toEqual([
    'Report',
    'Echo: Report',
    'More',
    'Echo: More',
  ]);
  const { messages, tools } = shop.model.requests[1]!;
  expect([messages[0]!.text, tools.map(({ name }) => name)]).toEqual(['Be brief.', ['lookup']]);
});

test('the first message gives a short title, unless the user has given one meanwhile', async () => {
  const shop = await startShop({ plans: { Wait: [{ toolCalls: [{ name: 'wait' }] }] } });
  const ann = shop.as('ann');
  const [long, named] = [await ann.create(), await ann.create()];
  await ann.send(long, ` Two\r\nlines ${'👍'.repeat(100)}`);
  expect((await ann.conversation(long)).title).toBe(`Two lines ${'👍'.repeat(50)}…`);

  const response = await ann.post(named, 'Wait');
  await ann.call('PATCH', `/conversations/${named}`, { title: 'Mine' });
  shop.openGate();
  await response.text();
  expect((await ann.conversation(named)).title).toBe('Mine');
});
