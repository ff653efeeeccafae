import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { AgentAppOptions } from '@deputykit/agent-core';
import { startModelServer } from '@deputykit/testing';
import { scriptedAnalyst } from './scripted-model.js';

interface Model extends Pick<AgentAppOptions, 'llmProviders' | 'llmServices'> {
  readonly label: string;
  close(): Promise<void>;
}

export async function openModel(): Promise<Model> {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL, OPENAI_MODEL } = process.env;
  if (apiKey) {
    const model = OPENAI_MODEL || 'gpt-4.1-mini';
    return {
      label: model,
      llmProviders: { openai: createOpenAI },
      llmServices: { main: { provider: 'openai', options: { apiKey, baseURL }, enabledModels: [model] } },
      close: async () => {},
    };
  }
  const server = await startModelServer(scriptedAnalyst, { record: false });
  return {
    label: 'scripted (set OPENAI_API_KEY for a real one)',
    llmProviders: { compatible: createOpenAICompatible },
    llmServices: { main: server.llmService },
    close: () => server.close(),
  };
}
