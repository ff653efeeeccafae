import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failure, openDesk, say, type Desk } from './desk.js';

async function answerThrough(desk: Desk, options: object) {
  const app = await desk.start({ service: { options: { ...desk.server.options, ...options } } });
  return (await (await app.agent()).invoke(say())).message?.content;
}

/** Returns the base URL of a server on loopback. */
async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

test("a gateway's redirect is followed, and the model is asked once", async () => {
  const desk = await openDesk(['Done.']);
  const location = `${desk.server.baseURL}/chat/completions`;
  const gateway = vi.fn<RequestListener>((_request, response) => response.writeHead(307, { location }).end());

  expect(await answerThrough(desk, { baseURL: await serve(gateway) })).toBe('Done.');
  expect(gateway).toHaveBeenCalledOnce();
  expect(desk.requests).toHaveLength(1);
});

test.each([
  { origin: 'its own', authorization: 'Bearer key' },
  { origin: 'another', authorization: undefined },
])('a gateway that points to its result on $origin origin is asked once', async (expected) => {
  const desk = await openDesk([]);
  const seen: unknown[] = [];
  const answer: RequestListener = ({ method, headers }, response) => {
    seen.push([method, headers.authorization]);
    if (method === 'POST') return response.writeHead(303, { location }).end();
    const choices = [{ message: { role: 'assistant', content: 'Done.' }, finish_reason: 'stop' }];
    return response.end(JSON.stringify({ choices }));
  };
  const location = expected.authorization ? '/result' : await serve(answer);

  expect(await answerThrough(desk, { baseURL: await serve(answer), apiKey: 'key' })).toBe('Done.');
  expect(seen).toEqual([
    ['POST', 'Bearer key'],
    ['GET', expected.authorization],
  ]);
});

test("a service's own fetch, and a replaced global one, see the request", async () => {
  const desk = await openDesk(() => 'Done.');
  const own = vi.fn(fetch);
  expect(await answerThrough(desk, { fetch: own })).toBe('Done.');
  expect(own).toHaveBeenCalledOnce();

  const global = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => global.mockRestore());
  expect(await answerThrough(desk, {})).toBe('Done.');
  expect(global).toHaveBeenCalledOnce();
});

test('a connection that breaks before any answer is tried again', async () => {
  const desk = await openDesk([]);
  let tries = 0;
  const baseURL = await serve((request) => (tries++, request.socket.destroy()));

  expect((await failure(answerThrough(desk, { baseURL }))).code).toBe('PROVIDER_ERROR');
  expect(tries).toBe(3);
});
