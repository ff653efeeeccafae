import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineTools } from '@deputykit/tool-sdk';
import { getRequestListener } from '@hono/node-server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { dataOf, openChat, textOf, toolsOf, versions } from './support/chat.js';
import { Client, readChunks, refusal, streamedText } from './support/client.js';
import { startShop, type Plans } from './support/shop.js';

const plans: Plans = {
  Story: [
    { reasoning: 'Hm.', text: ['a ', 'b '], chunkDelayMs: 3, toolCalls: [{ name: 'lookup' }] },
    { text: ['c ', 'd ', 'e'], chunkDelayMs: 3 },
  ],
  Wait: [{ text: 'First. ', toolCalls: [{ name: 'lookup' }, { name: 'wait' }] }, 'Second.'],
  Crash: [
    { text: 'Stored. ', toolCalls: [{ name: 'lookup' }] },
    { text: 'Half', fault: 'stall' },
  ],
  Stall: [{ text: 'Half', fault: 'stall' }],
};

/** A `fetch` whose posts lose their connection after this many events. */
function breakAfter(count: number, onBreak: () => void): typeof fetch {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (init?.method !== 'POST') return response;
    async function* cut(): AsyncGenerator<Buffer> {
      let [seen, rest] = [0, ''];
      for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
        const events = (rest + text).split('\n\n');
        rest = events.pop()!;
        for (const event of events) {
          if (seen++ === count) {
            onBreak();
            throw new TypeError('network error');
          }
          yield Buffer.from(`${event}\n\n`);
        }
      }
    }
    return new Response(cut(), response);
  };
}

describe.each(versions)('reconnecting with the chat client of AI SDK $version', ({ sdk }) => {
  test.each(['the same server', 'another server'])(
    'a drop after each event in turn gives the same text through %s, and stops nothing',
    async (where) => {
      const shop = await startShop({ plans });
      const ann = shop.as('ann');
      const { url } = where === 'another server' ? await shop.startAnother() : shop;
      let runs = 0;
      for (let broke = true; broke; runs++) {
        broke = false;
        const post = breakAfter(runs, () => (broke = true));
        const chat = await openChat(sdk, ann, await ann.create(), {
          fetch: (to, init) => post(init?.method === 'GET' ? String(to).replace(shop.url, url) : to, init),
        });
        await chat.sendMessage({ text: 'Story' });
        await chat.resumeStream();
        expect(chat.status).toBe('ready');
        expect(chat.messages.map(textOf)).toEqual(['Story', 'a b c d e']);
        expect(toolsOf(chat.lastMessage)).toMatchObject([{ state: 'output-available' }]);
      }
      expect(runs).toBeGreaterThan(15);
      expect(shop.effects).toHaveLength(runs);
      expect(shop.model.requests).toHaveLength(runs * 2);
    },
  );

  test.each(['the same server', 'another server'])(
    'a reloaded page follows a run through %s',
    async (where) => {
      const shop = await startShop({ plans });
      const id = await shop.as('ann').create();
      await (await shop.as('ann').post(id, 'Wait')).body!.cancel();
      await expect.poll(() => shop.effects).toContain('wait');

      const site = where === 'another server' ? await shop.startAnother() : shop;
      const chat = await openChat(sdk, site.as('ann'), id);
      const resumed = chat.resumeStream();
      await expect.poll(() => chat.status).toBe('streaming');
      await expect
        .poll(() => dataOf(chat.lastMessage, 'tool'))
        .toMatchObject([{ state: 'done' }, { state: 'running' }]);
      shop.openGate();
      await resumed;
      expect(chat.messages.map(textOf)).toEqual(['Wait', 'First. Second.']);
      expect(dataOf(chat.lastMessage, 'tool')).toMatchObject([
        { outcome: 'success' },
        { outcome: 'success' },
      ]);
    },
  );

  test('Stop keeps finished results, and the next message goes through at once', async () => {
    const shop = await startShop({ plans });
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(sdk, ann, id);
    const sent = chat.sendMessage({ text: 'Wait' });
    await expect
      .poll(() => dataOf(chat.lastMessage, 'tool'))
      .toMatchObject([{ state: 'done' }, { state: 'running' }]);
    expect((await ann.call('POST', `/conversations/${id}/stop`)).body).toEqual({ stopped: true });
    expect(await ann.conversation(id)).toMatchObject({ status: 'aborted', busy: false });
    await sent;

    expect(chat.status).toBe('ready');
    expect(dataOf(chat.lastMessage, 'tool')).toMatchObject([{ outcome: 'success' }, { outcome: 'unknown' }]);
    await chat.sendMessage({ text: 'Next' });
    expect(textOf(chat.lastMessage)).toBe('Echo: Next');
  });
});

