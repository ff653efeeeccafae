// The main job, against a scripted model server. `ask` pauses on a refund; `approve`, in a new process, finishes it.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { agentServiceFactoryToken, aiConversationsManagerToken, createAgentApp } from '@deputykit/agent-core';
import { createAuthorization, scopeFor } from '@deputykit/authz-bridge';
import { bindDecision } from '@deputykit/authz-bridge/kysely';
import { once } from '@deputykit/persistence-kysely';
import { openSqlite, sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { startModelServer } from '@deputykit/testing';
import { sql, type Generated } from 'kysely';
import { ordersToken, refundOrder } from './refund-order.js';

const actor = { id: 'ada', roles: [], isRoot: false };
const logger = console;

const db = openSqlite<{ refunds: { id: Generated<number>; orderId: string } }>('shop.db');
await sql`create table if not exists refunds (id integer primary key, "orderId" text)`.execute(db);
const resource = { type: 'database.collection', id: 'shop.refunds' };
const authz = createAuthorization({
  grants: [{ subject: { type: 'user', id: 'ada' }, resource, actions: ['create', 'read'] }],
});

const server = await startModelServer(({ lastMessage }) =>
  lastMessage.role === 'tool'
    ? lastMessage.text
    : { toolCalls: [{ name: 'refund-order', args: { orderId: '7' } }] },
);
const app = await createAgentApp({
  persistence: sqlitePersistence('agents.db'),
  users: { findActor: (id) => (id === actor.id ? actor : undefined) },
  llmProviders: { compatible: createOpenAICompatible },
  llmServices: {
    main: {
      provider: 'compatible',
      options: { name: 'main', baseURL: server.baseURL, apiKey: 'test-key', includeUsage: true },
      enabledModels: ['m1'],
    },
  },
  tools: [refundOrder],
});
app.container.instance(ordersToken, {
  async refund(user, orderId) {
    await (await scopeFor(authz, user)).require({ resource, action: 'create', record: { orderId } });
    return once(db, `refund:${orderId}`, (trx) =>
      trx.insertInto('refunds').values({ orderId }).returning('id as refundId').executeTakeFirstOrThrow(),
    );
  },
});
const conversations = app.container.resolve(aiConversationsManagerToken);
const factory = app.container.resolve(agentServiceFactoryToken);

async function ask() {
  const { sessionId } = await conversations.create({ userId: actor.id, title: 'Refund' });
  const agent = await factory.createAgent({ sessionId, actor, runtime: { logger }, tools: ['refund-order'] });
  return agent.invoke({ userMessages: [{ role: 'user', content: 'Refund order 7.' }] });
}

async function approve() {
  const { sessionId, interrupt } = (await conversations.listPendingApprovals({ actor })).rows[0]!;
  const later = await factory.openAgent({ sessionId, actor, runtime: { logger } });
  return later.resumeInvoke({
    userDecisions: { interruptId: interrupt.id, decisions: [{ type: 'approve' }] },
  });
}

const result = await (process.argv[2] === 'ask' ? ask() : approve());
const read = await (await scopeFor(authz, actor)).authorize({ resource, action: 'read' });
const refunds = await bindDecision(db, 'refunds', read, { dialect: 'sqlite' })
  .select(['id', 'orderId'])
  .execute();
console.log(JSON.stringify({ ...result, refunds }));
await Promise.all([app.shutdown(), db.destroy(), server.close()]);
