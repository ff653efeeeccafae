// Streams a turn with images and a tool call through each provider's own client, against a mock of its wire format.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { LLMock } from '@copilotkit/aimock';
import { agentServiceFactoryToken, aiConversationsManagerToken, createAgentApp } from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { ordersToken, refundOrder } from './refund-order.js';

const [png, url] = process.argv.slice(2) as [string, string];
const actor = { id: 'ada', roles: [], isRoot: false };
type Factory = (options: { name: string; baseURL: string }) => {
  languageModel(id: string): { specificationVersion: string };
};
const llmProviders: Record<string, Factory> = {
  compatible: createOpenAICompatible,
  openai: createOpenAI,
  anthropic: createAnthropic,
  google: createGoogleGenerativeAI,
};
const models = {
  compatible: 'm1',
  openai: 'gpt-4.1',
  anthropic: 'claude-sonnet-4-5',
  google: 'gemini-2.5-flash',
};

const mock = await LLMock.create({ host: '127.0.0.1', port: 0, chunkSize: 5, logLevel: 'silent' });
const usage = {
  input_tokens: 11,
  output_tokens: 7,
  prompt_tokens: 11,
  completion_tokens: 7,
  promptTokenCount: 11,
  candidatesTokenCount: 7,
};
mock.on({ toolResultContains: 'refundId' }, { content: 'Order 7 is refunded.', usage });
mock.on({}, { toolCalls: [{ name: 'refund-order', arguments: '{"orderId":"7"}' }], usage });

const report: Record<string, object> = {};
for (const [provider, model] of Object.entries(models)) {
  const bodies: string[] = [];
  const options = {
    name: provider,
    baseURL: `${mock.url}/${provider === 'google' ? 'v1beta' : 'v1'}`,
    apiKey: 'test-key',
    includeUsage: true,
    fetch: (input: string | URL | Request, init?: RequestInit) => {
      bodies.push(String(init?.body));
      return fetch(input, init);
    },
  };
  const app = await createAgentApp({
    persistence: sqlitePersistence(':memory:'),
    users: { findActor: () => actor },
    llmProviders,
    llmServices: { main: { provider, options, enabledModels: [model] } },
    tools: [{ ...refundOrder, defaultPermission: 'ALLOW' }],
  });
  app.container.instance(ordersToken, { refund: async () => ({ refundId: 1 }) });

  const { sessionId } = await app.container.resolve(aiConversationsManagerToken).create({ userId: actor.id });
  const agent = await app.container
    .resolve(agentServiceFactoryToken)
    .createAgent({ sessionId, actor, runtime: { logger: console }, tools: ['refund-order'] });
  const content = [
    { type: 'text', text: 'Refund the order on this receipt.' },
    { type: 'image', image: Buffer.from(png, 'base64') },
    { type: 'image', image: url, mediaType: 'image/png' },
  ] as const;
  const chunks: string[] = [];
  for await (const event of agent.stream({ userMessages: [{ role: 'user', content }] })) {
    if (event.type === 'content') chunks.push(event.content);
    if (event.type !== 'result') continue;
    const { specificationVersion } = llmProviders[provider]!(options).languageModel(model);
    report[provider] = { specificationVersion, chunks, usage: event.result.usage, request: bodies[0] };
  }
  await app.shutdown();
}
await mock.stop();
console.log(JSON.stringify(report));
