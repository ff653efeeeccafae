import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { agentServiceFactoryToken, aiConversationsManagerToken, createAgentApp } from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { startModelServer } from '@deputykit/testing';
import { createServiceToken, defineTools, type AgentActor } from '@deputykit/tool-sdk';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';

interface Orders {
  refund(actor: AgentActor, orderId: string): Promise<{ refundId: string }>;
}

const ordersToken = createServiceToken<Orders>('@shop/orders');
const refundOrder = defineTools({
  scope: 'SPECIFIED',
  execution: 'backend',
  defaultPermission: 'ASK',
  i18n: { namespace: '@shop/app' },
  introduction: { title: 'Refund order', about: 'Give the money for one order back.' },
  definition: {
    name: 'refund-order',
    description: 'Refund one order.',
    schema: z.object({ orderId: z.string() }),
  },
  dependencies: { orders: ordersToken },
  idempotent: true,
  invoke: async (ctx, { orderId }) => ({
    status: 'success',
    content: await ctx.deps.orders.refund(ctx.actor, orderId),
  }),
});

test.each(['invoke', 'stream'] as const)('an approved call survives a restart (%s)', async (form) => {
  const folder = await mkdtemp(join(tmpdir(), 'deputy-'));
  const scripted = await startModelServer([
    { toolCalls: [{ name: 'refund-order', args: { orderId: '7' } }] },
    'Refunded.',
  ]);
  onTestFinished(() => scripted.close().then(() => rm(folder, { recursive: true })));
  const actor = { id: 1, roles: ['clerk'], isRoot: false };
  const runtime = { logger: pino({ level: 'silent' }) };
  const refunds: unknown[] = [];

  async function start() {
    const app = await createAgentApp({
      persistence: sqlitePersistence(join(folder, 'agents.db')),
      users: { findActor: (id) => (id === '1' ? actor : undefined) },
      llmProviders: { compatible: createOpenAICompatible },
      llmServices: { main: scripted.llmService },
      tools: [refundOrder],
    });
    app.container.instance(ordersToken, {
      refund: async ({ id }, orderId) => ({ refundId: `r${refunds.push([id, orderId])}` }),
    });
    return { app, factory: app.container.resolve(agentServiceFactoryToken) };
  }

  const first = await start();
  const conversations = first.app.container.resolve(aiConversationsManagerToken);
  const { sessionId } = await conversations.create({ userId: actor.id, title: 'Refund' });
  const agent = await first.factory.createAgent({ sessionId, actor, runtime, tools: ['refund-order'] });
  const { interrupt } = await agent.invoke({ userMessages: [{ role: 'user', content: 'Refund order 7.' }] });
  expect(interrupt?.actions).toMatchObject([{ toolCall: { name: 'refund-order' }, args: { orderId: '7' } }]);
  expect(refunds).toEqual([]);
  await first.app.shutdown();

  const second = await start();
  const later = await second.factory.openAgent({ sessionId, actor, runtime });
  const request = {
    userDecisions: { interruptId: interrupt!.id, decisions: [{ type: 'approve' as const }] },
  };
  let answer = '';
  if (form === 'invoke') answer = (await later.resumeInvoke(request)).message!.content;
  else
    for await (const event of later.resumeStream(request))
      answer += event.type === 'content' ? event.content : '';
  await second.app.shutdown();

  expect(answer).toBe('Refunded.');
  expect(refunds).toEqual([[1, '7']]);
  expect(scripted.requests[1]!.lastMessage.text).toBe('{"status":"success","content":{"refundId":"r1"}}');
});
