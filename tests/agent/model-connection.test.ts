import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failure, openDesk, say, type Desk } from './desk.js';

async function answerThrough(desk: Desk, options: object) {
  const app = await desk.start({ service: { options: { ...desk.server.options, ...options } } });
  return (await (await app.agent()).invoke(say())).message?.content;
}

test("a gateway's redirect is followed, and the model is asked once", async () => {
  const desk = await openDesk(['Done.']);
  const location = `${desk.server.baseURL}/chat/completions`;
  const gateway = createServer((_request, response) => response.writeHead(307, { location }).end());
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void gateway.close());

  const baseURL = `http://127.0.0.1:${(gateway.address() as AddressInfo).port}/v1`;
  expect(await answerThrough(desk, { baseURL })).toBe('Done.');
  expect(desk.requests).toHaveLength(1);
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
  const broken = createServer((request) => (tries++, request.socket.destroy()));
  await once(broken.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void broken.close());

  const baseURL = `http://127.0.0.1:${(broken.address() as AddressInfo).port}/v1`;
  expect((await failure(answerThrough(desk, { baseURL }))).code).toBe('PROVIDER_ERROR');
  expect(tries).toBe(3);
});
