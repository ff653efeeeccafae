import { createAgentHandler } from '@deputykit/server';
import { expect, test } from 'vitest';
import { refusal, streamedText, userMessage } from './support/client.js';
import { startShop, type Plans } from './support/shop.js';

const plans: Plans = { Wait: [{ toolCalls: [{ name: 'wait' }] }, 'Done.'] };

test('a body over the limit gets 413, with or without a stated length, and nothing is stored', async () => {
  const shop = await startShop({ handler: { limits: { bodyBytes: 1000 } } });
  const ann = shop.as('ann');
  const id = await ann.create();
  const body = (length: number) => ({ id, messages: [userMessage('x'.repeat(length))] });
  const postChunked = (length: number) =>
    fetch(`${shop.url}/chat`, {
      method: 'POST',
      headers: { ...ann.headers, 'content-type': 'application/json' },
      body: new Blob([JSON.stringify(body(length))]).stream(),
      duplex: 'half',
    });

  expect(await ann.call('POST', '/chat', body(1000))).toMatchObject(refusal(413, 'BODY_TOO_LARGE'));
  expect((await postChunked(1000)).status).toBe(413);
  expect(await ann.messages(id)).toEqual([]);
  expect(await (await postChunked(500)).text()).toContain('Echo: x');
});

test('runs past the limit get 429, even when they arrive together, and only for that user', async () => {
  const shop = await startShop({ plans, handler: { limits: { runsPerUser: 2 } } });
  const [ann, bob] = [shop.as('ann'), shop.as('bob')];
  const ids = await Promise.all([1, 2, 3, 4].map(() => ann.create()));
  const responses = await Promise.all(ids.map((id) => ann.post(id, 'Wait')));
  expect(responses.map(({ status }) => status).toSorted()).toEqual([200, 200, 429, 429]);
  expect(streamedText(await bob.send(await bob.create(), 'Hi'))).toBe('Echo: Hi');

  shop.openGate();
  await Promise.all(responses.map((response) => response.text()));
  const refused = ids[responses.findIndex(({ status }) => status === 429)]!;
  expect(await ann.messages(refused)).toEqual([]);
  expect(streamedText(await ann.send(refused, 'Hi'))).toBe('Echo: Hi');
});

test('streams past the limit get 429, and a disconnect or a refusal frees its place', async () => {
  const shop = await startShop({ plans, handler: { limits: { streamsPerUser: 1, runsPerUser: 1 } } });
  const ann = shop.as('ann');
  const id = await ann.create();
  expect((await ann.post('nothing', 'Hi')).status).toBe(404);
  expect((await ann.post(id, 'Hi', { timezone: 'Mars/Base' })).status).toBe(400);
  expect((await ann.fetch('GET', `/chat/${id}/stream`)).status).toBe(204);

  const first = await ann.post(id, 'Wait');
  expect(await ann.call('GET', `/chat/${id}/stream`)).toMatchObject(refusal(429, 'TOO_MANY_STREAMS'));
  await first.body!.cancel();
  await expect.poll(async () => (await ann.fetch('GET', `/chat/${id}/stream`)).status).toBe(200);
});

test('bad input gets 400 with its cause', async () => {
  const shop = await startShop();
  const ann = shop.as('ann');
  const id = await ann.create();
  const headers = { ...ann.headers, 'content-type': 'application/json' };
  const answers = {
    'not JSON': await fetch(`${shop.url}/chat`, { method: 'POST', headers, body: '{"id":' }),
    messages: await ann.fetch('POST', '/chat', { id, messages: [] }),
    empty: await ann.post(id, '  '),
    'Mars/Base': await ann.post(id, 'Hi', { timezone: 'Mars/Base' }),
    limit: await ann.fetch('GET', '/conversations?limit=many'),
    cursor: await ann.fetch('GET', `/conversations/${id}/messages?cursor=nonsense`),
    groupBy: await shop.as('mia').fetch('GET', '/admin/usage?groupBy=day,colour'),
  };
  for (const [cause, response] of Object.entries(answers)) {
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(shop.logs).toEqual([]);
});

test('a limit that is not a whole number above 0 is refused at once', async () => {
  const { app } = await startShop();
  const make = (bodyBytes?: number) =>
    createAgentHandler({ app, authenticate: () => null, limits: { bodyBytes } });
  expect(() => make(Number.NaN)).toThrow('limits.bodyBytes');
  expect(make(undefined)).toBeTypeOf('function');
});

test('a time too long for a timer is refused, rather than cutting every stream at once', async () => {
  const { app } = await startShop();
  const limits = { stalledReaderMs: Number.MAX_SAFE_INTEGER };
  expect(() => createAgentHandler({ app, authenticate: () => null, limits })).toThrow(
    'stalledReaderMs may be',
  );
});
