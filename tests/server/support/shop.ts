import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createAgentApp, type AgentActor, type AgentApp, type AgentAppOptions } from '@deputykit/agent-core';
import type { DialectName } from '@deputykit/persistence-kysely';
import { createAgentHandler, type AgentHandler, type AgentHandlerOptions } from '@deputykit/server';
import { startModelServer, type ModelServer, type ScriptedReply } from '@deputykit/testing';
import { defineTools } from '@deputykit/tool-sdk';
import { getRequestListener } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { freshDatabase, serverDialects } from '../../support/databases.js';
import { Client } from './client.js';

const users: Record<string, AgentActor> = {
  ann: { id: 'ann', roles: [], isRoot: false },
  bob: { id: 'bob', roles: [], isRoot: true },
  mia: { id: 'mia', roles: ['manager', 'admin'], isRoot: false },
  lin: { id: 'lin', roles: ['admin'], isRoot: false, locale: 'zh-CN' },
};

/** For each user message, the scripted model's replies in order. It echoes any other message. */
export type Plans = Record<string, readonly (ScriptedReply | string)[]>;

export const refund = (order: string, amount = 10) => ({ name: 'refund', args: { order, amount } });

export interface ShopOptions {
  readonly plans?: Plans;
  /** Default: PostgreSQL under `pnpm test:db`, and otherwise SQLite. */
  readonly dialect?: DialectName;
  readonly app?: Partial<AgentAppOptions>;
  readonly handler?: Partial<AgentHandlerOptions>;
  readonly mount?: (handler: AgentHandler) => RequestListener;
}

export interface Site {
  readonly app: AgentApp;
  readonly handler: AgentHandler;
  readonly url: string;
  as(user: string): Client;
}

export interface Shop extends Site {
  readonly model: ModelServer;
  readonly database: string;
  /** What the tools did, in order. */
  readonly effects: string[];
  readonly logs: string[];
  /** Lets every call of the tool `wait` return, from now on. */
  openGate(): void;
  /** Another app and server on the same database. */
  startAnother(): Promise<Site>;
}

/** A shop's employees behind a real HTTP server, on a real database and the strict scripted model server. */
export async function startShop(options: ShopOptions = {}): Promise<Shop> {
  const { plans = {}, mount = (handler) => getRequestListener((request) => handler(request)) } = options;
  const database = await freshDatabase(options.dialect ?? serverDialects[0] ?? 'sqlite');
  const model = await startModelServer(({ messages }) => {
    const at = messages.findLastIndex(({ role }) => role === 'user');
    const step = messages.slice(at).filter(({ role }) => role === 'assistant').length;
    return plans[messages[at]!.text]?.[step] ?? `Echo: ${messages[at]!.text.slice(0, 100)}`;
  });
  onTestFinished(() => model.close());

  const effects: string[] = [];
  const logs: string[] = [];
  const log = (details: object, message?: string): void => void logs.push(JSON.stringify([details, message]));
  let openGate!: () => void;
  const gate = new Promise<void>((resolve) => (openGate = resolve));

  async function startSite(): Promise<Site> {
    const app = await createAgentApp({
      persistence: database.persistence(),
      users: { findActor: (id) => users[id] },
      llmProviders: { compatible: createOpenAICompatible },
      llmServices: { main: model.llmService },
      logger: { debug() {}, info: log, warn: log, error: log },
      tools: createTools(effects, gate),
      employees: [
        {
          username: 'clerk',
          systemPrompt: 'You are the clerk.',
          tools: ['refund', 'lookup', 'wait', 'dispatch-sub-agent-task'].map((name) => ({ name })),
        },
        { username: 'billing', systemPrompt: 'You do billing.', tools: [{ name: 'refund' }] },
        { username: 'auditor', systemPrompt: 'You audit.' },
      ],
      translations: { zh: { shop: { 'Refund order': '订单退款' } } },
      canUseEmployee: ({ actor, employee }) => employee.username !== 'auditor' || actor.id === 'mia',
      canDecide: ({ approver, conversation, action }) =>
        Number(action.args['amount']) > 100
          ? approver.roles.includes('manager')
          : approver.id === conversation.userId,
      ...options.app,
    });
    const handler = createAgentHandler({
      app,
      authenticate: (request) => users[request.headers.get('x-user') ?? ''],
      isAdmin: (actor) => actor.roles.includes('admin'),
      ...options.handler,
      limits: { pollMs: 20, ...options.handler?.limits },
    });
    const server = createServer(mount(handler));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(async () => {
      openGate();
      await app.shutdown();
      server.close();
      server.closeAllConnections();
    });
    const { port } = server.address() as AddressInfo;
    const url = `http://127.0.0.1:${port}${options.handler?.basePath ?? '/api/aiEmployee'}`;
    return { app, handler, url, as: (user) => new Client(url, user) };
  }

  return {
    ...(await startSite()),
    model,
    database: database.url,
    effects,
    logs,
    openGate,
    startAnother: startSite,
  };
}

function createTools(effects: string[], gate: Promise<void>): AgentAppOptions['tools'] {
  const none = z.object({});
  return [
    defineTools({
      i18n: { namespace: 'shop' },
      introduction: { title: 'Refund order' },
      definition: {
        name: 'refund',
        description: 'Refund an order.',
        schema: z.object({ order: z.string(), amount: z.number().positive() }),
      },
      preview: (_ctx, { order, amount }) => ({ status: 'success', content: `${amount} for ${order}` }),
      invoke({ actor, runtime }, { order, amount }) {
        effects.push(`refund ${order} ${amount} as ${actor.id}`);
        return {
          status: 'success',
          content: { refunded: order, header: runtime.getHeader?.('x-user') ?? null },
        };
      },
    }),
    defineTools({
      defaultPermission: 'ALLOW',
      definition: { name: 'lookup', description: 'Look an order up.', schema: none },
      invoke() {
        effects.push('lookup');
        return { status: 'success', content: { total: 10 } };
      },
    }),
    defineTools({
      defaultPermission: 'ALLOW',
      definition: { name: 'wait', description: 'Wait for the test.', schema: none },
      async invoke() {
        effects.push('wait');
        await gate;
        return { status: 'success', content: 'waited' };
      },
    }),
    defineTools({
      scope: 'CUSTOM',
      definition: { name: 'export', description: 'Export the orders.', schema: none },
      invoke() {
        effects.push('export');
        return { status: 'success', content: 'exported' };
      },
    }),
  ];
}
