import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI, type OpenAIProviderSettings } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { LLMock } from '@copilotkit/aimock';
import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  createAgentApp,
  type AgentAppOptions,
  type AgentInvokeResult,
  type AgentRequest,
  type AgentResumeRequest,
  type AgentService,
  type AgentStream,
  type AgentStateOptions,
  type ModelOptions,
  type ModelRef,
} from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { defineTools } from '@deputykit/tool-sdk';
import { onTestFinished } from 'vitest';
import { z } from 'zod';

const llmProviders = {
  responses: createOpenAI,
  chat: (options: OpenAIProviderSettings) => ({ languageModel: createOpenAI(options).chat }),
  anthropic: createAnthropic,
  google: createGoogleGenerativeAI,
  compatible: createOpenAICompatible,
};
export type ServiceName = keyof typeof llmProviders;

const MODELS: Record<ServiceName, [string, ...string[]]> = {
  responses: ['gpt-5'],
  chat: ['gpt-5'],
  anthropic: ['claude-sonnet-4-5', 'claude-opus-4-5'],
  google: ['gemini-2.5-pro'],
  compatible: ['deepseek-reasoner'],
};

export const modelOf = (llmService: ServiceName, index = 0): ModelRef => ({
  llmService,
  model: MODELS[llmService][index]!,
});

export interface MockedProviders {
  readonly mock: LLMock;
  /** Each request's body, as the provider's client sent it. */
  readonly bodies: Record<string, unknown>[];
  readonly refunded: string[];
  /** Whether aimock refuses Anthropic tool calls that come without their thinking. */
  readonly checks: { strict: boolean };
  /** Makes the agent in a new app on the same database, as after a restart. Without a model, it is reopened. */
  restart(model?: ModelRef, state?: AgentStateOptions): Promise<AgentService>;
}

/** The real provider clients against aimock, an independent mock of their wire formats. It never records. */
export async function mockProviders({
  modelOptions,
  editResponse = (text) => text,
}: { modelOptions?: ModelOptions; editResponse?: (text: string) => string } = {}): Promise<MockedProviders> {
  const mock = await LLMock.create({
    host: '127.0.0.1',
    port: 0,
    chunkSize: 5,
    logLevel: 'silent',
  });
  const folder = await mkdtemp(join(tmpdir(), 'deputy-providers-'));
  const bodies: Record<string, unknown>[] = [];
  const refunded: string[] = [];
  const checks = { strict: true };
  const recordingFetch: typeof fetch = async (url, init) => {
    bodies.push(JSON.parse(String(init?.body)));
    const headers = { ...init?.headers, 'x-aimock-strict': String(checks.strict) };
    const response = await fetch(url, { ...init, headers });
    return new Response(editResponse(await response.text()), response);
  };

  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const caller = { actor: { id: 'ann', roles: [], isRoot: false }, runtime: { logger } };
  const options: Omit<AgentAppOptions, 'persistence'> = {
    users: { findActor: () => caller.actor },
    logger,
    llmProviders,
    llmServices: Object.fromEntries(
      Object.entries(MODELS).map(([name, enabledModels]) => {
        const baseURL = `${mock.url}/${name === 'google' ? 'v1beta' : 'v1'}`;
        const settings = {
          baseURL,
          apiKey: 'test-key',
          fetch: recordingFetch,
          ...(name === 'compatible' && { name }),
        };
        return [name, { provider: name, options: settings, enabledModels, modelOptions }];
      }),
    ),
    tools: [
      defineTools({
        definition: { name: 'find-order', description: 'Find an order.', schema: z.object({}) },
        defaultPermission: 'ALLOW',
        invoke: () => ({ status: 'success', content: { orderId: '7' } }),
      }),
      defineTools({
        definition: {
          name: 'refund-order',
          description: 'Refund.',
          schema: z.object({ orderId: z.string() }),
        },
        invoke: (_ctx, { orderId }) => ({ status: 'success', content: `refund-${refunded.push(orderId)}` }),
      }),
    ],
  };
  const boot = () =>
    createAgentApp({ ...options, persistence: sqlitePersistence(join(folder, 'agents.db')) });

  let app = await boot();
  onTestFinished(async () => {
    await Promise.all([app.shutdown(), mock.stop()]);
    await rm(folder, { recursive: true });
  });
  const { sessionId } = await app.container.resolve(aiConversationsManagerToken).create({ userId: 'ann' });

  async function restart(model?: ModelRef, state?: AgentStateOptions): Promise<AgentService> {
    await app.shutdown();
    app = await boot();
    const factory = app.container.resolve(agentServiceFactoryToken);
    if (!model) return factory.openAgent({ ...caller, sessionId });
    const tools = ['find-order', 'refund-order'];
    return factory.createAgent({ ...caller, sessionId, model, state, tools, systemPrompt: 'Help.' });
  }
  return { mock, bodies, refunded, checks, restart };
}

export type Mode = 'invoke' | 'stream';

export function say(agent: AgentService, mode: Mode, content: string): Promise<AgentInvokeResult> {
  const request: AgentRequest = { userMessages: [{ role: 'user', content }] };
  return mode === 'invoke' ? agent.invoke(request) : drain(agent.stream(request));
}

export function approve(
  agent: AgentService,
  mode: Mode,
  paused: AgentInvokeResult,
): Promise<AgentInvokeResult> {
  const request: AgentResumeRequest = {
    userDecisions: { interruptId: paused.interrupt!.id, decisions: [{ type: 'approve' }] },
  };
  return mode === 'invoke' ? agent.resumeInvoke(request) : drain(agent.resumeStream(request));
}

async function drain(events: AgentStream): Promise<AgentInvokeResult> {
  for await (const event of events) if (event.type === 'result') return event.result;
  throw new Error('The stream ended with no result.');
}
