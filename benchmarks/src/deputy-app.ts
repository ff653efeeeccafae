import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  createAgentApp,
  type AgentAppOptions,
  type AgentService,
} from '@deputykit/agent-core';
import { defineTools, type Tool, type ToolPermission } from '@deputykit/tool-sdk';
import { INSTRUCTIONS, lookUp, lookup, MODEL } from './workload.ts';

export const actor = { id: 'user', roles: [], isRoot: false };
export const runtime = { logger: console };

export function lookupTool(
  name = lookup.name,
  defaultPermission: ToolPermission = 'ALLOW',
  runTool = lookUp,
): Tool {
  return defineTools({
    defaultPermission,
    definition: { ...lookup, name },
    invoke: (_ctx, { orderId }) => ({ status: 'success', content: runTool(orderId) }),
  });
}

/** Deputy on its defaults, against the scripted model. */
export async function startDeputy(
  baseURL: string,
  options: Pick<AgentAppOptions, 'persistence'> & Partial<AgentAppOptions>,
) {
  const service = { name: 'main', baseURL, apiKey: 'none', includeUsage: true };
  const app = await createAgentApp({
    users: { findActor: (id) => ({ ...actor, id }) },
    llmProviders: { compatible: createOpenAICompatible },
    llmServices: { main: { provider: 'compatible', options: service, enabledModels: [MODEL] } },
    tools: [lookupTool()],
    ...options,
  });
  const factory = app.container.resolve(agentServiceFactoryToken);
  const conversations = app.container.resolve(aiConversationsManagerToken);
  return {
    app,
    factory,
    conversations,
    begin: async (userId = actor.id): Promise<string> => (await conversations.create({ userId })).sessionId,
    agent: (sessionId: string, tools = [lookup.name], id = actor.id): Promise<AgentService> =>
      factory.createAgent({ sessionId, actor: { ...actor, id }, runtime, systemPrompt: INSTRUCTIONS, tools }),
  };
}

export function say(content: string) {
  return { userMessages: [{ role: 'user', content }] } as const;
}
