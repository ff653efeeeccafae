import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  createAgentApp,
  type AgentRequest,
} from '@deputykit/agent-core';
import { authorizationToken, createAuthorization } from '@deputykit/authz-bridge';
import { dataTools } from '@deputykit/data-tools';
import { createScriptedModel } from '@deputykit/testing';
import { defineTools, toolsManagerToken } from '@deputykit/tool-sdk';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { freshDatabase } from '../support/databases.js';
import { bootTools, grant } from './harness.js';

const actor = { id: 'ann', roles: [], isRoot: false };
const runtime = { logger: { debug() {}, info() {}, warn() {}, error() {} } };
const question: AgentRequest = {
  userMessages: [{ role: 'user', content: 'How much was refunded per day?' }],
};

const sendReport = defineTools({
  definition: { name: 'send-report', description: 'Send the report.', schema: z.object({}) },
  invoke: () => ({ status: 'success', content: 'Sent.' }),
});

it('holds a revoked grant against an employee that resumes after a pause', async () => {
  const database = await freshDatabase('sqlite');
  const db = database.connect();
  await sql`create table refunds (id integer primary key, owner text, amount decimal(8, 2), at datetime)`.execute(
    db,
  );
  await sql`insert into refunds values (1, 'ann', 0.1, '2025-03-30 22:30:00'), (2, 'bob', 0.2, '2025-03-31 08:00:00')`.execute(
    db,
  );

  const load = (skillName: string) => ({ name: 'getSkill', args: { skillName } });
  const perDay = {
    name: 'dataQuery',
    args: {
      collection: 'refunds',
      groupBy: [{ field: 'at', by: 'day' }],
      aggregates: [{ fn: 'sum', field: 'amount' }],
    },
  };
  const model = createScriptedModel([
    { toolCalls: [load('data-metadata'), load('data-query')] },
    { toolCalls: [perDay] },
    { toolCalls: [{ name: 'send-report' }] },
    { toolCalls: [perDay] },
    'Done.',
  ]);
  const grants = [
    grant('refunds', { rows: { field: 'owner', op: 'eq', value: { user: 'id' } } }),
    grant('refunds'),
  ];
  const app = await createAgentApp({
    ...model.appOptions,
    persistence: database.persistence(),
    users: { findActor: () => actor },
    tools: [sendReport],
    employees: [
      {
        username: 'analyst',
        systemPrompt: 'Analyse.',
        skills: ['data-metadata', 'data-query'],
        tools: [{ name: 'send-report' }],
      },
    ],
    providers: [dataTools({ dataSources: { app: { db, dialect: 'sqlite', collections: ['refunds'] } } })],
    ...runtime,
  });
  onTestFinished(() => app.shutdown());
  app.container.instance(authorizationToken, createAuthorization({ grants }));

  const factory = app.container.resolve(agentServiceFactoryToken);
  const conversations = app.container.resolve(aiConversationsManagerToken);
  const { sessionId } = await conversations.create({ userId: 'ann', aiEmployee: { username: 'analyst' } });
  const state = { sessionId, timezone: 'Europe/Berlin' };
  const { interrupt } = await (
    await factory.createAIEmployee({ username: 'analyst', state, actor, runtime })
  ).invoke(question);
  expect(model.requests[2]!.lastMessage.text).toContain('[{"at":"2025-03-31","sum_amount":"0.30"}]');

  grants.pop();
  const later = await factory.openAgent({ sessionId, actor, runtime });
  await later.resumeInvoke({
    userDecisions: { interruptId: interrupt!.id, decisions: [{ type: 'approve' }] },
  });
  expect(model.requests[4]!.lastMessage.text).toContain('[{"at":"2025-03-31","sum_amount":"0.10"}]');
});

it.each([
  ['OpenAI', createOpenAI],
  ['Anthropic', createAnthropic],
  ['Google', createGoogleGenerativeAI],
])('keeps the nested filter in the request that the %s client builds', async (_name, createProvider) => {
  const { container } = await bootTools({ dataSources: {} });
  const tools = container
    .resolve(toolsManagerToken)
    .list()
    .map(({ name, jsonSchema }) => ({ type: 'function' as const, name, inputSchema: jsonSchema }));
  let body = '';
  const fetch: typeof globalThis.fetch = async (_url, init) => {
    body = init!.body as string;
    return new Response('{}', { status: 400 });
  };
  const model = createProvider({ apiKey: 'none', fetch }).languageModel('any');
  await expect(
    model.doGenerate({ prompt: [{ role: 'user', content: [{ type: 'text', text: 'Hi.' }] }], tools }),
  ).rejects.toMatchObject({ statusCode: 400 });
  // Three tools, each with a condition at the top, in "and", in "or", and one level below each of those.
  expect(body.match(/"notIn"/g)).toHaveLength(15);
  expect(body).not.toContain('$ref');
});
