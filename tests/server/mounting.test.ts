import type { RequestListener } from 'node:http';
import type { AgentHandler } from '@deputykit/server';
import { getRequestListener } from '@hono/node-server';
import express from 'express';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { approvalIds, openChat, textOf, untilReply, versions } from './support/chat.js';
import { refund, startShop } from './support/shop.js';

const hosts: Record<string, (handler: AgentHandler) => RequestListener> = {
  Hono: (handler) => getRequestListener(new Hono().all('/api/aiEmployee/*', (c) => handler(c.req.raw)).fetch),
  Express: (handler) =>
    express().all('/api/aiEmployee/*path', getRequestListener(handler)).use(express.json()),
  // Next.js calls the export that is named after the method, with the request and its route parameters.
  'a route module in the style of Next.js'(handler) {
    const route: Record<string, AgentHandler> = {
      GET: handler,
      POST: handler,
      PATCH: handler,
      DELETE: handler,
    };
    return getRequestListener((request) => route[request.method]!(request, { params: Promise.resolve({}) }));
  },
};

test.each(Object.entries(hosts))(
  'mounted in %s, it streams as the run goes, and takes an approval',
  async (_name, mount) => {
    const shop = await startShop({
      mount,
      plans: { Go: [{ text: 'Early. ', toolCalls: [{ name: 'wait' }, refund('A')] }, 'Done.'] },
    });
    const ann = shop.as('ann');
    const id = await ann.create();
    const chat = await openChat(versions[0]!.sdk, ann, id);
    const sent = chat.sendMessage({ text: 'Go' });
    await expect.poll(() => textOf(chat.lastMessage)).toBe('Early. ');
    shop.openGate();
    await sent;
    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true });
    await untilReply(chat, 'Done.');

    expect(shop.effects).toEqual(['wait', 'refund A 10 as ann']);
    expect((await ann.call('PATCH', `/conversations/${id}`, { title: '<b>退款</b>' })).body).toMatchObject({
      title: '<b>退款</b>',
    });
    expect((await ann.call('DELETE', `/conversations/${id}`)).status).toBe(204);
    expect(await ann.rows('/conversations')).toEqual([]);
  },
);

test('mounted after a body parser, it logs the fix rather than blaming the client', async () => {
  const errors: object[] = [];
  const shop = await startShop({
    mount: (handler) =>
      express().use(express.json()).all('/api/aiEmployee/*path', getRequestListener(handler)),
    app: { logger: { ...console, error: (details) => errors.push(details) } },
  });
  expect((await shop.as('ann').call('POST', '/conversations', { username: 'clerk' })).status).toBe(500);
  expect(errors).toMatchObject([{ err: { message: expect.stringContaining('before any body parser') } }]);
});

test("takes another base path, the host's context, its frontend tools, and hands it each run", async () => {
  const runs: Promise<void>[] = [];
  const shop = await startShop({
    mount: (handler) => getRequestListener((request) => handler(request, 'ann')),
    handler: {
      basePath: '/ai',
      authenticate: (_request, id) => ({ id: String(id), roles: [], isRoot: false }),
      agentState: () => ({ frontendTools: [{ name: 'open-page', description: 'Open a page.' }] }),
      waitUntil: (run) => void runs.push(run),
    },
  });
  const client = shop.as('nobody');
  const id = await client.create();
  await (await client.post(id, 'Hi')).body!.cancel();
  await Promise.all(runs);

  expect(await shop.as('ann').conversation(id)).toMatchObject({ status: 'completed' });
  expect(shop.model.requests[0]!.tools.map(({ name }) => name)).toContain('executeFrontendTool');
  expect((await shop.handler(new Request('http://localhost/api/aiEmployee/employees'))).status).toBe(404);
});
