// A small application for the storage tests. It needs no test runner, so the fixture script uses it too.
import { randomUUID } from 'node:crypto';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  aiUsageManagerToken,
  createAgentApp,
  type AgentAppOptions,
  type AgentInvokeResult,
  type LLMService,
} from '@deputykit/agent-core';
import { once } from '@deputykit/persistence-kysely';
import type { ModelRequest } from '@deputykit/testing';
import { defineTools } from '@deputykit/tool-sdk';
import type { Kysely } from 'kysely';
import { z } from 'zod';

export interface ShopTables {
  refunds: { id: string; item: string };
}

export interface ShopOptions extends Pick<AgentAppOptions, 'persistence' | 'limits'> {
  readonly business: Kysely<ShopTables>;
  readonly llmService: LLMService;
  /** The body of the tool `lookup`. */
  readonly lookup?: (item: string, signal: AbortSignal) => unknown;
}

export const userId = 'ada';

export const actor = { id: userId, roles: [], isRoot: false };
const logger = { debug() {}, info() {}, warn() {}, error() {} };
const schema = z.object({ item: z.string() });

/** The scripted model. To "lookup 7, refund 8" it makes those calls, one a reply, and then says "Done." */
export function followOrders({ messages }: ModelRequest) {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  const done = messages.slice(start).filter(({ role }) => role === 'tool').length;
  const order = [...messages[start]!.text.matchAll(/(lookup|refund) (\w+)/g)][done];
  return order ? { toolCalls: [{ name: order[1]!, args: { item: order[2] } }] } : 'Done.';
}

export function say(content: string) {
  return { userMessages: [{ role: 'user' as const, content }] };
}

export function approve({ interrupt }: Pick<AgentInvokeResult, 'interrupt'>) {
  return { userDecisions: { interruptId: interrupt!.id, decisions: [{ type: 'approve' as const }] } };
}

export async function createRefundsTable(db: Kysely<ShopTables>): Promise<void> {
  await db.schema
    .createTable('refunds')
    .addColumn('id', 'varchar(36)')
    .addColumn('item', 'varchar(36)')
    .execute();
}

/** Each app stands for one process. */
export async function startShop({
  business,
  llmService,
  lookup = (item) => `Order ${item}`,
  ...options
}: ShopOptions) {
  const tools = [
    defineTools({
      defaultPermission: 'ALLOW',
      definition: { name: 'lookup', description: 'Look an order up.', schema },
      invoke: async ({ runtime }, { item }) => ({
        status: 'success',
        content: await lookup(item, runtime.signal),
      }),
    }),
    defineTools({
      idempotent: true,
      definition: { name: 'refund', description: 'Refund an order.', schema },
      invoke: async (_, { item }) => ({
        status: 'success',
        content: await once(business, `refund:${item}`, async (transaction) => {
          const id = randomUUID();
          await transaction.insertInto('refunds').values({ id, item }).execute();
          return id;
        }),
      }),
    }),
  ];
  const app = await createAgentApp({
    ...options,
    users: { findActor: (id) => ({ ...actor, id }) },
    llmProviders: { compatible: createOpenAICompatible },
    llmServices: { main: llmService },
    tools,
    logger,
  });
  const conversations = app.container.resolve(aiConversationsManagerToken);
  const factory = app.container.resolve(agentServiceFactoryToken);
  const messages = async (sessionId: string) => (await conversations.getMessages({ sessionId, userId })).rows;
  return {
    conversations,
    factory,
    usage: app.container.resolve(aiUsageManagerToken),
    shutdown: () => app.shutdown(),
    async newAgent(title?: string) {
      const { sessionId } = await conversations.create({ userId, title });
      return factory.createAgent({ sessionId, actor, runtime: { logger }, tools: ['lookup', 'refund'] });
    },
    openAgent: (sessionId: string) => factory.openAgent({ sessionId, actor, runtime: { logger } }),
    get: (sessionId: string) => conversations.get({ sessionId, userId }),
    messages,
    calls: async (sessionId: string) =>
      (await messages(sessionId)).flatMap(({ toolCalls = [] }) => toolCalls),
  };
}