test("Stop through another server aborts the model's request, and each stream ends once", async () => {
  const shop = await startShop({ plans, app: { limits: { leaseMs: 1500 } } });
  const [here, there] = [shop.as('ann'), (await shop.startAnother()).as('ann')];
  const id = await here.create();
  const streams = [await here.post(id, 'Stall'), await there.fetch('GET', `/chat/${id}/stream`)];
  await expect.poll(() => shop.model.requests).toHaveLength(1);
  expect((await there.call('POST', `/conversations/${id}/stop`)).body).toEqual({ stopped: true });

  for (const chunks of await Promise.all(streams.map(readChunks))) {
    expect(chunks.filter(({ type }) => ['finish', 'abort', 'error'].includes(type))).toEqual([
      { type: 'abort' },
    ]);
  }
  await expect.poll(() => shop.model.requests[0]!.signal.aborted).toBe(true);
  expect((await there.call('POST', `/conversations/${id}/stop`)).body).toEqual({ stopped: false });
});

test('when the process of a run is killed, a reader elsewhere gets its stored steps and an end, and can go on', async () => {
  const crash = [...plans['Crash']!];
  const shop = await startShop({ plans: { Crash: crash }, dialect: 'sqlite' });
  const file = new URL('../../scripts/bench-streams-server.mjs', import.meta.url);
  const child = fork(file, [shop.model.baseURL, shop.database, '1000'], { execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void child.kill());
  const [url] = (await once(child, 'message')) as [string];
  const ann = shop.as('ann');
  const id = await ann.create();
  await (await new Client(url, 'ann').post(id, 'Crash')).body!.cancel();
  await expect.poll(() => shop.model.requests, { timeout: 10_000 }).toHaveLength(2);
  const response = await ann.fetch('GET', `/chat/${id}/stream`);
  child.kill('SIGKILL');

  const chunks = await readChunks(response);
  expect(streamedText(chunks)).toBe('Stored. ');
  expect(chunks.slice(-2)).toMatchObject([
    { data: { code: 'RUN_LOST', retryable: true } },
    { type: 'error' },
  ]);

  crash[1] = 'Whole.';
  expect((await ann.call('POST', `/conversations/${id}/recover`)).body).toEqual({ started: true });
  expect(streamedText(await readChunks(await ann.fetch('GET', `/chat/${id}/stream`)))).toBe('Stored. Whole.');
  expect(shop.model.requests).toHaveLength(3);
  expect(streamedText(await ann.send(id, 'Next'))).toBe('Echo: Next');
});

test('a conversation with no turn has no stream, and a busy one takes no message', async () => {
  const shop = await startShop({ plans });
  const ann = shop.as('ann');
  const id = await ann.create();
  expect((await ann.fetch('GET', `/chat/${id}/stream`)).status).toBe(204);
  await ann.post(id, 'Wait');
  const second = await ann.post(id, 'Hi');
  expect({ status: second.status, body: await second.json() }).toMatchObject(
    refusal(409, 'CONVERSATION_BUSY'),
  );
});

describe('a slow reader', () => {
  const text = Array.from({ length: 5000 }, (_, index) => `${index} `.padEnd(40, '.'));

  /** Straight to the handler, since the kernel's socket buffers would take a reply of this size whole. */
  async function startUnread(stalledReaderMs: number) {
    const shop = await startShop({ plans: { Long: [{ text }] }, handler: { limits: { stalledReaderMs } } });
    const ann = shop.as('ann');
    const id = await ann.create();
    const body = JSON.stringify({
      id,
      messages: [{ id: 'm', role: 'user', parts: [{ type: 'text', text: 'Long' }] }],
    });
    const headers = { ...ann.headers, 'content-type': 'application/json' };
    const response = await shop.handler(new Request(`${shop.url}/chat`, { method: 'POST', headers, body }));
    await expect.poll(() => ann.conversation(id), { timeout: 20_000 }).toMatchObject({ status: 'completed' });
    return { ann, id, response };
  }

  test('holds up no run, and has no queue of events: it gets the text in a few large deltas', async () => {
    const chunks = await readChunks((await startUnread(60_000)).response);
    expect(streamedText(chunks)).toBe(text.join(''));
    expect(chunks.length).toBeLessThan(30);
  });

  test('is cut off once it has stalled, and can reconnect', async () => {
    const { ann, id, response } = await startUnread(200);
    await expect(response.body!.getReader().closed).rejects.toThrow('stalledReaderMs');
    expect(streamedText(await readChunks(await ann.fetch('GET', `/chat/${id}/stream`)))).toBe(text.join(''));
  });

  test('is not one who waits for a quiet run: that one gets heartbeats', async () => {
    const shop = await startShop({ plans, handler: { limits: { stalledReaderMs: 100 } } });
    const ann = shop.as('ann');
    const response = await ann.post(await ann.create(), 'Wait');
    let received = '';
    for await (const piece of response.body!.pipeThrough(new TextDecoderStream())) {
      received += piece;
      if (received.split('\n:\n').length > 10) shop.openGate();
    }
    expect(streamedText(await readChunks(new Response(received)))).toBe('First. Second.');
  });
});

describe('with tool results larger than the buffers of a socket', () => {
  const dump = defineTools({
    defaultPermission: 'ALLOW',
    definition: { name: 'dump', description: 'Dump the orders.', schema: z.object({}) },
    invoke: () => ({ status: 'success', content: '订'.repeat(2_500_000) }),
  });

  async function startDumped() {
    let outgoing!: ServerResponse;
    const shop = await startShop({
      plans: { Dump: [{ toolCalls: [{ name: 'dump' }, { name: 'dump' }] }, 'Done.'] },
      app: { tools: [dump], employees: [{ username: 'clerk', systemPrompt: '', tools: [{ name: 'dump' }] }] },
      handler: { limits: { stalledReaderMs: 1000, streamsPerUser: 1 } },
      mount(handler) {
        const listener = getRequestListener((request) => handler(request));
        return (request, response) => listener(request, (outgoing = response));
      },
    });
    const ann = shop.as('ann');
    const id = await ann.create();
    await (await ann.post(id, 'Dump')).body!.cancel();
    await expect.poll(() => ann.conversation(id), { timeout: 20_000 }).toMatchObject({ status: 'completed' });
    return { shop, ann, url: `${shop.url}/chat/${id}/stream`, latestResponse: () => outgoing };
  }

  test('a socket that is not read holds little, is closed, and frees its slot', async () => {
    const { ann, url, latestResponse } = await startDumped();
    const [incoming] = (await once(get(url, { headers: ann.headers }), 'response')) as [IncomingMessage];
    const outgoing = latestResponse();
    let held = 0;
    await expect
      .poll(() => ((held = Math.max(held, outgoing.writableLength)), outgoing.destroyed), { timeout: 10_000 })
      .toBe(true);

    expect(held).toBeLessThan(200_000);
    await expect(incoming.toArray()).rejects.toThrow('aborted');
    expect((await fetch(url, { headers: ann.headers })).status).toBe(200);
  });

  test('a reader that needs longer than stalledReaderMs for one of them, but keeps reading, gets it all', async () => {
    const { shop, ann, url } = await startDumped();
    const response = await shop.handler(new Request(url, { headers: ann.headers }));
    const pieces: Uint8Array[] = [];
    for await (const piece of response.body!) {
      if (pieces.push(piece) < 150) await sleep(piece.length / 5000);
    }
    const chunks = await readChunks(new Response(Buffer.concat(pieces)));
    const outputs = chunks.flatMap(({ output }) => output ?? []);
    expect(outputs.map((output) => output === '订'.repeat(2_500_000))).toEqual([true, true]);
  });
});
