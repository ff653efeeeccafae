// Runs a plugin's tool, token, saver and error guard, all from second copies, against a scripted model.
import {
  AgentServiceError,
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  createAgentApp,
} from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { createScriptedModel } from '@deputykit/testing';
import { createServiceToken, ExposedError, type Tool } from '@deputykit/tool-sdk';
import { BaseMessage } from '@langchain/core/messages';
import { MemorySaver } from '@langchain/langgraph';
import * as plugin from '../plugin/index.js';

const take = (args: object) => ({ name: 'take-stock', args });
const model = createScriptedModel([
  { toolCalls: [take({ item: 'bolt' }), take({ item: 'nut' }), take({ item: 7 })] },
  'Done.',
]);
const actor = { id: 'ada', roles: [], isRoot: false };
const logger = { debug() {}, info() {}, warn() {}, error() {} };
const app = await createAgentApp({
  ...model.appOptions,
  persistence: sqlitePersistence(':memory:'),
  users: { findActor: () => actor },
  providers: [new plugin.StockPlugin()],
});
app.container.instance(createServiceToken('@shop/stock'), new Map([['bolt', 5]]));

const tool: Tool = plugin.takeStock;
const checkpointer = new plugin.MemorySaver();
const { sessionId } = await app.container.resolve(aiConversationsManagerToken).create({ userId: actor.id });
const agent = await app.container
  .resolve(agentServiceFactoryToken)
  .createAgent({ sessionId, actor, runtime: { logger }, tools: [tool.definition.name], checkpointer });

const request = { userMessages: [{ role: 'user', content: 'Take a bolt and a nut.' }] } as const;
const { interrupt } = await agent.invoke(request);
const refusal: unknown = await agent.invoke(request).catch((error: unknown) => error);
const decisions = interrupt!.actions.map(() => ({ type: 'approve' }) as const);
await agent.resumeInvoke({ userDecisions: { interruptId: interrupt!.id, decisions } });
await app.shutdown();

const own: unknown[] = [AgentServiceError, ExposedError, BaseMessage, MemorySaver];
console.log(
  JSON.stringify({
    shared: Object.entries(plugin).flatMap(([name, theirs]) => (own.includes(theirs) ? [name] : [])),
    schema: model.requests[0]!.tools[0]!.schema,
    results: model.requests[1]!.messages.filter(({ role }) => role === 'tool').map(({ text }) =>
      JSON.parse(text),
    ),
    guarded:
      plugin.AgentServiceError.isInstance(refusal) &&
      refusal instanceof plugin.AgentServiceError &&
      refusal.code,
    savedThreads: Object.keys(checkpointer.storage).length,
  }),
);
