import { join } from 'node:path';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createAgentApp, type AgentApp, type DecisionRequest } from '@deputykit/agent-core';
import { authorizationToken } from '@deputykit/authz-bridge';
import { dataTools, type CollectionOptions } from '@deputykit/data-tools';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import type { ServiceProvider } from '@deputykit/tool-sdk';
import { ParcelPlugin, shipmentsToken } from 'deputy-example-plugin';
import { analyst, support } from './agents/employees.js';
import { connectModel, type Model } from './agents/model.js';
import { getOrder, refundOrder } from './agents/tools.js';
import { translations } from './agents/translations.js';
import { openDatabase, type Database } from './business/database.js';
import { APPROVALS, authorization, can } from './business/grants.js';
import { Orders, ordersToken } from './business/orders.js';
import { addSampleData } from './business/sample-data.js';
import { findActor } from './business/staff.js';
import { Tickets, ticketsToken } from './business/tickets.js';
import { logger } from './logger.js';

export interface Helpdesk {
  /** `app.shutdown()` closes the other two as well. */
  readonly app: AgentApp;
  readonly db: Database;
  readonly model: Model;
}

/** All of the wiring. `folder` holds two SQLite files: the shop's own, and the agents' record. */
export async function openHelpdesk(folder: string, env?: NodeJS.ProcessEnv): Promise<Helpdesk> {
  const db = await openDatabase(join(folder, 'shop.db'));
  await addSampleData(db);
  const model = await connectModel(env);

  const services: ServiceProvider = {
    register(container) {
      const orders = new Orders(db, authorization);
      container.instance(authorizationToken, authorization);
      container.instance(ordersToken, orders);
      container.instance(shipmentsToken, orders);
      container.instance(ticketsToken, new Tickets(db, authorization, orders));
    },
    async shutdown() {
      await Promise.all([db.destroy(), model.close()]);
    },
  };

  const app = await createAgentApp({
    persistence: sqlitePersistence(join(folder, 'agents.db')),
    users: { findActor },
    llmProviders: { compatible: createOpenAICompatible },
    llmServices: { main: model.service },
    tools: [getOrder, refundOrder],
    employees: [support, analyst],
    providers: [
      services,
      new ParcelPlugin(),
      dataTools({ dataSources: { shop: { db, dialect: 'sqlite', collections } } }),
    ],
    translations,
    canDecide,
    logger,
  });
  return { app, db, model };
}

/** Asked again with the arguments of an edit, so a clerk cannot raise a small refund past the limit. */
function canDecide({ approver, conversation, action }: DecisionRequest): Promise<boolean> {
  const amount = action.toolCall.name === refundOrder.definition.name ? action.args.amount : 0;
  return can(approver, {
    resource: APPROVALS,
    action: 'decide',
    record: { owner: conversation.userId, amount },
  });
}

/** What the analyst can query, each user within their own grants. */
const collections: Record<string, CollectionOptions> = {
  customers: {},
  orders: {
    fields: { dueAt: { storedAs: 'iso' }, deliveredAt: { storedAs: 'iso' } },
    relations: { customer: { collection: 'customers', from: 'customerId', to: 'id' } },
  },
  refunds: {
    description: 'Money given back to customers.',
    fields: { createdAt: { storedAs: 'iso' } },
    relations: { order: { collection: 'orders', from: 'orderId', to: 'id' } },
  },
};
