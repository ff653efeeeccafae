import { createAgentApp, type AgentApp } from '@deputykit/agent-core';
import { authorizationToken } from '@deputykit/authz-bridge';
import { dataTools } from '@deputykit/data-tools';
import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { defineAIEmployee } from '@deputykit/tool-sdk';
import { createWorkerProvider } from '@deputykit/worker';
import { authorization, users } from './access.js';
import { openModel } from './model.js';
import { reportTask } from './report-task.js';
import { database, dialect } from './settings.js';
import { shopToken, type Shop } from './shop.js';

const analyst = defineAIEmployee({
  username: 'analyst',
  systemPrompt: "Answer questions about the shop's orders, from its data alone.",
  skills: ['data-metadata', 'data-query'],
});

/** On PostgreSQL, the one database holds the shop, the conversations and the queue. */
export async function startApp(shop: Shop, concurrency: number): Promise<AgentApp & { model: string }> {
  const { llmProviders, llmServices, label, close } = await openModel();
  const app = await createAgentApp({
    persistence: kyselyPersistence(shop, { dialect }),
    users,
    llmProviders,
    llmServices,
    employees: [analyst],
    budgets: { tokensPerRun: 200_000 },
    providers: [
      {
        register: (container) =>
          void container.instance(shopToken, shop).instance(authorizationToken, authorization),
        shutdown: close,
      },
      dataTools({
        dataSources: { shop: { db: shop, dialect, collections: { orders: { table: 'sample_orders' } } } },
      }),
      ...(dialect === 'postgres'
        ? [createWorkerProvider({ url: database, tasks: [reportTask], concurrency })]
        : []),
    ],
  });
  return { ...app, model: label };
}
